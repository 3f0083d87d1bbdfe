import type { Problem, Successor } from "../../../search/problem.ts";
import { successorsBy } from "../../../search/successors.ts";
import { checkOptionNames, oneOf } from "../../../text/checks.ts";
import { InputError } from "../../../text/input-error.ts";
import { hasRoots, MOST_PLACES, placesOf } from "./costs.ts";
import { cellName, cornerFor, costAt, diagonalLength, endsOf, type Grid, isWall, NO_GOAL } from "./grid.ts";
import { estimator, type GridHeuristic, HEURISTICS } from "./heuristics.ts";
import { jumpsOn } from "./jumps.ts";
import { DIRECTIONS, directionsIn, goalTest, isDiagonal, isLevel, layoutOf, stridesOf, turned } from "./moves.ts";

export interface GridOptions {
  /** The order in which the straight moves are tried, such as `NESW`. Diagonals come after them. */
  readonly order?: string;
  readonly heuristic?: GridHeuristic;
}

/** A library's user may have moved the ends or changed the rules by hand. */
function checkGrid(grid: Grid): void {
  if (typeof grid?.cells !== "string") throw new InputError("This is not a grid. Make one with readGrid.");
  if (grid.neighbours !== 4 && grid.neighbours !== 8) throw new InputError("The neighbours must be the number 4 or 8.");
  oneOf("length of a diagonal", grid.diagonal, ["sqrt2", "1"]);
  oneOf("rule for corners", grid.corners, ["avoid", "cut", "squeeze"]);
  for (const end of ["start", "goal"] as const) {
    for (const cell of grid.start === NO_GOAL ? [grid.start] : endsOf(grid, end)) {
      if (!Number.isInteger(cell) || cell < 0 || cell >= grid.cells.length) {
        throw new InputError(`The ${end} must be a cell's number, from 0 to ${grid.cells.length - 1}.`);
      }
      if (isWall(grid, cell) && (cell !== cornerFor(grid, end) || grid.start === grid.goal))
        throw new InputError(`The ${end}, ${cellName(grid, cell)}, is in a wall.`);
    }
  }
}

/** The decimal places of the costs, if rounding to them keeps sums exact. With √2 it would not. */
function decimalsOf(grid: Grid): number | undefined {
  const places = placesOf(grid);
  return !grid.otherCosts || hasRoots(grid) || places > MOST_PLACES ? undefined : places;
}

/** A map as something to search: a state is a cell's number, and an action is a point of the compass. */
export function gridProblem(grid: Grid, options: GridOptions = {}): Problem<number> {
  checkOptionNames(options);
  checkGrid(grid);
  const heuristic = oneOf("heuristic", options.heuristic ?? "auto", Object.keys(HEURISTICS) as GridHeuristic[]);
  const directions = directionsIn(options.order ?? "NESW");
  const [{ exits, least }, level, strides, { start, goal }] = [layoutOf(grid), isLevel(grid), stridesOf(grid), grid];
  const moves = directions.map((way) => ({
    bit: 1 << way,
    stride: strides[way],
    action: DIRECTIONS[way],
    back: DIRECTIONS[turned(way, 4)],
    length: isDiagonal(way) ? diagonalLength(grid) : 1,
  }));

  // Most of a search's time is spent here, so it is a plain loop.
  const successors = successorsBy<number>((cell, sink) => {
    const ways = exits[cell];
    for (let i = 0; i < moves.length; i++) {
      const { bit, stride, action, length } = moves[i];
      if (ways & bit) sink.add(cell + stride, action, length * (level ? least : costAt(grid, cell + stride)));
    }
  });

  const predecessors = (cell: number): Successor<number>[] =>
    moves
      .filter(({ bit }) => exits[cell] & bit)
      .map(({ stride, back, length }) => ({
        state: cell + stride,
        action: back,
        cost: length * costAt(grid, cell),
      }));

  function* states(): Generator<number> {
    for (let cell = 0; cell < exits.length; cell++) if (!isWall(grid, cell)) yield cell;
  }

  const goals = endsOf(grid, "goal");
  return {
    start,
    starts: grid.otherStarts && endsOf(grid, "start"),
    ...(goals.length === 1 ? { goal } : { goals }),
    states,
    decimals: decimalsOf(grid),
    isGoal: goalTest(grid),
    successors,
    predecessors,
    key: (cell) => cell,
    keyLimit: exits.length,
    heuristic: estimator(grid, heuristic),
    jumps: level && !grid.fences ? jumpsOn(grid, directions) : undefined,
  };
}
