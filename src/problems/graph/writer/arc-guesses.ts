// Small changes that may add, drop, turn or recost an edge. The likeliest come first.

import type { GraphInstance } from "../domain.ts";
import type { WeightedGraph } from "../rules/graph.ts";
import { type Differences, type Fact, subjectOf } from "./facts.ts";
import { listed, quotedLike, revalued, reworded, without } from "./rewording.ts";
import { entriesOf, following, insert, linesOf, matrixIn, spansOf, splice, textAt, withLine } from "./spans.ts";
import { written } from "./write-graph.ts";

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

export function* forArcs(
  graph: GraphInstance,
  wanted: WeightedGraph,
  { extra, missing }: Differences,
): Generator<string> {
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
