import {
  cellAt,
  costAt,
  type End,
  endAt,
  endsOf,
  type Grid,
  isWall,
  paint,
  pointOf,
  type Terrain,
  WALL,
  withEnds,
} from "../../rules/grid.ts";

export const BRUSHES = { wall: WALL, sand: 3, swamp: 8, open: 1 };
/** One that is an end places more of it, or takes one away. */
export type Brush = keyof typeof BRUSHES | End;

export const isEnd = (brush: Brush): brush is End => !(brush in BRUSHES);

/** What a drag does to the cells that it crosses: carries an end, or gives them a cost. */
export type Stroke = End | number;

/** Begun on its own kind of ground, a brush rubs out. */
export const strokeAt = (grid: Grid, cell: number, brush: Brush, hidesEnds = false): Stroke =>
  (hidesEnds ? null : endAt(grid, cell)) ??
  (isEnd(brush) ? brush : costAt(grid, cell) === BRUSHES[brush] ? BRUSHES.open : BRUSHES[brush]);

/** The cells of a line, each sharing a side with the last, so that a quick stroke leaves no gap to slip through. */
export function cellsBetween(grid: Terrain, from: number, to: number): number[] {
  const [[fromX, fromY], [toX, toY]] = [pointOf(grid, from), pointOf(grid, to)];
  const [across, down] = [Math.abs(toX - fromX), Math.abs(toY - fromY)];
  const cells = [from];
  for (let x = 0, y = 0; x + y < across + down; ) {
    if ((x + 0.5) * down < (y + 0.5) * across) x++;
    else y++;
    cells.push(cellAt(grid, fromX + x * Math.sign(toX - fromX), fromY + y * Math.sign(toY - fromY)));
  }
  return cells;
}

/** The map with one more of an end at this cell, or without the one that is there. It always keeps a start. */
export function toggled<Each extends Grid>(grid: Each, end: End, cell: number): Each {
  const [cells, here] = [endsOf(grid, end), endAt(grid, cell)];
  if (here === null) return isWall(grid, cell) ? grid : withEnds(grid, end, [...cells, cell]);
  if (here !== end || (end === "start" && cells.length === 1)) return grid;
  return withEnds(
    grid,
    end,
    cells.filter((each) => each !== cell),
  );
}

/**
 * The map after a stroke has gone from one cell to another. An end waits outside a wall, and beside another end. Of
 * several, the one that moves is the one at `from`, or else the first.
 */
export function stroked<Each extends Grid>(grid: Each, stroke: Stroke, from: number, to: number): Each {
  if (typeof stroke === "number") return paint(grid, cellsBetween(grid, from, to), stroke);
  if (isWall(grid, to) || endAt(grid, to)) return grid;
  const cells = endsOf(grid, stroke);
  return withEnds(grid, stroke, cells.toSpliced(Math.max(0, cells.indexOf(from)), 1, to));
}

/** For a search that shows no ends: paints over them too. Any that is walled in moves to the first cell that is free. */
export function paintedOver<Each extends Grid>(grid: Each, cost: number, from: number, to: number): Each {
  const cells = cellsBetween(grid, from, to);
  let cleared = grid;
  for (const cell of cost === WALL ? cells : []) {
    const end = endAt(cleared, cell);
    let free = 0;
    while (end && free < grid.cells.length && (isWall(grid, free) || endAt(cleared, free) || cells.includes(free)))
      free++;
    if (end && free < grid.cells.length) cleared = stroked(cleared, end, cell, free);
  }
  return paint(cleared, cells, cost);
}
