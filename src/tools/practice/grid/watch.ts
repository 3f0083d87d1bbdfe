import type { Key } from "../../../search/problem.ts";
import { wholeNumber } from "../../watch/decode.ts";
import type { Value, WatchCase, WatchProblem } from "../../watch/types.ts";

const WAYS: readonly (readonly [name: string, down: number, right: number])[] = [
  ["Up", -1, 0],
  ["Down", 1, 0],
  ["Left", 0, -1],
  ["Right", 0, 1],
  ["Up-left", -1, -1],
  ["Up-right", -1, 1],
  ["Down-left", 1, -1],
  ["Down-right", 1, 1],
];

function watchCase(args: readonly Value[]): WatchCase {
  const grid = args[0] as number[][];
  const [height, width] = [grid.length, grid[0].length];
  const blocked = grid.flat();
  const placeOf = (cell: Key): [row: number, column: number] => [
    Math.floor(Number(cell) / width),
    Number(cell) % width,
  ];
  const cellAt = (place: readonly Value[]): number | null => {
    const [row, column] = [wholeNumber(place[0], height), wholeNumber(place[1], width)];
    return place.length !== 2 || row === null || column === null ? null : row * width + column;
  };
  const inText = (value: Value): number[] =>
    (typeof value === "string" && /^\W?(\d+)[^\w-]*[\W_](\d+)\W?$/.exec(value)?.slice(1).map(Number)) || [];
  return {
    args,
    start: 0,
    goal: height * width - 1,
    reversible: true,
    size: height * width,
    moves(from) {
      const [row, column] = placeOf(from);
      return WAYS.flatMap(([action, down, right]) => {
        const state = cellAt([row + down, column + right]);
        return state === null || blocked[state] ? [] : [{ state, action, cost: 1 }];
      });
    },
    closed: (cell) => (blocked[cell as number] ? "blocked" : null),
    whyNot: (from, to) =>
      Math.abs(placeOf(from)[1] - placeOf(to)[1]) === width - 1 && width > 2 ? "it wrapped round a row" : null,
    decoders: {
      pair: (value) => (Array.isArray(value) ? cellAt(value) : null),
      index: (value) => wholeNumber(value, height * width),
      text: (value) => cellAt(inText(value)),
      "text, mirrored": (value) => cellAt(inText(value).reverse()),
    },
    paired: true,
    // The path's length is its number of cells.
    answer: (cost) => (cost === null ? -1 : cost + 1),
    nouns: { state: "cell", move: "move", stray: "off the grid" },
    unitCosts: true,
    name: (cell) => `(${placeOf(cell).join(", ")})`,
  };
}

const shortestPathBinaryMatrix: WatchProblem = {
  watchCase,
  // No cell is open on both sides of the diagonal, so the first move off it tells rows from columns.
  probe: [["000010", "100100", "110110", "101111", "010011", "111000"].map((row) => [...row].map(Number))],
};

export default shortestPathBinaryMatrix;
