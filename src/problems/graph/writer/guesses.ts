// Small changes that may make a text say one fact, or stop saying it. The likeliest come first.

import type { FieldText } from "../../../scene/field.ts";
import type { GraphInstance } from "../domain.ts";
import type { WeightedGraph } from "../rules/graph.ts";
import { END_LINES } from "./end-lines.ts";
import { type Differences, type Fact, subjectOf } from "./facts.ts";
import {
  bare,
  cut,
  entriesOf,
  following,
  insert,
  linesOf,
  matrixIn,
  mentionsOf,
  nearest,
  numbersOf,
  spansOf,
  splice,
  textAt,
  withLine,
} from "./spans.ts";
import { writeGraph, written } from "./write-graph.ts";

const FIELDS = { estimate: "estimates", position: "positions" } as const;

/** A name in the quotes that another had. */
const quotedLike = (old: string, name: string): string =>
  /^["']/.test(old) && !name.includes(old[0]) ? old[0] + name + old[0] : written(name);

export const renamed = (text: string, old: string, name: string): string =>
  splice(text, ...mentionsOf(text, old).map((span) => [span, quotedLike(textAt(text, span), name)] as const));

/** A piece of text that said one fact, made to say another. */
function reworded(piece: string, model: Omit<Fact, "kind">, fact: Omit<Fact, "kind">): string {
  let at = 0;
  const names = model.names.flatMap((name, i) => {
    const span = mentionsOf(piece, name).find(({ from }) => from >= at);
    at = span?.to ?? at;
    return span ? [[span, quotedLike(textAt(piece, span), fact.names[i])] as const] : [];
  });
  const numbers = numbersOf(piece, model.values).findLast(({ from }) => from >= at)?.parts ?? [];
  return splice(piece, ...names, ...numbers.map((span, i) => [span, String(fact.values[i])] as const));
}

function* revalued(text: string, old: Fact, { values }: Fact): Generator<string> {
  for (const { parts } of nearest(text, numbersOf(text, old.values), old.names))
    yield splice(text, ...parts.map((span, i) => [span, String(values[i])] as const));
}

function* without(text: string, { names }: Fact): Generator<string> {
  const entries = nearest(text, entriesOf(text, names[names.length - 1]), names.slice(0, -1));
  const lines = linesOf(text, names).slice(0, 3);
  for (const span of names.length > 1 ? [...lines, ...entries] : [...entries, ...lines]) yield cut(text, span);
}

/** A new item in a list, shaped like the one that it follows. */
function* listed(
  text: string,
  near: readonly string[],
  model: Omit<Fact, "kind">,
  fact: Omit<Fact, "kind">,
): Generator<string> {
  const entries = entriesOf(text, model.names[0]);
  const valued = entries.filter((span) => numbersOf(textAt(text, span), model.values).length > 0);
  for (const span of nearest(text, valued.length > 0 ? valued : entries, near))
    yield* following(text, span, reworded(textAt(text, span), model, fact));
}

function* inMatrix(text: string, graph: WeightedGraph, arcs: readonly Fact[], value?: number): Generator<string> {
  const rows = matrixIn(text, graph.nodes.length);
  if (rows.length === 0) return;
  const place = (name: string): number => graph.nodes.findIndex((node) => node.name === name);
  const joined = (a: number, b: number): boolean =>
    graph.edges.some(({ from, to, directed }) => (from === a && to === b) || (!directed && from === b && to === a));
  const gap = rows.flatMap((row, a) => row.filter((_, b) => a !== b && !joined(a, b)))[0];
  const cells = arcs.flatMap(({ names: [a, b] }) => rows[place(a)]?.[place(b)] ?? []);
  yield splice(text, ...cells.map((cell) => [cell, String(value ?? (gap ? textAt(text, gap) : 0))] as const));
}

function* withArc(
  text: string,
  graph: WeightedGraph,
  wanted: WeightedGraph,
  arc: Fact,
  line: string,
): Generator<string> {
  const [from, to] = arc.names;
  const arcs = graph.edges.map(({ from: a, to: b, cost, directed }) => ({
    names: [graph.nodes[a].name, graph.nodes[b].name],
    values: [cost],
    directed,
  }));
  const isLone = (each: string): boolean => arc.names.some((name) => each.trim() === written(name));
  const tidied = text
    .split("\n")
    .filter((each) => !isLone(each) || wanted.edges.length <= graph.edges.length)
    .join("\n");
  const last = arcs.at(-1);
  for (const span of last ? linesOf(tidied, last.names).slice(0, 1) : []) {
    const piece = textAt(tidied, span);
    if (last && !/[{}]|: *\[/.test(piece)) yield* following(tidied, span, reworded(piece, last, arc));
  }
  const own = arcs.flatMap(({ names: [a, b], values, directed }) =>
    a === from ? { names: [b], values } : b === from && !directed ? { names: [a], values } : [],
  );
  const order = graph.nodes.find(({ name }) => name === from)?.order;
  const sibling = own.findLast(({ names }) => !order || names[0] === order.at(-1));
  const entry = { names: [to], values: arc.values };
  if (sibling) yield* listed(text, [from], sibling, entry);
  for (const empty of sibling ? [] : entriesOf(text, from).filter((span) => /[\]}]$/.test(textAt(text, span)))) {
    const name = quotedLike(textAt(text, empty), to);
    for (const item of [`${name}: ${arc.values}`, `(${name}, ${arc.values})`]) yield insert(text, empty.to - 1, item);
  }
  yield withLine(tidied, line);
}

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

