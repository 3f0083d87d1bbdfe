import { type Board, cellDistance, formatBoard, fromRows, withTiles } from "../../../problems/tiles/rules/board.ts";
import type { Move } from "../../../problems/tiles/rules/moves.ts";
import { packBoard, unpackBoard } from "../../../problems/tiles/rules/packing.ts";
import { puzzleProblem } from "../../../problems/tiles/rules/puzzle-problem.ts";
import type { Key } from "../../../search/problem.ts";
import { digitsIn, digitsOf } from "../../watch/decode.ts";
import type { Decoder, Value, WatchCase, WatchProblem } from "../../watch/types.ts";

const NAMES: Readonly<Record<Move, string>> = { U: "Up", D: "Down", L: "Left", R: "Right" };

function whyNot(from: Board, to: Board): string {
  const [a, b] = [from, to].map(({ tiles }) => tiles.indexOf(0));
  const moved = from.tiles.filter((tile, cell) => tile !== to.tiles[cell]).length;
  if (moved > 2) return `${moved} cells differ`;
  if (a === b) return "two tiles swapped, and the blank stayed";
  const column = (cell: number): number => cell % from.cols;
  const acrossEdge = Math.abs(column(a) - column(b)) === from.cols - 1;
  if (acrossEdge && (Math.abs(a - b) === 1 || Math.abs(a - b) === from.cols - 1))
    return "the blank wrapped round a row";
  return cellDistance(from, a, b) === 2 && Math.abs(column(a) - column(b)) === 1
    ? "the blank went diagonally"
    : "the blank jumped";
}

function watchCase(args: readonly Value[]): WatchCase {
  const board = fromRows(args[0] as number[][]);
  const cells = board.tiles.length;
  const { start, goal, successors } = puzzleProblem(board);
  const boardOf = (state: Key): Board => unpackBoard(board, state);
  const keyOf = (tiles: number[] | null | undefined): Key | null =>
    tiles && new Set(tiles).size === cells && tiles.every((tile) => tile < cells)
      ? packBoard(withTiles(board, tiles))
      : null;
  const packed = [6, 8, 10, 16].flatMap((base): [string, Decoder][] => [
    [`base ${base}`, (value) => keyOf(digitsOf(value, cells, base))],
    [`base ${base}, lowest first`, (value) => keyOf(digitsOf(value, cells, base)?.reverse())],
  ]);
  return {
    args,
    start,
    goal,
    reversible: true,
    size: board.tiles.reduce((product, _, cell) => product * (cell + 1), 1) / 2,
    moves: (state) => successors(state).map((move) => ({ ...move, action: NAMES[move.action as Move] })),
    closed: () => null,
    whyNot: (from, to) => whyNot(boardOf(from), boardOf(to)),
    decoders: { written: (value) => keyOf(digitsIn(value, cells)), ...Object.fromEntries(packed) },
    answer: (cost) => cost ?? -1,
    nouns: { state: "board", move: "move" },
    unitCosts: true,
    name: (state) => formatBoard(boardOf(state)),
  };
}

const slidingPuzzle: WatchProblem = {
  watchCase,
  probe: [
    [
      [4, 1, 3],
      [2, 0, 5],
    ],
  ],
};

export default slidingPuzzle;
