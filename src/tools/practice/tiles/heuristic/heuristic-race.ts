import type { Board } from "../../../../problems/tiles/rules/board.ts";
import type { Heuristic } from "../../../../problems/tiles/rules/heuristics.ts";
import { unpackBoard } from "../../../../problems/tiles/rules/packing.ts";
import { puzzleProblem } from "../../../../problems/tiles/rules/puzzle-problem.ts";
import { aStar } from "../../../../search/best-first.ts";
import { RUN_BUDGET } from "../count/count-matches.ts";
import { type AllBoards, lookUp } from "./all-boards.ts";

export interface Lap {
  readonly expanded: number;
  /** The length that A* found, or null if it was given up at the budget. */
  readonly length: number | null;
}

export interface Heat {
  readonly board: Board;
  readonly distance: number;
  readonly yours: Lap;
  readonly manhattan: Lap;
}

/** How far out each heat starts, as a share of the greatest distance. */
const HEATS = [0.4, 0.6, 0.8, 1];

function lap(board: Board, heuristic: Heuristic | "manhattan"): Lap {
  for (const { counts, outcome } of aStar(puzzleProblem(board, { heuristic }))) {
    if (outcome?.kind === "found") return { expanded: counts.expanded, length: outcome.cost };
    if (counts.expanded >= RUN_BUDGET) break;
  }
  return { expanded: RUN_BUDGET, length: null };
}

/** A* with this heuristic beside A* with Manhattan distance, always on the same boards, from easy to the hardest. */
export function raceHeuristic(allBoards: AllBoards, values: readonly number[]): Heat[] {
  const { goal, states, distances } = allBoards;
  const yours = lookUp(allBoards, values);
  return HEATS.map((share) => {
    const distance = Math.round(share * distances[distances.length - 1]);
    const board = unpackBoard(goal, states[(distances.indexOf(distance) + distances.lastIndexOf(distance)) >> 1]);
    return { board, distance, yours: lap(board, yours), manhattan: lap(board, "manhattan") };
  });
}
