import { fileURLToPath } from "node:url";
import type { PyodideAPI } from "pyodide";
import { capMemory } from "./python-memory.ts";
import { PYTHON_ENV } from "./python-runtime.ts";

/** Both this file and the bundled command are two folders down from the package's root. */
const SHIPPED = new URL("../../dist/pyodide/", import.meta.url);

/** Starts the Python that ships with the site. Node has no sandbox: the code can do whatever its user can. */
export async function startPythonInNode(megabytes?: number): Promise<PyodideAPI> {
  const { loadPyodide }: typeof import("pyodide") = await import(/* @vite-ignore */ `${SHIPPED}pyodide.mjs`);
  return capMemory(await loadPyodide({ indexURL: fileURLToPath(SHIPPED), env: PYTHON_ENV }), megabytes);
}
