// Pattern databases in plain terms, for showing what they store and what they save.

import { idaStar } from "../../../search/iterative.ts";
import { engineOf } from "../../../search/view.ts";
import { InputError } from "../../../text/input-error.ts";
import { type Board, cellsOf, shapeName, withTiles } from "../rules/board.ts";
import type { Heuristic } from "../rules/heuristics.ts";
import { isSolvable } from "../rules/parity.ts";
import { puzzleProblem } from "../rules/puzzle-problem.ts";
import { finish } from "./clock.ts";
import type { NodeCounts } from "./solution.ts";
import { type Database, databaseFor } from "./tables/database.ts";
import { MOST_CELLS, MOST_TILES } from "./tables/layout.ts";
import { entryOf, layoutOf, measureDistances, UNREACHED } from "./tables/pattern.ts";

export interface PatternTable {
  /** One for each way to place the tiles, and each region that they can shut the blank in. */
  readonly entries: number;
  /** How many entries hold each number of moves, from 0. */
  readonly histogram: readonly number[];
  /** The fewest moves of the group's own tiles that take them home and let the blank go home. Infinity if none do. */
  lookUp(board: Board): number;
}

function checkSize(goal: Board): void {
  if (goal.tiles.length <= MOST_CELLS) return;
  throw new InputError(`Pattern databases cover up to ${MOST_CELLS} cells, but this board is ${shapeName(goal)}.`);
}

/** The table for one group of tiles. Four tiles of a 4×4 board take milliseconds, and six take about a second. */
export function patternTable(goal: Board, tiles: readonly number[]): PatternTable {
  checkSize(goal);
  const own = goal.tiles.filter((tile) => tile !== 0 && tiles.includes(tile));
  if (own.length !== tiles.length || own.length === 0 || own.length > MOST_TILES) {
    throw new InputError(`A group is 1 to ${MOST_TILES} different tiles of the board, not "${tiles.join(" ")}".`);
  }
  const home = cellsOf(goal);
  const pattern = { rows: goal.rows, cols: goal.cols, homes: own.map((tile) => home[tile]), blankHome: home[0] };
  const layout = layoutOf(pattern);
  const distances = finish(measureDistances(pattern));
  const histogram: number[] = [];
  for (const distance of distances) if (distance !== UNREACHED) histogram[distance] = (histogram[distance] ?? 0) + 1;
  return {
    entries: histogram.reduce((sum, count) => sum + count),
    histogram,
    lookUp(board) {
      const cells = cellsOf(board);
      const ownCells = own.map((tile) => cells[tile]);
      const { footprint, order } = entryOf(layout, ownCells, cells[0]);
      const distance = distances[footprint * layout.orders + order];
      return distance === UNREACHED ? Infinity : distance;
    },
  };
}

function strongestDatabase(goal: Board): Database {
  checkSize(goal);
  return databaseFor(goal, goal.tiles.indexOf(0), MOST_TILES);
}

/** The solver's two partitions for this goal, each a list of groups of tiles. This builds no table. */
export const solverPartitions = (goal: Board): number[][][] =>
  [0, 1].map((side) =>
    strongestDatabase(goal)
      .groups.filter(({ partition }) => partition === side)
      .map(({ homes }) => homes.map((home) => goal.tiles[home])),
  );

/** Each group's moves for a solvable board, laid out like `solverPartitions`. The first 4×4 call takes seconds. */
export function groupValues(board: Board, goal: Board): number[][] {
  const database = strongestDatabase(goal);
  if (!database.ready) finish(database.build());
  const cells = cellsOf(board);
  const cellOf = goal.tiles.map((tile) => cells[tile]);
  const values: number[][] = [[], []];
  for (const group of database.groups) values[group.partition].push(database.read(group, cellOf, cells[0]).distance);
  return values;
}

/** The solver's heuristic: the larger of its two partitions' sums. */
const databaseHeuristic =
  (goal: Board): Heuristic =>
  (tiles) =>
    Math.max(...groupValues(withTiles(goal, Array.from(tiles)), goal).map((values) => values.reduce((a, b) => a + b)));

/**
 * What the textbook IDA* generator does on a board with each heuristic, under the same rules: only the move back is
 * pruned. Linear conflict and Manhattan take about a second for each million nodes.
 */
export function countIdaNodes(
  board: Board,
  goal: Board,
  heuristic: "manhattan" | "linear-conflict" | "pattern-database",
  order = "UDLR",
): NodeCounts & { estimate: number; length: number } {
  if (!isSolvable(board, goal)) throw new InputError("This board is unsolvable, so IDA* would never end.");
  const chosen = heuristic === "pattern-database" ? databaseHeuristic(goal) : heuristic;
  const problem = puzzleProblem(board, { goal, order, heuristic: chosen });
  const { run, advance } = engineOf(idaStar(problem));
  while (!run.outcome) advance();
  const { expanded, generated, outcome } = run;
  const length = outcome.kind === "found" ? outcome.cost : -1;
  return { expanded, generated, estimate: problem.heuristic(problem.start), length };
}
