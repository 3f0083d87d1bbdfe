import { type Board, type Shape, swapCells } from "../../../../problems/tiles/rules/board.ts";
import { distancesFrom } from "../../../../problems/tiles/rules/distances.ts";
import { goalBoard } from "../../../../problems/tiles/rules/goals.ts";
import { unpackBoard } from "../../../../problems/tiles/rules/packing.ts";

export const JUDGE_SHAPE: Shape = { rows: 2, cols: 3 };

export interface JudgeCase {
  readonly board: Board;
  readonly expected: number;
}

/** All 720 boards, simplest first: the solvable ones by distance, then the rest by distance from `1 2 3/5 4 0`. */
export function judgeCases(): JudgeCase[] {
  const goal = goalBoard(JUDGE_SHAPE);
  const half = (origin: Board, solvable: boolean): JudgeCase[] =>
    [...distancesFrom(origin)].map(([packed, distance]) => ({
      board: unpackBoard(JUDGE_SHAPE, packed),
      expected: solvable ? distance : -1,
    }));
  return [...half(goal, true), ...half(swapCells(goal, 3, 4), false)];
}
