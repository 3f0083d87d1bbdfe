import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { createNodeSolver } from "../../../src/cli/tiles/solving/node-solver.ts";
import { fileStore, tableCacheFolder, writeWhole } from "../../../src/cli/tiles/solving/table-files.ts";
import { startThread } from "../../../src/cli/tiles/solving/threads.ts";
import { finish } from "../../../src/problems/tiles/solver/clock.ts";
import { ThreadPool } from "../../../src/problems/tiles/solver/exact/threads.ts";
import { databaseFor } from "../../../src/problems/tiles/solver/tables/database.ts";
import { buildTable, loadedTables, loadTable } from "../../../src/problems/tiles/solver/tables/loaded-tables.ts";
import { toFile } from "../../../src/problems/tiles/solver/tables/table-file.ts";
import { board, play } from "../../support/oracle.ts";
import { BLANK_FIRST, EIGHTY_MOVES, expectSound, KORF } from "../../support/solving.ts";

const root = mkdtempSync(join(tmpdir(), "tilepath-tables-"));
const packaged = join(root, "packaged");
const database = databaseFor(BLANK_FIRST, 0, 6);
const [{ table: name, pattern }] = database.stored;

beforeAll(() => {
  vi.stubEnv("XDG_CACHE_HOME", join(root, "cache"));
  for (const group of database.stored)
    writeWhole(packaged, group.table, toFile(group.table, finish(buildTable(group.pattern))));
}, 300_000);
beforeEach(() => {
  loadedTables.clear();
  rmSync(join(root, "cache"), { recursive: true, force: true });
});
afterAll(() => rmSync(root, { recursive: true }));

async function solveWith(tablesFolder, start, options) {
  const solver = createNodeSolver({ tablesFolder, threads: 2 });
  return solver.solve(start, options).finally(solver.close);
}

function damagedFolder() {
  const folder = join(root, "damaged");
  for (const each of readdirSync(packaged))
    writeWhole(folder, each, readFileSync(join(packaged, each)).fill(0, 9, 99_999));
  return folder;
}

test("an easy board reads no table", async () => {
  const solution = await solveWith(packaged, board("1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12"));
  expect([solution.moves, loadedTables.size]).toEqual(["D", 0]);
});

test("a hard board uses the packaged tables, and copies none of them", async () => {
  const solution = await solveWith(packaged, KORF[3].start, { goal: "blank-first" });
  expectSound(solution, KORF[3].start, BLANK_FIRST);
  expect(solution).toMatchObject({ length: 59, optimal: true, method: "IDA* with 6-6-3 pattern databases" });
  expect(readdirSync(root)).not.toContain("cache");
});

test("damaged tables do not change the answer", async () => {
  const solution = await solveWith(damagedFolder(), KORF[3].start, { goal: "blank-first" });
  expect(solution).toMatchObject({ length: 59, optimal: true });
});

test("a table that had to be built is cached, and is read from there next time", async () => {
  const store = fileStore(damagedFolder());
  await loadTable(name, store);
  expect(loadedTables.has(name)).toBe(false);
  finish(buildTable(pattern, store));
  expect(readFileSync(join(tableCacheFolder(), name)).equals(readFileSync(join(packaged, name)))).toBe(true);
  loadedTables.clear();
  await loadTable(name, store);
  expect(loadedTables.has(name)).toBe(true);
});

test("a cache that cannot be written is no obstacle", () => {
  writeFileSync(join(root, "cache"), "a file where the folder should be");
  expect(finish(buildTable({ ...pattern, homes: [1, 2] }, fileStore(packaged))).length).toBeGreaterThan(0);
});

test("a helper thread searches a branch with the tables that it is sent", async () => {
  for (const { table } of database.stored) await loadTable(table, fileStore(packaged));
  finish(database.build());
  const { start, length } = KORF[12];
  const paths = [""];
  const { moves } = await new Promise((resolve, reject) => {
    const pool = new ThreadPool(2, (onMessage) => {
      const thread = startThread(onMessage).on("error", reject);
      thread.once("message", () => thread.terminate());
      return (message) => thread.postMessage(message);
    });
    pool.hire({ board: start, goal: BLANK_FIRST, level: 6, bound: length }, resolve);
    pool.supply(() => paths.pop());
  });
  expect(play(start, moves).tiles).toEqual(BLANK_FIRST.tiles);
});

test("closing rejects a solve that is running", async () => {
  const solver = createNodeSolver({ tablesFolder: packaged });
  await expect(solver.solve(EIGHTY_MOVES, { onProgress: solver.close })).rejects.toThrow("aborted");
});
