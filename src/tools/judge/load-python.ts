import type { PyodideAPI } from "pyodide";
import type { Printer } from "../../sandbox/output.ts";
import { installPython } from "../../sandbox/python-runtime.ts";
import type { Loader } from "./code-job.ts";
import harness from "./harness.py?raw";
import type { NoAnswer } from "./replies.ts";

type PythonLoad = (source: string, name: string, printer: Printer) => string | ((args: string) => string | number);

export const installHarness = (pyodide: PyodideAPI): PythonLoad =>
  installPython<{ harness: { load: PythonLoad } }>(pyodide, "tilepath_judge", { harness }).harness.load;

export function pythonLoader(pyodide: PyodideAPI): Loader {
  const load = installHarness(pyodide);
  return async ({ source, name }, printer) => {
    const call = load(source, name, printer);
    if (typeof call === "string") return JSON.parse(call) as NoAnswer;
    return (...args) => {
      const reply = call(JSON.stringify(args));
      return typeof reply === "string" ? (JSON.parse(reply) as NoAnswer) : Number(reply) + 0;
    };
  };
}
