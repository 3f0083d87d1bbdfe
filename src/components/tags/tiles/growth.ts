import tiles from "../../../problems/tiles/domain.ts";
import type { Board, Shape } from "../../../problems/tiles/rules/board.ts";
import { distancesFrom } from "../../../problems/tiles/rules/distances.ts";
import { goalBoard } from "../../../problems/tiles/rules/goals.ts";
import { unpackBoard } from "../../../problems/tiles/rules/packing.ts";
import { draw } from "../../../problems/tiles/rules/scramble.ts";
import { FIRST_SCENE } from "../../../problems/tiles/scene.ts";
import type { Settings } from "../../../scene/scene.ts";
import { seededRandom } from "../../../search/random.ts";
import { endOf } from "../search-end.ts";

export const solvedBoard = (rows: number, cols: number): Board => goalBoard({ rows, cols }, "blank-last");

/** Half of all arrangements. It is exact up to 18 cells. */
export function reachableBoards({ rows, cols }: Shape): number {
  let boards = 1;
  for (let factor = 3; factor <= rows * cols; factor++) boards *= factor;
  return boards;
}

/** The b for which b + b² + … + b^depth = generated, by bisection. */
export function effectiveBranching(generated: number, depth: number): number {
  let [low, high] = [0, generated];
  while (high - low > 1e-9) {
    const middle = (low + high) / 2;
    let nodes = 0;
    for (let level = 0; level < depth; level++) nodes = (nodes + 1) * middle;
    if (nodes < generated) low = middle;
    else high = middle;
  }
  return low;
}

export const BOARDS_PER_DEPTH = 8;
const DEPTHS = [4, 8, 12, 16, 20];

export const RIVALS: readonly (readonly [label: string, search: Partial<Settings>])[] = [
  ["BFS", { algorithm: "bfs" }],
  ["A*, misplaced", { heuristic: "misplaced" }],
  ["A*, Manhattan", { heuristic: "manhattan" }],
];

export interface DepthRow {
  readonly depth: number;
  /** One for each of the rivals. */
  readonly cells: readonly { readonly generated: number; readonly branching: number }[];
}

/** Mean nodes generated on seeded 8-puzzles of each depth, and the effective branching factor of that mean. */
export function branchingTable(): DepthRow[] {
  const goal = solvedBoard(3, 3);
  const distances = distancesFrom(goal);
  const states = [...distances.keys()];
  const random = seededRandom(1);
  return DEPTHS.map((depth) => {
    const layer = states.filter((state) => distances.get(state) === depth);
    const boards = draw(layer, BOARDS_PER_DEPTH, random).map((state) => unpackBoard(goal, state));
    const cells = RIVALS.map(([, search]) => {
      const total = boards.reduce(
        (sum, board) => sum + endOf(tiles, { ...FIRST_SCENE, ...search, instance: { board, goal } }).generated,
        0,
      );
      const generated = Math.round(total / boards.length);
      return { generated, branching: effectiveBranching(generated, depth) };
    });
    return { depth, cells };
  });
}
