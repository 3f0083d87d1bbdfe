import { readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildOptions, build } from "esbuild";
import manifest from "../package.json" with { type: "json" };
import { rawTextPlugin } from "./raw-text-plugin.ts";

const SOURCE = fileURLToPath(new URL("../src", import.meta.url));
/** These are ES modules only, which some supported versions of Node cannot `require`. The site's notices cover them. */
const BUNDLED = ["@exodus/bytes", "d3-dsv"];

export const CLI_BUNDLE: BuildOptions = {
  bundle: true,
  format: "cjs",
  platform: "node",
  target: "node20",
  // Node parses the whole file at every start. Names and short lines stay, for stack traces.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  external: Object.keys(manifest.dependencies).filter((name) => !BUNDLED.includes(name)),
  define: { "import.meta.url": "moduleUrl" },
  banner: { js: '"use strict"; const moduleUrl = require("node:url").pathToFileURL(__filename).href;' },
  plugins: [rawTextPlugin],
  logLevel: "warning",
};

/**
 * Bundles the command line into main.js, and each `*-worker.ts` in a `cli` folder beside it. One CommonJS file starts
 * sooner than ES modules in chunks, and a lazy import in it still runs only when it is reached.
 */
export async function bundleCli(outdir: string): Promise<void> {
  const workers = readdirSync(SOURCE, { recursive: true, encoding: "utf8" }).filter((file) =>
    /cli.*-worker\.ts$/.test(file),
  );
  await build({
    entryPoints: ["cli/main.ts", ...workers].map((file) => ({ in: join(SOURCE, file), out: basename(file, ".ts") })),
    outdir,
    ...CLI_BUNDLE,
  });
  writeFileSync(join(outdir, "package.json"), '{ "type": "commonjs" }\n');
}
