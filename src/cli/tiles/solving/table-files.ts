import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type { TableStore } from "../../../problems/tiles/solver/tables/loaded-tables.ts";

/** Where this system keeps a user's caches. */
export function tableCacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const usual = (): string => join(homedir(), process.platform === "darwin" ? "Library/Caches" : ".cache");
  return join(XDG_CACHE_HOME || LOCALAPPDATA || usual(), "tilepath", "tables");
}

/** Writes under another name first, so that no other process can read half a file. */
export function writeWhole(folder: string, name: string, file: Uint8Array): void {
  mkdirSync(folder, { recursive: true });
  const draft = join(folder, `${name}.${process.pid}.tmp`);
  try {
    writeFileSync(draft, file);
    renameSync(draft, join(folder, name));
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Reads tables from a folder, or else from the user's cache, which is where those that had to be built are kept. */
export const fileStore = (folder: string): TableStore => ({
  sources: [() => folder, tableCacheFolder].map((where) => ({
    read: async (name) => readFileSync(join(where(), name)),
  })),
  cache: async (name, file) => writeWhole(tableCacheFolder(), name, file),
});
