import { type Grid, gridOf, isWall, WALL } from "../../../problems/grid/rules/grid.ts";
import { gridProblem } from "../../../problems/grid/rules/grid-problem.ts";
import { breadthFirst } from "../../../search/graph-search.ts";
import { seededRandom } from "../../../search/random.ts";
import type { Case } from "../interview.ts";

export type MatrixArgs = readonly [grid: readonly (readonly number[])[]];
type Plan = readonly [rows: string, about?: string];

/** A step goes to any of eight neighbours, even between two walls. */
export const mapOf = ([rows]: MatrixArgs): Grid =>
  gridOf(
    rows.length,
    rows.flat().map((cell) => (cell ? WALL : 1)),
    { neighbours: 8, diagonal: "1", corners: "squeeze" },
  );

export const hasOpenEnds = (map: Grid): boolean => !isWall(map, map.start) && !isWall(map, map.goal);

function cellsOnPath(args: MatrixArgs): number {
  const map = mapOf(args);
  if (!hasOpenEnds(map)) return -1;
  for (const { outcome } of breadthFirst(gridProblem(map))) if (outcome?.kind === "found") return outcome.cost + 1;
  return -1;
}

const BY_HAND: readonly Plan[] = [
  ["0", "the start is the end"],
  ["1", "the only cell is blocked"],
  ["00 00"],
  ["01 10", "a step may pass between two blocked cells"],
  ["10 00", "the start is blocked"],
  ["00 01", "the end is blocked"],
  ["000 000 000"],
  ["001 110 110"],
  ["011 011 100"],
  ["000 111 000", "a wall cuts the grid in two"],
  ["010 010 010", "the left and right edges do not meet"],
  ["0000 0110 0010 1010"],
  ["00001 11110 00001 01111 10000", "the path must go back to the left"],
  ["01101 01010 01010 01010 10110", "the path must go back up"],
  ["0000001 1111110 1101110 1010110 0111001 0111111 1000000", "the path must go up and to the left"],
  [
    `000000000000 111111111110 000000000000 ${"011111111111 ".repeat(8)}100000000000`,
    "the path passes through both (1, 11) and (11, 1)",
  ],
];

/** Open rows, joined at alternate ends. */
function winding(side: number): Plan {
  const gaps = ["0".padStart(side, "1"), "0".padEnd(side, "1")];
  const rows = Array.from({ length: side }, (_, row) => (row % 2 ? gaps[(row >> 1) % 2] : "0".repeat(side)));
  return [rows.join(" "), "the path winds through every row"];
}

/** Ever larger grids, with walls strewn at random. */
function seeded(): Plan[] {
  const random = seededRandom(1091);
  return [5, 6, 7, 8, 10, 12, 15, 20, 25, 30, 40, 60, 100].map((side, i) => {
    const isBlocked = (row: number, col: number): boolean =>
      row + col > 1 && row + col < 2 * side - 3 && random() < (i % 2 ? 0.45 : 0.3);
    const line = (row: number): string =>
      Array.from({ length: side }, (_, col) => Number(isBlocked(row, col))).join("");
    return [Array.from({ length: side }, (_, row) => line(row)).join(" ")];
  });
}

export const matrixCases = (): Case<MatrixArgs>[] =>
  [...BY_HAND, ...seeded(), winding(49)].map(([rows, about]) => {
    const args = [rows.split(" ").map((row) => Array.from(row, Number))] as const;
    return { args, expected: cellsOnPath(args), about };
  });
