import { type Board, type Shape, withTiles } from "../../../../problems/tiles/rules/board.ts";
import { isSolvable } from "../../../../problems/tiles/rules/parity.ts";
import type { Order } from "./arrange.ts";

/** The toy and its goal, with the tiles numbered in the reading order of the finished picture. */
export function boardsOf(shape: Shape, order: Order, blank: number): { board: Board; goal: Board } {
  const home = order.indexOf(blank);
  const goal = order.map((_, cell) => (cell === home ? 0 : cell < home ? cell + 1 : cell));
  return {
    board: withTiles(
      shape,
      order.map((_, piece) => goal[order.indexOf(piece)]),
    ),
    goal: withTiles(shape, goal),
  };
}

export function canBeSlid(shape: Shape, order: Order, blank: number): boolean {
  const { board, goal } = boardsOf(shape, order, blank);
  return isSolvable(board, goal);
}
