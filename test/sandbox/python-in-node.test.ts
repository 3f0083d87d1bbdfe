import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { CLI_BUNDLE } from "../../scripts/bundle-cli.ts";
import { PYODIDE_FILES } from "../../scripts/copy-pyodide.ts";

const COMMAND = `
import { startPythonInNode } from "./src/sandbox/python-in-node.ts";
import { installPython } from "./src/sandbox/python-runtime.ts";
const user = "from tilepath_sandbox import runtime\\nruntime.load({'a.py': 'import b', 'b.py': 'print(6 * 7)'}, 'a.py')";
startPythonInNode().then((pyodide) => installPython(pyodide, "example", { user }));`;

test("a bundled command runs Python from the package's own files, with no node_modules", async () => {
  const root = mkdtempSync(join(tmpdir(), "tilepath python #"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const file of PYODIDE_FILES) cpSync(`node_modules/pyodide/${file}`, join(root, "dist/pyodide", file));
  const outfile = join(root, "lib/cli/main.js");
  await build({ ...CLI_BUNDLE, stdin: { contents: COMMAND, resolveDir: "." }, outfile });
  expect(execFileSync(process.execPath, [outfile], { cwd: tmpdir(), encoding: "utf8" })).toBe("42\n");
});
