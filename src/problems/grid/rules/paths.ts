import { costAt, endsOf, type Grid } from "./grid.ts";
import { directionNamed, directionTo, isDiagonal, stridesOf } from "./moves.ts";

/** Every cell of the path that makes these moves from the start, or from the one that an outcome's `from` names. */
export function cellsAlong(grid: Grid, moves: readonly string[], from = 0): number[] {
  const [cells, strides] = [[endsOf(grid, "start")[from]], stridesOf(grid)];
  for (const move of moves) cells.push(cells[cells.length - 1] + strides[directionNamed(move)]);
  return cells;
}

/** What a path costs with the true √2, which a search's own sum matches only to about ten digits. */
export function costAlong(grid: Grid, cells: readonly number[]): number {
  let [straight, diagonal] = [0, 0];
  for (let i = 1; i < cells.length; i++) {
    if (isDiagonal(directionTo(grid, cells[i - 1], cells[i]))) diagonal += costAt(grid, cells[i]);
    else straight += costAt(grid, cells[i]);
  }
  return straight + diagonal * (grid.diagonal === "1" ? 1 : Math.SQRT2);
}
