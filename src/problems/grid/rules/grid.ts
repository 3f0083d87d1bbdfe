export const MAX_SIDE = 1024;

/** The cost of entering a wall. */
export const WALL = Infinity;

/** √2 as a multiple of 2⁻³⁰, a hair above it. Sums of it are exact, so equal routes tie in whatever order they add up. */
export const ROOT_TWO = Math.ceil(Math.SQRT2 * 2 ** 30) / 2 ** 30;

/** How one may move. `diagonal` and `corners` matter only with 8 neighbours. */
export interface Movement {
  readonly neighbours: 4 | 8;
  /** The length of a diagonal step. */
  readonly diagonal: "sqrt2" | "1";
  /** A diagonal step may pass no wall (`avoid`), one (`cut`), or even between two (`squeeze`). */
  readonly corners: "avoid" | "cut" | "squeeze";
}

export const USUAL_MOVEMENT: Movement = { neighbours: 4, diagonal: "sqrt2", corners: "avoid" };

/**
 * A map, as plain data that is never changed in place. A cell is its index, `y * width + x`, with (0, 0) at the top
 * left. A step costs its length times the cost of the cell that it enters.
 */
export interface Grid extends Movement {
  readonly width: number;
  readonly height: number;
  /** A character a cell, row after row: `#` is a wall, and a digit is a cost. Read it with `costAt` or `costsOf`. */
  readonly cells: string;
  /** Costs that are not one digit. The characters that follow `9` stand for them, in order. */
  readonly otherCosts?: readonly number[];
  /** Thin walls between cells, if there are any: a digit a cell, row after row. Read it with `fencesAt`. */
  readonly fences?: string;
  readonly start: number;
  /** NO_GOAL asks for the distance of every cell. */
  readonly goal: number;
  /** Where there are several of an end: the rest of them. */
  readonly otherStarts?: readonly number[];
  readonly otherGoals?: readonly number[];
}

export const NO_GOAL = -1;
export type End = "start" | "goal";

/** Every start, or every goal. */
export function endsOf(grid: Grid, end: End): number[] {
  const others = (end === "start" ? grid.otherStarts : grid.otherGoals) ?? [];
  return grid[end] === NO_GOAL ? [] : [...new Set([grid[end], ...others])];
}

/** The map with these cells for its starts, or for its goals. */
export function withEnds<Each extends Grid>(
  grid: Each,
  end: End,
  [first = NO_GOAL, ...others]: readonly number[],
): Each {
  const field = end === "start" ? "otherStarts" : "otherGoals";
  const { [field]: _, ...rest } = grid;
  return { ...rest, [end]: first, ...(others.length > 0 && { [field]: others }) } as unknown as Each;
}

/** As `from` or `to` would give them: `3,4`, `3,4 9,0` or `none`. */
export const endsText = (grid: Grid, end: End): string =>
  endsOf(grid, end)
    .map((cell) => cellName(grid, cell))
    .join(" ") || "none";

export const endAt = (grid: Grid, cell: number): End | null =>
  cell === grid.goal || grid.otherGoals?.includes(cell)
    ? "goal"
    : cell === grid.start || grid.otherStarts?.includes(cell)
      ? "start"
      : null;

export const allEnds = (grid: Grid): Set<number> => new Set([...endsOf(grid, "start"), ...endsOf(grid, "goal")]);

export type Terrain = Pick<Grid, "width" | "height" | "cells" | "otherCosts" | "fences">;
export type Point = readonly [x: number, y: number];

const [WALL_CODE, ZERO_CODE, FIRST_OTHER_CODE] = [..."#0:"].map((symbol) => symbol.charCodeAt(0));
/** Their characters stay below the surrogates, which would not survive as text. */
export const MOST_COSTS = 50_000;

export const cellAt = ({ width }: Terrain, x: number, y: number): number => y * width + x;
export const pointOf = ({ width }: Terrain, cell: number): Point => [cell % width, Math.floor(cell / width)];
export const isInside = ({ width, height }: Terrain, x: number, y: number): boolean =>
  x >= 0 && x < width && y >= 0 && y < height;

