import { readFileSync } from "node:fs";
import type { Plugin } from "esbuild";

/** Gives esbuild Vite's `import text from "./file.py?raw"`. */
export const rawTextPlugin: Plugin = {
  name: "raw-text",
  setup(build) {
    build.onLoad({ filter: /./ }, ({ path, suffix }) =>
      suffix === "?raw" ? { contents: readFileSync(path), loader: "text" } : undefined,
    );
  },
};