function* forArcs(graph: GraphInstance, wanted: WeightedGraph, { extra, missing }: Differences): Generator<string> {
  const text = graph.input.graph ?? "";
  const [gone, come] = [extra, missing].map((facts) => facts.filter(({ kind }) => kind === "arc"));
  const names = (gone[0] ?? come[0])?.names;
  if (!names) return;
  const isPair = (ends: readonly string[]): boolean => ends.toSorted().join("\n") === names.toSorted().join("\n");
  const [[old], [arc]] = [gone, come].map((facts) => facts.filter((fact) => isPair(fact.names)));
  const endsOf = ({ from, to }: WeightedGraph["edges"][number]): string[] =>
    [from, to].map((node) => wanted.nodes[node].name);
  const edge = wanted.edges.findLast((each) => isPair(endsOf(each)));
  const line =
    edge &&
    `${endsOf(edge)
      .map(written)
      .join(edge.directed ? " -> " : " -- ")} ${edge.cost}`;
  const isRecosted = old && arc && subjectOf(old) === subjectOf(arc);

  if (gone.length + come.length > 1 && wanted.edges.length === graph.edges.length && !isRecosted) {
    const [arrow, other] = wanted.edges[0].directed ? ["->", /(?<!-)--(?![->])|<->/g] : ["--", /(?<![<-])->/g];
    yield splice(text, ...spansOf(text, other).map((span) => [span, arrow] as const));
  }
  yield* inMatrix(
    text,
    graph,
    (arc ? come : gone).filter((fact) => isPair(fact.names)),
    arc?.values[0],
  );
  if (isRecosted) yield* revalued(text, old, arc);
  if (wanted.edges.length === graph.edges.length && line) {
    for (const span of linesOf(text, names).slice(0, 3)) {
      if (isRecosted) yield insert(text, span.to, ` ${arc.values}`);
      yield splice(text, [span, line]);
    }
  }
  if (old && !arc) {
    // A node that only this edge named needs a line of its own.
    const isAlone = (node: number): boolean => !wanted.edges.some(({ from, to }) => from === node || to === node);
    const alone = wanted.nodes.flatMap(({ name }, node) =>
      names.includes(name) && isAlone(node) ? written(name) : [],
    );
    for (const span of alone.length > 0 ? linesOf(text, names).slice(0, 3) : [])
      yield splice(text, [span, alone.join("\n")]);
    yield* without(text, old);
  }
  if (arc && !old && line) yield* withArc(text, graph, wanted, arc, line);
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
