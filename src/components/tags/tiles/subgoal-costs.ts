import { solveByHand } from "../../../problems/tiles/by-hand/by-hand.ts";
import { groupsOf } from "../../../problems/tiles/by-hand/cuts.ts";
import { type StageSearch, searchInStages, searchStage } from "../../../problems/tiles/by-hand/search-in-stages.ts";
import { subgoalsOf } from "../../../problems/tiles/by-hand/stages.ts";
import { type Board, formatBoard } from "../../../problems/tiles/rules/board.ts";
import { MOST_CELLS_TO_LIST } from "../../../problems/tiles/rules/distances.ts";
import { goalBoard } from "../../../problems/tiles/rules/goals.ts";
import { isSolvable } from "../../../problems/tiles/rules/parity.ts";
import { shuffle } from "../../../problems/tiles/rules/shuffle.ts";
import { solve } from "../../../problems/tiles/solver/solve.ts";
import { seededRandom } from "../../../search/random.ts";
import { InputError } from "../../../text/input-error.ts";
import type { Plan } from "../../../tools/toy/SubgoalsIsland.tsx";

export function checkSolvable(board: Board, goal: Board): void {
  if (!isSolvable(board, goal)) throw new InputError("This board cannot reach the goal.");
}

/** The tiles in the order of the method by hand, and the searches for every way to cut that list, by its `cuts`. */
export function everyPlan(board: Board, goal: Board): { tiles: number[]; plans: Plan[] } {
  checkSolvable(board, goal);
  if (board.tiles.length > MOST_CELLS_TO_LIST)
    throw new InputError(`This tag takes up to ${MOST_CELLS_TO_LIST} cells.`);
  const tiles = subgoalsOf(goal).flatMap((subgoal) => subgoal.tiles);
  const known = new Map<string, StageSearch>();
  const once: typeof searchStage = (start, ...rest) => {
    const key = `${formatBoard(start)} ${rest[1]}`;
    if (!known.has(key)) known.set(key, searchStage(start, ...rest));
    return known.get(key) as StageSearch;
  };
  const plans = Array.from({ length: 2 ** (tiles.length - 1) }, (_, cuts) =>
    searchInStages(board, goal, groupsOf(tiles, cuts), once).map(({ expanded, moves }) => [expanded, moves] as const),
  );
  return { tiles, plans };
}

export const BOARDS_PER_SHAPE = 12;
const LARGEST_PROVED = 4;

/** Means over seeded boards. */
export interface ShapeCosts {
  readonly side: number;
  readonly expanded: number;
  /** Null where it cannot be proved in reasonable time. */
  readonly fewest: number | null;
  readonly inStages: number;
  readonly byHand: number;
}

export async function costsOf(side: number): Promise<ShapeCosts> {
  const goal = goalBoard({ rows: side, cols: side });
  const groups = subgoalsOf(goal).map(({ tiles }) => tiles);
  const random = seededRandom(side);
  const boards = Array.from({ length: BOARDS_PER_SHAPE }, () => shuffle(goal, random));
  const perBoard = (values: readonly (number | null | undefined)[]): number =>
    Math.round(values.reduce<number>((sum, value) => sum + (value ?? Number.NaN), 0) / boards.length);
  const stages = boards.flatMap((board) => searchInStages(board, goal, groups));
  const shortest = [];
  if (side <= LARGEST_PROVED) for (const board of boards) shortest.push((await solve(board)).length);
  return {
    side,
    expanded: perBoard(stages.map(({ expanded }) => expanded)),
    fewest: side <= LARGEST_PROVED ? perBoard(shortest) : null,
    inStages: perBoard(stages.map(({ moves }) => moves)),
    byHand: perBoard(boards.map((board) => solveByHand(board, goal)?.moves.length)),
  };
}
