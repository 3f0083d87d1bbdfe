import { spawn, spawnSync } from "node:child_process";
import { copyFileSync, cpSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, beforeAll, inject } from "vitest";

/** Copies the bundled command line into a scratch package for this test file, and runs it there as a user would. */
export function useCli() {
  const root = mkdtempSync(join(tmpdir(), "tilepath-cli-"));
  const main = join(root, "lib/cli/main.js");
  beforeAll(() => {
    copyFileSync("package.json", join(root, "package.json"));
    symlinkSync(resolve("node_modules"), join(root, "node_modules"), "junction");
    cpSync(inject("bundledCli"), join(root, "lib/cli"), { recursive: true });
  });
  afterAll(() => rmSync(root, { recursive: true }));
  return {
    root,
    run(args, input = "") {
      const options = { input, cwd: root, encoding: "utf8", maxBuffer: Infinity };
      const { status, stdout, stderr } = spawnSync(process.execPath, [main, ...args], options);
      return { status, stdout, stderr };
    },
    start: (args) => spawn(process.execPath, [main, ...args], { cwd: root }),
  };
}
