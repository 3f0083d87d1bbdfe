import { startsIn, type WeightedGraph } from "../rules/graph.ts";

/** One thing that a text says, by names. A two-way edge is an arc each way. */
export interface Fact {
  readonly kind: "start" | "goal" | "estimate" | "position" | "arc" | "node";
  readonly names: readonly string[];
  readonly values: readonly number[];
}

export interface Differences {
  readonly extra: readonly Fact[];
  readonly missing: readonly Fact[];
  readonly count: number;
}

function factsOf(graph: WeightedGraph): Fact[] {
  const { nodes, edges, goals } = graph;
  const fact = (kind: Fact["kind"], places: number[], values: readonly number[] = []): Fact => ({
    kind,
    names: places.map((place) => nodes[place].name),
    values,
  });
  return [
    ...startsIn(graph).map((start) => fact("start", [start])),
    ...goals.map((goal) => fact("goal", [goal])),
    ...nodes.flatMap(({ estimate }, node) => (estimate === undefined ? [] : fact("estimate", [node], [estimate]))),
    ...nodes.flatMap(({ position }, node) => (position ? fact("position", [node], position) : [])),
    ...edges.flatMap(({ from, to, cost, directed }) => [
      fact("arc", [from, to], [cost]),
      ...(directed || from === to ? [] : [fact("arc", [to, from], [cost])]),
    ]),
    ...nodes.map((_, node) => fact("node", [node])),
  ];
}

export const subjectOf = ({ kind, names }: Fact): string => `${kind}\n${names.join("\n")}`;

export function differences(graph: WeightedGraph, wanted: WeightedGraph): Differences {
  const keyOf = (fact: Fact): string => `${subjectOf(fact)}\n${fact.values}`;
  const unmet = new Map<string, Fact[]>();
  for (const fact of factsOf(wanted)) if (!unmet.get(keyOf(fact))?.push(fact)) unmet.set(keyOf(fact), [fact]);
  const extra = factsOf(graph).filter((fact) => !unmet.get(keyOf(fact))?.pop());
  const missing = [...unmet.values()].flat();
  return { extra, missing, count: extra.length + missing.length };
}

/** How each node's edges run, in the order in which they are listed, which a search may follow. */
export function listingOf({ nodes, edges }: WeightedGraph): string {
  const lists = nodes.map((): [name: string, cost: number, directed: boolean][] => []);
  for (const { from, to, cost, directed } of edges) {
    lists[from].push([nodes[to].name, cost, directed]);
    if (!directed && from !== to) lists[to].push([nodes[from].name, cost, directed]);
  }
  const listed = nodes.map(({ name, order = [] }, node) => {
    const place = ([other]: [string, ...unknown[]]): number => [...order, other].indexOf(other);
    return JSON.stringify([name, lists[node].sort((a, b) => place(a) - place(b))]);
  });
  return listed.sort().join();
}
