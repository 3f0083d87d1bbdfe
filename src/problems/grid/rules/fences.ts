import type { Grid, Terrain } from "./grid.ts";

// A fence is a thin wall between two cells. Each belongs to the cell on its west or its north.

export const [EAST, SOUTH] = [1, 2];

const ZERO = "0".charCodeAt(0);

/** Which of `EAST` and `SOUTH` are fenced, added together. */
export const fencesAt = ({ fences }: Terrain, cell: number): number => (fences ? fences.charCodeAt(cell) - ZERO : 0);

/** A map's `fences`, from those of each cell. The map's own edge needs none. */
export function fencesOf(width: number, sides: Uint8Array): string | undefined {
  const inner = sides.map(
    (each, cell) => each & (((cell + 1) % width > 0 ? EAST : 0) | (cell + width < sides.length ? SOUTH : 0)),
  );
  return inner.some(Boolean) ? inner.join("") : undefined;
}

/**
 * Takes the moves that cross a fence out of each cell's exits, whose bits run clockwise from north. A diagonal step
 * must have a way round its corner, or both ways if corners are avoided: nothing squeezes through a fence.
 */
export function closeFences(grid: Grid, exits: Uint8Array): void {
  const { width, corners, cells } = grid;
  const parted = (a: number, b: number): boolean =>
    (fencesAt(grid, Math.min(a, b)) & (Math.abs(a - b) === width ? SOUTH : EAST)) > 0;
  const leads = (from: number, by: number, to: number): boolean =>
    !parted(from, by) && !parted(by, to) && (corners === "squeeze" || cells[by] !== "#");
  const straight = [-width, 1, width, -1, -width];
  for (let cell = 0; cell < exits.length; cell++) {
    for (let side = 0; side < 4; side++) {
      const [ahead, right, diagonal] = [cell + straight[side], cell + straight[side + 1], 2 << (2 * side)];
      if (parted(cell, ahead)) exits[cell] &= ~(1 << (2 * side));
      if (!(exits[cell] & diagonal)) continue;
      const to = ahead + right - cell;
      const ways = Number(leads(cell, ahead, to)) + Number(leads(cell, right, to));
      if (ways < (corners === "avoid" ? 2 : 1)) exits[cell] &= ~diagonal;
    }
  }
}
