import { readBoard } from "./reader/read-boards.ts";
import { readGoal } from "./reader/read-goal.ts";
import type { Board } from "./rules/board.ts";
import type { Goal } from "./rules/goals.ts";

export function readPuzzle(boardText: string, goalText: string): { board: Board; goal: Goal } {
  const board = readBoard(boardText);
  return { board, goal: readGoal(goalText, board) };
}
