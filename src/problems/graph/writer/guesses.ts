// Small changes that may make a text say one fact, or stop saying it. The likeliest come first.

import type { FieldText } from "../../../scene/field.ts";
import type { GraphInstance } from "../domain.ts";
import type { WeightedGraph } from "../rules/graph.ts";
import { forArcs } from "./arc-guesses.ts";
import { END_LINES } from "./end-lines.ts";
import { type Differences, subjectOf } from "./facts.ts";
import { listed, quotedLike, renamed, revalued, without } from "./rewording.ts";
import { bare, cut, insert, mentionsOf, spansOf, splice, textAt, withLine } from "./spans.ts";
import { writeGraph, written } from "./write-graph.ts";

const FIELDS = { estimate: "estimates", position: "positions" } as const;

function* withNode(text: string, name: string): Generator<string> {
  const [key] = spansOf(text, /["']?\w+["']?(?= *: *[[{])/g);
  for (const { from } of key ? spansOf(text, /[\]}](?=,?\s*\})/g).slice(0, 1) : []) {
    const between = /^.,?(\n *)/.test(text.slice(from))
      ? `\n${/ *(?=\S.*$)/.exec(text.slice(0, from))?.[0] ?? ""}`
      : " ";
    yield insert(
      text,
      from + 1,
      `,${between}${quotedLike(textAt(text, key), name)}: ${text[from] === "}" ? "{}" : "[]"}`,
    );
  }
  if (/graph.*\{/.test(text) && text.trimEnd().endsWith("}"))
    yield insert(text, text.lastIndexOf("}"), `  ${written(name)};\n`);
  yield withLine(text, written(name));
}

function* forValues(
  graph: GraphInstance,
  kind: keyof typeof FIELDS,
  { extra, missing }: Differences,
): Generator<FieldText> {
  const { input, nodes } = graph;
  const field = FIELDS[kind];
  const [[old], facts] = [extra, missing].map((all) => all.filter((fact) => fact.kind === kind));
  const changed = old && facts.find((fact) => subjectOf(fact) === subjectOf(old));
  const model = nodes.findLast(({ estimate }) => estimate !== undefined);
  // The field outranks the graph's own text, so it is asked first.
  for (const name of [field, "graph"].filter((each) => input[each])) {
    const text = input[name] as string;
    const adds = !old && facts.length > 0 && kind === "estimate" && model && (name === field || !input[field]);
    const texts = old
      ? changed
        ? revalued(text, old, changed)
        : without(text, old)
      : adds
        ? listed(text, [], { names: [model.name], values: [model.estimate as number] }, facts[0])
        : [];
    for (const each of texts) yield { [name]: each || undefined };
  }
  // A value that both give has to go from both.
  for (const rest of old && !changed ? without(input[field] ?? "", old) : [])
    for (const text of without(input.graph ?? "", old)) yield { graph: text, [field]: rest || undefined };
  const known = facts.filter(({ names }) => nodes.some(({ name }) => name === names[0]));
  const lines = known.map(({ names, values }) => [written(names[0]), ...values].join(" "));
  if (!old && lines.length > 0) yield { [field]: withLine(input[field] ?? "", lines.join("\n")) };
}

function* forEnds(
  { input }: GraphInstance,
  wanted: WeightedGraph,
  { extra, missing }: Differences,
): Generator<FieldText> {
  for (const [kind, field] of [
    ["start", "from"],
    ["goal", "to"],
  ] as const) {
    const [old, next] = [extra, missing].map((facts) => facts.find((fact) => fact.kind === kind)?.names[0]);
    if (old === undefined && next === undefined) continue;
    const text = input.graph ?? "";
    const line = input[field] ? undefined : spansOf(text, new RegExp(`${END_LINES[field].source}.*`, "gim")).at(-1);
    if (line) {
      const piece = bare(textAt(text, line)).trimEnd();
      const said = { from: line.from, to: line.from + piece.length };
      const entry = old === undefined ? undefined : mentionsOf(piece, old).at(-1);
      if (old !== undefined && next !== undefined) yield { graph: splice(text, [said, renamed(piece, old, next)]) };
      else if (entry) yield { graph: splice(text, [said, cut(piece, entry)]) };
      else if (next !== undefined) {
        const at = said.from + piece.search(/[\]})]?;?$/);
        yield { graph: insert(text, at, `, ${quotedLike(text[at - 1], next)}`) };
      }
    }
    yield { [field]: writeGraph(wanted)[field] };
  }
}

/** Changes to a graph's input, each of which may bring it nearer to what is wanted. */
export function* guesses(graph: GraphInstance, wanted: WeightedGraph, unlike: Differences): Generator<FieldText> {
  const text = graph.input.graph ?? "";
  const [gone, come] = [unlike.extra, unlike.missing].map((facts) => facts.find(({ kind }) => kind === "node"));
  for (const each of come ? withNode(text, come.names[0]) : []) yield { graph: each };
  yield* forEnds(graph, wanted, unlike);
  yield* forValues(graph, "estimate", unlike);
  yield* forValues(graph, "position", unlike);
  for (const each of forArcs(graph, wanted, unlike)) yield { graph: each };
  for (const each of gone ? without(text, gone) : []) yield { graph: each };
}
