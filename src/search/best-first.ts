import { InputError } from "../text/input-error.ts";
import { type Conventions, checkConventions } from "./conventions.ts";
import { checkAmount } from "./costs.ts";
import { PriorityQueue } from "./frontiers.ts";
import { graphSearch } from "./graph-search.ts";
import type { Jumps, Problem } from "./problem.ts";
import { Reached } from "./reached.ts";
import { type Priority, Run } from "./run.ts";
import type { Search } from "./step.ts";
import { viewOf } from "./view.ts";

export const bySum: Priority = (g, h) => g + h;

/** A*. It finds a cheapest path if the heuristic never overestimates, consistent or not. */
export function aStar<State>(problem: Problem<State>, conventions: Conventions = {}): Search<State> {
  return bestFirst(problem, bySum, conventions);
}

/** Weighted A*. With an admissible heuristic its path costs at most `weight` times the cheapest. */
export function weightedAStar<State>(
  problem: Problem<State>,
  weight: number,
  conventions: Conventions = {},
): Search<State> {
  checkAmount("weight", weight);
  return bestFirst(problem, (g, h) => g + weight * h, conventions);
}

/** Greedy best-first search. It promises nothing about the cost. */
export function greedy<State>(problem: Problem<State>, conventions: Conventions = {}): Search<State> {
  return bestFirst(problem, (_g, h) => h, conventions);
}

/** Uniform-cost search, which is Dijkstra's algorithm stopped at the goal. */
export function uniformCost<State>(problem: Problem<State>, conventions: Conventions = {}): Search<State> {
  return bestFirst(problem, (g) => g, conventions, false);
}

export const NO_JUMPS =
  "Jump point search needs a grid whose open cells all cost the same, with no thin walls. A* can search this one.";

/** Jump point search (Harabor and Grastien, 2011): A* whose successors are the next places where a path may turn. */
export function jumpPoint<State>(problem: Problem<State>, conventions: Conventions = {}): Search<State> {
  if (!problem.jumps) throw new InputError(NO_JUMPS);
  return bestFirst(problem, bySum, conventions, true, problem.jumps);
}

/** Always takes the node of lowest priority. A cheaper route to a known state arrives as a new node. */
export function bestFirst<State>(
  problem: Problem<State>,
  priority: Priority,
  conventions: Conventions,
  informed = true,
  jumps?: Jumps<State>,
): Search<State> {
  const { ties = "low-h", goalTest, repeats } = checkConventions(conventions);
  const run = new Run(problem, { priority, ties, informed, jumps });
  const reached = new Reached(run, repeats, true);
  return viewOf(run, graphSearch(run, new PriorityQueue(run), reached, goalTest === "generate"));
}
