import { HEURISTICS } from "../../../../problems/tiles/rules/heuristics.ts";
import { puzzleProblem } from "../../../../problems/tiles/rules/puzzle-problem.ts";
import { aStar, uniformCost } from "../../../../search/best-first.ts";
import type { GoalTest } from "../../../../search/conventions.ts";
import { type CountQuestion, RUN_BUDGET } from "./count-matches.ts";

export interface Span {
  readonly low: number;
  readonly high: number;
}

export type CountRange =
  /** `length` is the shortest solution's, or -1 if there is none. */
  | { readonly kind: "proved"; readonly length: number; readonly spans: Readonly<Record<GoalTest, Span>> }
  | { readonly kind: "no-theorem" }
  | { readonly kind: "given-up" };

/**
 * How many boards a correct breadth-first, uniform-cost or A* graph search expands, whatever its ties and successor
 * order. The start is counted and the goal is not. Let C be the shortest length, and f = g + h with g the true distance
 * from the start. A consistent h makes f rise along every path, so boards are expanded in order of f, once each:
 *
 * - Testing the goal when taken, all boards with f < C are expanded, and the C on the path. None with f > C is.
 * - Testing it when generated, the search stops at the goal's parent. With a heuristic that board has f = C, so nothing
 *   changes. Without one it has f = C - 1: all boards below that are expanded, and from one to all of those at it.
 *
 * A search that may expand a board twice keeps the lower bound and loses the upper.
 */
export function countRange(question: Omit<CountQuestion, "count">, budget = RUN_BUDGET): CountRange {
  const { board, goal, algorithm, heuristic } = question;
  const blind = algorithm === "bfs" || algorithm === "ucs";
  if (!blind && !(algorithm === "astar" && HEURISTICS[heuristic].admissible)) return { kind: "no-theorem" };

  const problem = puzzleProblem(board, { goal, heuristic });
  const boardsByF: number[] = [];
  let length = Infinity;
  for (const { node, counts } of (blind ? uniformCost : aStar)({ ...problem, isGoal: () => false })) {
    if (node.priority > length) break;
    if (counts.expanded > budget) return { kind: "given-up" };
    if (problem.isGoal(node.state)) length = node.g;
    else boardsByF[node.priority] = (boardsByF[node.priority] ?? 0) + 1;
  }

  const below = (f: number): number => boardsByF.slice(0, f).reduce((sum, boards) => sum + boards, 0);
  const solvable = length < Infinity;
  const take = { low: Math.max(below(length), solvable ? length : 0), high: below(length + 1) };
  const stopsSooner = blind && solvable && length > 0;
  const generate = stopsSooner ? { low: below(length - 1) + 1, high: below(length) } : take;
  return { kind: "proved", length: solvable ? length : -1, spans: { take, generate } };
}

/** Where a count stands. Counting the goal adds one and leaving out the start takes one, so each end gives by one. */
export function placeCount(count: number, spans: Readonly<Record<GoalTest, Span>>): "below" | "inside" | "above" {
  if (count < spans.generate.low - 1) return "below";
  return count > spans.take.high + 1 ? "above" : "inside";
}
