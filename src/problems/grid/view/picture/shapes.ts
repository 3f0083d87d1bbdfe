import type { Point } from "../../../../figures/drawing/geometry.ts";
import { polyline } from "../../../../figures/drawing/marks.ts";
import { EAST, fencesAt, SOUTH } from "../../rules/fences.ts";
import { isWall, type Terrain } from "../../rules/grid.ts";

// Path data for sets of cells.

/** The side of a cell in a picture's own units. */
export const CELL = 20;
/** Up to this many cells are drawn as shapes, and any more as pixels. */
export const MOST_DRAWN_CELLS = 100 * 100;

export type CellTest = (cell: number) => boolean;

export const centreOf = ({ width }: Terrain, cell: number): Point => ({
  x: ((cell % width) + 0.5) * CELL,
  y: (Math.floor(cell / width) + 0.5) * CELL,
});

const box = (x: number, y: number, across: number, down: number, inset: number): string => {
  const wide = across * CELL - 2 * inset;
  return `M${x * CELL + inset} ${y * CELL + inset}h${wide}v${down * CELL - 2 * inset}h${-wide}z`;
};

/** Calls `found` for each unbroken stretch of a line of `length` places. */
function stretches(length: number, has: CellTest, found: (first: number, count: number) => void): void {
  for (let first = 0; first < length; first++) {
    if (!has(first)) continue;
    let end = first + 1;
    while (end < length && has(end)) end++;
    found(first, end - first);
    first = end;
  }
}

/** The cells that pass, as a box for each stretch of a row. */
export function area({ width, height }: Terrain, has: CellTest, inset = 0): string {
  let d = "";
  for (let y = 0; y < height; y++) {
    const add = (x: number, count: number): void => {
      d += box(x, y, count, 1, inset);
    };
    stretches(width, (x) => has(y * width + x), add);
  }
  return d;
}

/** The area of each tone but 0. */
export function areas({ width, height }: Terrain, toneOf: (cell: number) => number): Map<number, string> {
  const paths = new Map<number, string>();
  for (let y = 0; y < height; y++) {
    for (let x = 0, end = 1; x < width; x = end++) {
      const tone = toneOf(y * width + x);
      while (end < width && toneOf(y * width + end) === tone) end++;
      if (tone) paths.set(tone, (paths.get(tone) ?? "") + box(x, y, end - x, 1, 0));
    }
  }
  return paths;
}

/** The same mark, drawn from the centre of each cell that passes. */
export function marks(grid: Terrain, has: CellTest, mark: string): string {
  let d = "";
  for (let cell = 0; cell < grid.cells.length; cell++) {
    if (!has(cell)) continue;
    const { x, y } = centreOf(grid, cell);
    d += `M${x} ${y}${mark}`;
  }
  return d;
}

/** Walls that touch are one block. It is drawn small, so that a round stroke can soften its corners. */
export function wallBlocks(grid: Terrain, inset: number): string {
  const { width, height } = grid;
  let d = area(grid, (cell) => isWall(grid, cell), inset);
  for (let y = 0; y + 1 < height; y++) {
    const add = (x: number, count: number): void => {
      d += box(x, y, count, 2, inset);
    };
    stretches(width, (x) => isWall(grid, y * width + x) && isWall(grid, (y + 1) * width + x), add);
  }
  return d;
}

/** The thin walls between cells, and the one round the map. */
export function fenceLines(grid: Terrain): string {
  const { width, height } = grid;
  let d = box(0, 0, width, height, 0);
  for (let y = 0; y < height; y++) {
    const add = (x: number, count: number): void => {
      d += `M${x * CELL} ${(y + 1) * CELL}h${count * CELL}`;
    };
    stretches(width, (x) => (fencesAt(grid, y * width + x) & SOUTH) > 0, add);
  }
  for (let x = 0; x < width; x++) {
    const add = (y: number, count: number): void => {
      d += `M${(x + 1) * CELL} ${y * CELL}v${count * CELL}`;
    };
    stretches(height, (y) => (fencesAt(grid, y * width + x) & EAST) > 0, add);
  }
  return d;
}

export function ruling({ width, height }: Terrain): string {
  const lines = (count: number, line: (at: number) => string): string =>
    Array.from({ length: count - 1 }, (_, i) => line((i + 1) * CELL)).join("");
  return lines(width, (x) => `M${x} 0v${height * CELL}`) + lines(height, (y) => `M0 ${y}h${width * CELL}`);
}

/** The sides of cells that part those that pass from other open cells. */
export function border(grid: Terrain, has: CellTest): string {
  const { width, cells } = grid;
  const parts = (a: number, b: number): boolean => has(a) !== has(b) && !isWall(grid, a) && !isWall(grid, b);
  let d = "";
  for (let cell = 0; cell < cells.length; cell++) {
    const [x, y] = [(cell % width) * CELL, Math.floor(cell / width) * CELL];
    if (x > 0 && parts(cell, cell - 1)) d += `M${x} ${y}v${CELL}`;
    if (y > 0 && parts(cell, cell - width)) d += `M${x} ${y}h${CELL}`;
  }
  return d;
}

export const turnsOf = (cells: readonly number[]): number[] =>
  cells.filter((cell, i) => cells[i + 1] - cell !== cell - cells[i - 1]);

export const route = (grid: Terrain, cells: readonly number[]): string =>
  polyline(turnsOf(cells).map((cell) => centreOf(grid, cell)));

/** The stretches of a path whose moves the other does not make. */
export function detours(path: readonly number[], other: readonly number[]): number[][] {
  const after = new Map(other.map((cell, i) => [cell, other[i + 1]]));
  const found: number[][] = [];
  const add = (first: number, moves: number): void => void found.push(path.slice(first, first + moves + 1));
  stretches(path.length - 1, (i) => after.get(path[i]) !== path[i + 1], add);
  return found;
}

/** An arrow along the line from one point to another, between two distances from the first. */
export function arrow(from: Point, to: Point, tail: number, tip: number, head: number): string {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const at = (along: number, aside = 0): Point => ({
    x: from.x + dx * along - dy * aside,
    y: from.y + dy * along + dx * aside,
  });
  return polyline([at(tail), at(tip)]) + polyline([at(tip - head, -0.8 * head), at(tip), at(tip - head, 0.8 * head)]);
}
