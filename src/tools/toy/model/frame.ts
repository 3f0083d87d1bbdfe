import type { Shape } from "../../../problems/tiles/rules/board.ts";
import { MOVES, type Move } from "../../../problems/tiles/rules/moves.ts";

/** Where a parking cell can be: the way to it, and whether its corner is in the last row and in the last column. */
export const PARKINGS = {
  "above-left": ["U", 0, 0],
  "above-right": ["U", 0, 1],
  "left-top": ["L", 0, 0],
  "right-top": ["R", 0, 1],
  "left-bottom": ["L", 1, 0],
  "right-bottom": ["R", 1, 1],
  "below-left": ["D", 1, 0],
  "below-right": ["D", 1, 1],
} as const;
export type Parking = keyof typeof PARKINGS;

/** A toy's cells: rows and columns in reading order, and then the parking cell if it has one. */
export interface Frame extends Shape {
  readonly parking?: Parking;
}

/** The tile in each of a frame's cells. The gap is 0. */
export type Tiles = readonly number[];

/** A parking cell's row or column lies just outside the frame's. */
export interface Spot {
  readonly row: number;
  readonly col: number;
}

export const STEPS: Readonly<Record<Move, Spot>> = {
  U: { row: -1, col: 0 },
  D: { row: 1, col: 0 },
  L: { row: 0, col: -1 },
  R: { row: 0, col: 1 },
};

export const cellCount = ({ rows, cols, parking }: Frame): number => rows * cols + (parking ? 1 : 0);

export const sameTiles = (a: Tiles, b: Tiles): boolean => a.every((tile, cell) => tile === b[cell]);

export const swapTiles = (tiles: Tiles, a: number, b: number): Tiles =>
  tiles.map((tile) => (tile === a ? b : tile === b ? a : tile));

export function spotOf({ rows, cols, parking }: Frame, cell: number): Spot {
  if (!parking || cell < rows * cols) return { row: Math.floor(cell / cols), col: cell % cols };
  const [way, lastRow, lastCol] = PARKINGS[parking];
  return { row: lastRow * (rows - 1) + STEPS[way].row, col: lastCol * (cols - 1) + STEPS[way].col };
}

/** The cell one step away, or -1 if a wall is there. */
export function cellBeside(frame: Frame, cell: number, way: Move): number {
  const from = spotOf(frame, cell);
  const [row, col] = [from.row + STEPS[way].row, from.col + STEPS[way].col];
  if (row >= 0 && row < frame.rows && col >= 0 && col < frame.cols) return row * frame.cols + col;
  const last = spotOf(frame, cellCount(frame) - 1);
  return last.row === row && last.col === col ? cellCount(frame) - 1 : -1;
}

/** The cells as the eye meets them, which puts a parking cell among the rest. */
export function readingOrder(frame: Frame): number[] {
  const spots = Array.from({ length: cellCount(frame) }, (_, cell) => spotOf(frame, cell));
  return [...spots.keys()].sort((a, b) => spots[a].row - spots[b].row || spots[a].col - spots[b].col);
}

/** The tiles after the gap has made these moves, or null if one of them meets a wall. */
export function slide(frame: Frame, tiles: Tiles, moves: string): Tiles | null {
  const after = [...tiles];
  let gap = after.indexOf(0);
  for (const move of moves) {
    const cell = cellBeside(frame, gap, move as Move);
    if (cell < 0) return null;
    [after[gap], after[cell], gap] = [after[cell], 0, cell];
  }
  return after;
}

/** The gap's moves when the tile in this cell is pushed towards it. Empty unless the two are in line. */
export function movesToPush(frame: Frame, tiles: Tiles, cell: number): string {
  for (const move of MOVES) {
    let moves = "";
    for (let at = tiles.indexOf(0); at >= 0; at = cellBeside(frame, at, move)) {
      if (at === cell) return moves;
      moves += move;
    }
  }
  return "";
}
