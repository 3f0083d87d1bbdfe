import { runToEnd } from "../../../search/answer.ts";
import { eachCheapest } from "../../../search/distances.ts";
import { NO_NODE } from "../../../search/rows.ts";
import type { Counts, Outcome, Search } from "../../../search/step.ts";
import { startsIn, type WeightedGraph } from "./graph.ts";
import { networkOf, oncePerGraph } from "./network.ts";

/** Whether any path leads from a start to a goal. */
export const hasPath = oncePerGraph((graph: WeightedGraph): boolean => {
  const { outgoing } = networkOf(graph);
  const reached = new Set(startsIn(graph));
  for (const from of reached) for (const { node } of outgoing(from)) reached.add(node);
  return graph.goals.some((goal) => reached.has(goal));
});

export interface Answer extends Omit<Counts, "frontier"> {
  readonly outcome: Outcome;
  readonly path: readonly string[] | null;
  /** The names expanded, in order, and then the goal. */
  readonly taken: readonly string[];
  /** With no goal, by name: the distance of each node that was reached, and the node before it. */
  readonly reached: ReadonlyMap<string, readonly [distance: number, predecessor: string | null]>;
}

/** Runs a search to its end, or until it has generated `budget` nodes, and keeps no steps. */
export function answerOf(search: Search<string>, graph: WeightedGraph, budget: number): Answer {
  const { explored, rows, ...rest } = runToEnd(search, budget);
  const { outcome } = rest;
  const path =
    outcome.kind === "found" ? [graph.nodes[startsIn(graph)[outcome.from ?? 0]].name, ...outcome.actions] : null;
  const reached = new Map<string, [number, string | null]>();
  if (outcome.kind === "exhausted" && outcome.mapped) {
    const [{ states }, { g, parent }] = [rows, rows.nodes.columns];
    eachCheapest(rows, graph.nodes.length, (node) => {
      reached.set(states[node], [g[node], parent[node] === NO_NODE ? null : states[parent[node]]]);
    });
  }
  return { ...rest, path, taken: path ? [...explored, ...path.slice(-1)] : explored, reached };
}
