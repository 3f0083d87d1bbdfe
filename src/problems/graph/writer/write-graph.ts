import type { FieldText } from "../../../scene/field.ts";
import { needsQuotes } from "../reader/labels.ts";
import { inQuotes } from "../reader/words.ts";
import { startsIn, type Vertex, type WeightedGraph } from "../rules/graph.ts";

export const written = (name: string): string => (needsQuotes(name) ? inQuotes(name) : name);

const writtenEnd = (name: string): string => (/[,"'“‘]/.test(name) ? inQuotes(name) : name);

function graphLines({ nodes, edges }: WeightedGraph): string[] {
  const lines: string[] = [];
  // Nodes are numbered as they are first named, so one gets a line of its own if no edge names it in its turn.
  let next = 0;
  const inTurn = (from: number, to: number): boolean => from <= next && to <= (from === next ? next + 1 : next);
  for (const { from, to, cost, directed } of edges) {
    while (!inTurn(from, to)) lines.push(written(nodes[next++].name));
    next = Math.max(next, from + 1, to + 1);
    lines.push(`${written(nodes[from].name)} ${directed ? "->" : "--"} ${written(nodes[to].name)} ${cost}`);
  }
  const orders = nodes.flatMap(({ name, order }) =>
    order ? [`order of ${written(name)}: ${order.map(written).join(", ")}`] : [],
  );
  return [...lines, ...nodes.slice(next).map(({ name }) => written(name)), ...orders];
}

/**
 * The plain text that reads back as this graph. It has every input, so it can be laid over earlier ones.
 * Names must be as a reader gives them: trimmed, on one line, and all different.
 */
export function writeGraph(graph: WeightedGraph): FieldText {
  const { nodes, goals } = graph;
  const named = (ends: readonly number[]): string => ends.map((end) => writtenEnd(nodes[end].name)).join(",");
  const table = (value: (node: Vertex) => string | number | undefined): string | undefined =>
    nodes.flatMap((node) => (value(node) === undefined ? [] : [`${written(node.name)} ${value(node)}`])).join("\n") ||
    undefined;
  return {
    graph: graphLines(graph).join("\n"),
    estimates: table(({ estimate }) => estimate),
    positions: table(({ position }) => position?.join(" ")),
    from: named(startsIn(graph)),
    to: named(goals) || (nodes.some(({ name }) => name === "none") ? "NONE" : "none"),
    directed: undefined,
  };
}
