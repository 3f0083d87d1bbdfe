import { runToEnd } from "../../../search/answer.ts";
import type { Counts, Outcome, Search } from "../../../search/step.ts";
import type { WeightedGraph } from "./graph.ts";
import { networkOf, oncePerGraph } from "./network.ts";

/** Whether any path leads from the start to a goal. */
export const hasPath = oncePerGraph((graph: WeightedGraph): boolean => {
  const { outgoing } = networkOf(graph);
  const reached = new Set([graph.start]);
  for (const from of reached) for (const { node } of outgoing(from)) reached.add(node);
  return graph.goals.some((goal) => reached.has(goal));
});

export interface Answer extends Omit<Counts, "frontier"> {
  readonly outcome: Outcome;
  /** The names expanded, in order, and then the goal. */
  readonly taken: readonly string[];
}

/** Runs a search to its end, or until it has generated `budget` nodes, and keeps no steps. */
export function answerOf(search: Search<string>, start: string, budget: number): Answer {
  const { explored, ...rest } = runToEnd(search, budget);
  const { outcome } = rest;
  return { ...rest, taken: outcome.kind === "found" ? [...explored, outcome.actions.at(-1) ?? start] : explored };
}
