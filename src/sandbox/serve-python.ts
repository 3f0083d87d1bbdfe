import { loadPyodide, type PyodideAPI } from "pyodide";
import type { Calls, PythonFiles } from "./messages.ts";
import { capMemory, megabytesOf } from "./python-memory.ts";
import { PYTHON_ENV } from "./python-runtime.ts";
import { serveOnceStarted } from "./serve.ts";

/** WebAssembly never gives memory back, so a Python that has grown past this is not kept. */
const MOST_MEGABYTES_KEPT = 256;
/** Only a name: nothing is asked of it. */
const FOLDER = "file:///pyodide/";

/** Pyodide takes its script and its list of packages as arguments, but the other two files only through `fetch`. */
async function startFromBytes(files: PythonFiles): Promise<PyodideAPI> {
  const textOf = (name: keyof PythonFiles): string => new TextDecoder().decode(files[name]);
  // The policy allows no import, so the module is run as a function's body.
  const script = textOf("pyodide.asm.mjs")
    .replaceAll("import.meta.url", JSON.stringify(FOLDER))
    .replace(/export default (\w+);\s*$/, "return $1;");
  const { fetch } = globalThis;
  globalThis.fetch = async (address): Promise<Response> =>
    new Response(files[String(address).slice(FOLDER.length) as keyof PythonFiles], {
      headers: { "Content-Type": "application/wasm" },
    });
  const pyodide = await loadPyodide({
    indexURL: FOLDER,
    env: PYTHON_ENV,
    lockFileContents: textOf("pyodide-lock.json"),
    createPyodideModule: Function(`"use strict";${script}`)(),
  });
  globalThis.fetch = fetch;
  return pyodide;
}

/** Makes this worker start Python, and then answer a `Sandbox`. */
export function servePython(callsOn: (pyodide: PyodideAPI) => Calls): void {
  serveOnceStarted(async (files) => {
    const pyodide = capMemory(await startFromBytes(files as PythonFiles));
    return { calls: callsOn(pyodide), isBloated: () => megabytesOf(pyodide) > MOST_MEGABYTES_KEPT };
  });
}
