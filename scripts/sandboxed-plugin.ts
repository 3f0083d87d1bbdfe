import { basename, resolve } from "node:path";
import { type BuildOptions, build, type Plugin as EsbuildPlugin } from "esbuild";
import type { Plugin } from "vite";
import { BROWSER_TARGETS } from "./browser-targets.ts";
import { rawTextPlugin } from "./raw-text-plugin.ts";

const SUFFIX = "?sandboxed";
const LIBRARY = /import\("library:([^"]+)"\)/g;

/** Keeps a package that is imported on demand out of the script. Pyodide's loader names Node's, and never uses them. */
const librariesApart: EsbuildPlugin = {
  name: "libraries-apart",
  setup(bundler) {
    bundler.onResolve({ filter: /^[^./]/ }, ({ path, kind, importer }) => {
      if (kind !== "dynamic-import") return undefined;
      return { path: importer.includes("node_modules") ? path : `library:${path}`, external: true };
    });
  },
};

async function bundle(options: BuildOptions): Promise<{ code: string; inputs: string[] }> {
  const { outputFiles, metafile } = await build({
    ...options,
    bundle: true,
    minify: true,
    target: BROWSER_TARGETS,
    write: false,
    metafile: true,
    external: ["node:*"],
    plugins: [rawTextPlugin, librariesApart],
  });
  const inputs = Object.keys(metafile.inputs).map((file) => resolve(file.replace(/\?raw$/, "")));
  return { code: `"use strict";${outputFiles[0].text}`, inputs };
}

/**
 * Makes `import script from "./worker.ts?sandboxed"` give a `SandboxScript`. The sandbox can fetch nothing, so the
 * worker is bundled as one file, and so is each package that it imports on demand, for the page to pass in.
 */
export function sandboxedPlugin(): Plugin {
  let serving = false;
  return {
    name: "tilepath-sandboxed",
    enforce: "pre",
    configResolved: ({ command }) => {
      serving = command === "serve";
    },
    async load(id, options): Promise<string | undefined> {
      if (!id.endsWith(SUFFIX)) return;
      if (options?.ssr) return "export default {};";
      const addressOf = (name: string, source: string, inputs: readonly string[]): string => {
        for (const file of inputs) this.addWatchFile(file);
        if (serving) return JSON.stringify(`data:text/javascript;base64,${Buffer.from(source).toString("base64")}`);
        // The copies become one file, which then names all that it was made from, for the notices.
        const [file] = inputs.map((originalFileName) =>
          this.emitFile({ type: "asset", name: `${name}.js`, source, originalFileName }),
        );
        return `import.meta.ROLLUP_FILE_URL_${file}`;
      };
      const entry = id.slice(0, -SUFFIX.length);
      const { code, inputs } = await bundle({ entryPoints: [entry], format: "iife" });
      const libraries: string[] = [];
      for (const name of new Set(Array.from(code.matchAll(LIBRARY), (match) => match[1]))) {
        const library = await bundle({ entryPoints: [name], format: "cjs" });
        libraries.push(`${JSON.stringify(name)}: ${addressOf(basename(name), library.code, library.inputs)}`);
      }
      const url = addressOf(basename(entry, ".ts"), code.replace(LIBRARY, 'importLibrary("$1")'), inputs);
      return `export default { url: ${url}, libraries: { ${libraries.join(", ")} } };`;
    },
  };
}
