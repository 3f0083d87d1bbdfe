import type { Board, Shape } from "../../../../problems/tiles/rules/board.ts";
import { goalBoard } from "../../../../problems/tiles/rules/goals.ts";
import type { Heuristic } from "../../../../problems/tiles/rules/heuristics.ts";
import { type PackedBoard, packingFor } from "../../../../problems/tiles/rules/packing.ts";
import { puzzleProblem } from "../../../../problems/tiles/rules/puzzle-problem.ts";
import { type Explored, explore } from "../../../../search/check/explore.ts";

/** Every board that can reach the blank-last goal, nearest first. */
export interface AllBoards {
  readonly goal: Board;
  readonly explored: Explored<PackedBoard>;
  readonly states: readonly PackedBoard[];
  readonly distances: readonly number[];
  readonly distanceOf: ReadonlyMap<PackedBoard, number>;
  readonly indexOf: ReadonlyMap<PackedBoard, number>;
  /** The tiles of all the boards, end to end. */
  readonly tiles: Uint8Array;
}

export function listAllBoards(shape: Shape): AllBoards {
  const goal = goalBoard(shape);
  const explored = explore(puzzleProblem(goal), { states: Infinity });
  const { states, edges } = explored;
  const distances = [0];
  edges.to.forEach((to, edge) => {
    distances[to] ??= distances[edges.from[edge]] + 1;
  });
  const distanceOf = new Map(states.map((state, index) => [state, distances[index]]));
  const cells = goal.tiles.length;
  const tiles = new Uint8Array(states.length * cells);
  const [packing, scratch] = [packingFor(shape), new Uint8Array(cells)];
  const indexOf = new Map<PackedBoard, number>();
  states.forEach((state, index) => {
    indexOf.set(state, index);
    tiles.set(packing.unpack(state, scratch), index * cells);
  });
  return { goal, explored, states, distances, distanceOf, indexOf, tiles };
}

/** The heuristic that has these values on the listed boards. */
export function lookUp({ goal, indexOf }: AllBoards, values: readonly number[]): Heuristic {
  const { pack } = packingFor(goal);
  return (tiles) => values[indexOf.get(pack(tiles)) as number];
}