/** Where an end is if nothing marks it. Only there may it be a wall, as judges allow, and then there is no path. */
export const cornerFor = ({ cells }: Terrain, end: "start" | "goal"): number =>
  end === "start" ? 0 : cells.length - 1;

/** `3,4`: the column, then the row. */
export const cellName = (grid: Terrain, cell: number): string => pointOf(grid, cell).join();

export function costAt({ cells, otherCosts }: Terrain, cell: number): number {
  const code = cells.charCodeAt(cell);
  if (code === WALL_CODE) return WALL;
  return code < FIRST_OTHER_CODE ? code - ZERO_CODE : (otherCosts as readonly number[])[code - FIRST_OTHER_CODE];
}

export const isWall = ({ cells }: Terrain, cell: number): boolean => cells.charCodeAt(cell) === WALL_CODE;

/** Every cell's cost, in an array of the caller's own. */
export function costsOf(grid: Terrain): Float64Array {
  const costs = new Float64Array(grid.cells.length);
  for (let cell = 0; cell < costs.length; cell++) costs[cell] = costAt(grid, cell);
  return costs;
}

/** The terrain with these costs, row after row. */
export function terrainOf(width: number, costs: ArrayLike<number>): Terrain {
  const others = new Map<number, number>();
  const codeOf = (cost: number): number => {
    if (cost === WALL) return WALL_CODE;
    if (Number.isInteger(cost) && cost <= 9) return ZERO_CODE + cost;
    if (!others.has(cost)) others.set(cost, FIRST_OTHER_CODE + others.size);
    return others.get(cost) as number;
  };
  const rows: string[] = [];
  const codes = new Array<number>(width);
  for (let first = 0; first < costs.length; first += width) {
    for (let x = 0; x < width; x++) codes[x] = codeOf(costs[first + x]);
    rows.push(String.fromCharCode(...codes));
  }
  return { width, height: rows.length, cells: rows.join(""), otherCosts: others.size ? [...others.keys()] : undefined };
}

/** A map of these costs. Unless `rest` says otherwise, it runs from the top left to the bottom right. */
export const gridOf = (
  width: number,
  costs: ArrayLike<number>,
  rest: Partial<Movement & Pick<Grid, "start" | "goal">> = {},
): Grid => ({ ...USUAL_MOVEMENT, start: 0, goal: costs.length - 1, ...rest, ...terrainOf(width, costs) });

/** The map with these cells at this cost, or the very same map if that changes nothing. Its ends never become walls. */
export function paint<Each extends Grid>(grid: Each, cells: Iterable<number>, cost: number): Each {
  const ends = allEnds(grid);
  const isSpared = (cell: number): boolean => cost === WALL && ends.has(cell);
  const changed = [...cells].filter((cell) => costAt(grid, cell) !== cost && !isSpared(cell));
  if (changed.length === 0) return grid;
  const costs = costsOf(grid);
  for (const cell of changed) costs[cell] = cost;
  return { ...grid, ...terrainOf(grid.width, costs) };
}

export const diagonalLength = ({ diagonal }: Movement): number => (diagonal === "1" ? 1 : ROOT_TWO);

/** A path with the cells between its jumps filled in. Each jump lies on a straight or diagonal line. */
export function everyCell(grid: Terrain, points: readonly number[]): number[] {
  const cells = points.slice(0, 1);
  for (let i = 1; i < points.length; i++) {
    const [[fromX, fromY], [toX, toY]] = [pointOf(grid, points[i - 1]), pointOf(grid, points[i])];
    const stride = cellAt(grid, Math.sign(toX - fromX), Math.sign(toY - fromY));
    const steps = Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY));
    for (let step = 1; step <= steps; step++) cells.push(points[i - 1] + step * stride);
  }
  return cells;
}

const PARTS = ["width", "neighbours", "diagonal", "corners", "cells", "fences"] as const;

/** In whatever order. */
export const sameEnds = (a: Grid, b: Grid, end: End): boolean =>
  String(endsOf(a, end).sort()) === String(endsOf(b, end).sort());

export const sameGrid = (a: Grid, b: Grid): boolean =>
  PARTS.every((part) => a[part] === b[part]) &&
  sameEnds(a, b, "start") &&
  sameEnds(a, b, "goal") &&
  String(a.otherCosts) === String(b.otherCosts);
