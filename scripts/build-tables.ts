// Writes the pattern databases for every 4×4 goal into public/tables. Sound copies, there or in the user's cache, are reused.
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { fileStore, writeWhole } from "../src/cli/tiles/solving/table-files.ts";
import { finish } from "../src/problems/tiles/solver/clock.ts";
import { databaseFor } from "../src/problems/tiles/solver/tables/database.ts";
import { MOST_TILES } from "../src/problems/tiles/solver/tables/layout.ts";
import { buildTable, loadedTables, loadTable } from "../src/problems/tiles/solver/tables/loaded-tables.ts";
import { toFile } from "../src/problems/tiles/solver/tables/table-file.ts";

const folder = fileURLToPath(new URL("../public/tables", import.meta.url));
const store = fileStore(folder);
const blankHomes = Array.from({ length: 16 }, (_, cell) => cell);
const groups = blankHomes.flatMap((cell) => databaseFor({ rows: 4, cols: 4 }, cell, MOST_TILES).stored);
const patterns = new Map(groups.map(({ table, pattern }) => [table, pattern]));

for (const [name, pattern] of patterns) {
  await loadTable(name, store);
  if (!loadedTables.has(name)) console.log(`Building ${name}`);
  writeWhole(folder, name, toFile(name, finish(buildTable(pattern, store))));
}
for (const name of readdirSync(folder)) if (!patterns.has(name)) rmSync(join(folder, name), { force: true });
