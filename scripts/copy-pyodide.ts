import { cpSync } from "node:fs";
import type { AstroIntegration } from "astro";
import { PYTHON_FILES } from "../src/sandbox/messages.ts";

/** In a browser the loader is part of the worker. The command line imports this copy. */
export const PYODIDE_FILES = ["pyodide.mjs", ...PYTHON_FILES];

/** Puts Pyodide among the site's own files, so that running Python asks no other host for anything. */
export function copyPyodide(): AstroIntegration {
  return {
    name: "copy-pyodide",
    hooks: {
      "astro:config:done": ({ config }): void => {
        for (const file of PYODIDE_FILES) {
          cpSync(new URL(`node_modules/pyodide/${file}`, config.root), new URL(`pyodide/${file}`, config.publicDir));
        }
      },
    },
  };
}
