import { type HandStage, solveByHand } from "../../problems/tiles/by-hand/by-hand.ts";
import type { Board } from "../../problems/tiles/rules/board.ts";
import { makeHeuristic } from "../../problems/tiles/rules/heuristics.ts";
import { type Solution, solved, unsolvable } from "../../problems/tiles/solver/solution.ts";

/** The route by hand as an answer. It searches nothing, and knows no better bound than an estimate. */
export function answerByHand(board: Board, goal: Board): Solution & { readonly stages: readonly HandStage[] } {
  const route = solveByHand(board, goal);
  if (!route) return { ...unsolvable(), stages: [] };
  const estimate = makeHeuristic("linear-conflict", goal)(board.tiles);
  return { ...solved(route.moves, estimate, { expanded: 0, generated: 0 }, "by hand"), stages: route.stages };
}
