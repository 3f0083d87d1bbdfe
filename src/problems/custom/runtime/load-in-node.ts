import type { PyodideAPI } from "pyodide";
import type { Load } from "./space.ts";

/** Loads programs on this thread, with no sandbox. Python is started only for the first that needs it. */
export function loaderInNode(startPython: () => Promise<PyodideAPI>): Load {
  let python: Promise<Load> | undefined;
  return async (written, options) => {
    if (written.language !== "python")
      return (await import("./javascript-space.ts")).loadJavaScriptSpace(written, options);
    python ??= import("./python-space.ts").then(async ({ pythonSpaces }) => pythonSpaces(await startPython()));
    return (await python)(written, options);
  };
}
