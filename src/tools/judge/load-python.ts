import type { PyodideAPI } from "pyodide";
import type { Loader, Printer } from "./code-job.ts";
import harness from "./harness.py?raw";
import type { NoAnswer } from "./replies.ts";

type PythonLoad = (source: string, name: string, printer: Printer) => string | ((args: string) => string | number);

export function pythonLoader(pyodide: PyodideAPI): Loader {
  pyodide.runPython(harness);
  const load: PythonLoad = pyodide.globals.get("load");
  return async ({ source, name }, printer) => {
    const call = load(source, name, printer);
    if (typeof call === "string") return JSON.parse(call) as NoAnswer;
    return (...args) => {
      const reply = call(JSON.stringify(args));
      return typeof reply === "string" ? (JSON.parse(reply) as NoAnswer) : Number(reply) + 0;
    };
  };
}
