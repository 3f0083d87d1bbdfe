// The 4×4 tables for one goal: their download, their share of memory while solving, and the time to build them.
import { packageFile } from "../../src/cli/package-file.ts";
import { fileStore } from "../../src/cli/tiles/solving/table-files.ts";
import type { Board } from "../../src/problems/tiles/rules/board.ts";
import { goalBoard } from "../../src/problems/tiles/rules/goals.ts";
import { finish } from "../../src/problems/tiles/solver/clock.ts";
import { solve } from "../../src/problems/tiles/solver/solve.ts";
import { type Database, databaseFor } from "../../src/problems/tiles/solver/tables/database.ts";
import { MOST_TILES } from "../../src/problems/tiles/solver/tables/layout.ts";
import { loadTable } from "../../src/problems/tiles/solver/tables/loaded-tables.ts";
import { buildBits } from "../../src/problems/tiles/solver/tables/pattern.ts";
import { toFile } from "../../src/problems/tiles/solver/tables/table-file.ts";
import { figure, printTable, sum, timed } from "../measure.ts";
import { type BenchOptions, seededBoards } from "../options.ts";

export async function loadTables(goal: Board): Promise<Database> {
  const store = fileStore(packageFile("public/tables"));
  const database = databaseFor(goal, goal.tiles.indexOf(0), MOST_TILES);
  for (const { table } of database.stored) await loadTable(table, store);
  finish(database.build(store));
  return database;
}

export async function run({ goal }: BenchOptions): Promise<void> {
  const before = process.memoryUsage.rss();
  const { stored } = await loadTables(goalBoard({ rows: 4, cols: 4 }, goal));
  for (const board of seededBoards(4, 4, 20, goal)) solve(board, { goal });
  const after = process.memoryUsage.rss();
  const built = await timed(() => stored.map(({ table, pattern }) => toFile(table, finish(buildBits(pattern)))));
  const megabytes = (bytes: number, digits = 0): string => `${figure(bytes / 1e6, digits)} MB`;
  printTable(
    [`Tables for the ${goal} goal`, "Measured"],
    [
      [`Download, ${stored.length} files`, megabytes(sum(built.result.map(({ length }) => length)), 2)],
      ["Memory added by loading them and solving 20 boards", megabytes(after - before)],
      ["The whole process, then", megabytes(after)],
      ["Processor time to build them", `${figure(built.cpuMs / 1000, 1)} s`],
    ],
  );
}
