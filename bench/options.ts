import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { readBoards } from "../src/problems/tiles/reader/read-boards.ts";
import type { Board } from "../src/problems/tiles/rules/board.ts";
import { type GoalName, goalBoard } from "../src/problems/tiles/rules/goals.ts";
import { shuffle } from "../src/problems/tiles/rules/shuffle.ts";
import { seededRandom } from "../src/search/random.ts";

export interface BenchOptions {
  /** A file of boards to use in place of a section's own. */
  readonly boards?: string;
  readonly goal: GoalName;
  /** A module that exports `optimalLength(tiles)` for 4×4 boards and the blank-first goal. */
  readonly baseline?: string;
  /** A Moving AI map, whose scenarios are beside it with `.scen` added to the name. */
  readonly map?: string;
  /** A folder that holds aima-python's search.py and utils.py. */
  readonly aima?: string;
}

export interface BenchCase {
  readonly board: Board;
  readonly optimal?: number;
}

export function seededBoards(rows: number, cols: number, count: number, goal: GoalName = "blank-last"): Board[] {
  const random = seededRandom(1);
  return Array.from({ length: count }, () => shuffle(goalBoard({ rows, cols }, goal), random));
}

/** The boards in a file, with their lengths if it is tab-separated and has a column headed `optimal`. */
export function readCases(file: string): BenchCase[] {
  const text = readFileSync(file, "utf8");
  const lines = text.split(/\r?\n/).map((line) => line.split("\t"));
  const column = lines[0].indexOf("optimal");
  return readBoards(text).map(({ board, line }) => ({
    board,
    optimal: column < 0 ? undefined : Number(lines[line - 1][column]),
  }));
}

export async function loadBaseline({ baseline, goal }: BenchOptions): Promise<((board: Board) => number) | null> {
  if (!baseline) return null;
  if (goal === "spiral") throw new Error("A baseline can be run only for the blank-first and blank-last goals.");
  const { optimalLength } = await import(pathToFileURL(baseline).href);
  // Turning the board round and renumbering its tiles makes one goal into the other.
  return ({ tiles }) => optimalLength(goal === "blank-first" ? tiles : tiles.map((tile) => (16 - tile) % 16).reverse());
}
