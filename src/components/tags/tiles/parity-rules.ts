import type { Board } from "../../../problems/tiles/rules/board.ts";
import { parityOf } from "../../../problems/tiles/rules/parity.ts";

export interface ParityRule {
  readonly label: string;
  /** The rule calls a board solvable if these add up to an even number. */
  terms(board: Board, goal: Board): number[];
}

export const RIGHT_RULE: ParityRule = {
  label: "The right rule",
  terms(board, goal) {
    const { inversions, blankRows, countsBlankRows } = parityOf(board, goal);
    return countsBlankRows ? [inversions.length, blankRows] : [inversions.length];
  },
};

/** Mistakes, kept so that they can be shown failing. */
export const WRONG_RULES = {
  "blank-counted": {
    label: "Blank counted as tile 0",
    // As a tile, the blank is out of order with every tile that comes before it.
    terms: (board, goal) => [parityOf(board, goal).inversions.length + board.tiles.indexOf(0)],
  },
  "row-ignored": {
    label: "Inversions alone",
    terms: (board, goal) => [parityOf(board, goal).inversions.length],
  },
} satisfies Record<string, ParityRule>;
