import { ALGORITHMS, type AlgorithmName, uses } from "../../../search/algorithms.ts";
import { bestFirst } from "../../../search/best-first.ts";
import type { Child } from "../../../search/child.ts";
import { PriorityQueue } from "../../../search/frontiers.ts";
import { deepestFirst, graphSearch } from "../../../search/graph-search.ts";
import type { Key, Problem, Successor } from "../../../search/problem.ts";
import { Reached } from "../../../search/reached.ts";
import { type Priority, Run } from "../../../search/run.ts";
import type { Search, SearchNode, Step } from "../../../search/step.ts";
import { viewOf } from "../../../search/view.ts";

/** The searches that take a node with the lowest of some number. Breadth-first may take a layer in any order, and depth-first a node's children. */
export const PICKING_ALGORITHMS = ["bfs", "dfs", "ucs", "greedy", "astar"] as const;
export type PickingAlgorithm = (typeof PICKING_ALGORITHMS)[number];

export const isPickingAlgorithm = (name: string): name is PickingAlgorithm =>
  PICKING_ALGORITHMS.some((each) => each === name);

/** Its priority is minus the depth. */
export const goesDeep = (algorithm: PickingAlgorithm): boolean => ALGORITHMS[algorithm].frontier === "stack";

/** The search that can be played and is most like this one: it goes by the same number, in the same direction. */
export function nearestPlayable(algorithm: AlgorithmName): PickingAlgorithm {
  const { score, frontier } = ALGORITHMS[algorithm];
  const alike = PICKING_ALGORITHMS.filter((each) => ALGORITHMS[each].score === score);
  return alike.find((each) => ALGORITHMS[each].frontier === frontier) ?? alike[0];
}

/** As a recursion does, it turns away only what it has entered. A state that still waits moves to the deeper route. */
class Entered<State> extends Reached<State> {
  constructor(private readonly search: Run<State>) {
    super(search);
  }

  override has(child: Child<State>): boolean {
    return super.has(child) && this.search.nodes.went[child.rival] > 0;
  }
}

export interface PickingRules {
  readonly algorithm: PickingAlgorithm;
  /** Unless it is `first`, a cheaper route replaces a waiting node, and reopens an explored one. */
  readonly repeats?: "reached" | "first";
}

export interface Position<State = unknown> {
  /** One for each pick, up to the first that the rules do not allow. */
  readonly steps: readonly Step<State>[];
  /** What is waiting after those steps, in order of arrival. A node's priority is its score. */
  readonly frontier: readonly SearchNode<State>[];
}

/**
 * The real search, with every tie broken towards the state that is picked soonest. If a pick is on the frontier with the
 * lowest score then it wins its tie, so the search parts from the picks only where no tie-break could follow.
 */
export function steeredSearch<State>(
  problem: Problem<State>,
  { algorithm, repeats }: PickingRules,
  picks: readonly Key[],
): Search<State> {
  const turns = new Map<Key, number[]>();
  for (let turn = picks.length - 1; turn >= 0; turn--) {
    const later = turns.get(picks[turn]);
    if (later) later.push(turn);
    else turns.set(picks[turn], [turn]);
  }
  const { score } = ALGORITHMS[algorithm];
  const priority: Priority = (g, h, depth) => ({ g, h, depth, f: g + h })[score];
  const otherKey = (state: State): number => turns.get(problem.key(state))?.at(-1) ?? picks.length;
  // A search that goes by depth has no use for a cheaper route.
  const conventions = { ties: "other-key", repeats: score === "depth" ? "first" : repeats } as const;
  function successors(state: State): readonly Successor<State>[] {
    // The state has had this turn.
    turns.get(problem.key(state))?.pop();
    return problem.successors(state);
  }
  if (goesDeep(algorithm)) {
    const run = new Run({ ...problem, otherKey, successors }, { priority: deepestFirst, ties: "other-key" });
    return viewOf(run, graphSearch(run, new PriorityQueue(run), new Entered(run), false));
  }
  return bestFirst({ ...problem, otherKey, successors }, priority, conventions, uses(algorithm, "heuristic"));
}

export function followPicks<State>(
  problem: Problem<State>,
  rules: PickingRules,
  picks: readonly Key[],
): Position<State> {
  const steps: Step<State>[] = [];
  const frontier = new Map<Key, SearchNode<State>>();
  for (const step of steeredSearch(problem, rules, picks)) {
    for (const root of step.opening?.roots ?? []) frontier.set(root.key, root);
    if (step.node.key !== picks[steps.length]) break;
    steps.push(step);
    frontier.delete(step.node.key);
    for (const child of step.children) {
      if (child.fate === "seen") continue;
      frontier.delete(child.key);
      frontier.set(child.key, child);
    }
  }
  return { steps, frontier: [...frontier.values()] };
}

/** The nodes that the rules allow next. There are several when they tie. */
export function allowedPicks<State>(frontier: readonly SearchNode<State>[]): SearchNode<State>[] {
  const lowest = frontier.reduce((least, { priority }) => Math.min(least, priority), Infinity);
  return frontier.filter(({ priority }) => priority === lowest);
}
