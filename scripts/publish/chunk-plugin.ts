import type { Plugin, Rollup } from "vite";

/** What these two figures have in common is what every search figure needs. */
const TYPICAL_FIGURES = ["/lesson/TreeIsland.tsx", "/lesson/MapIsland.tsx"];
const ON_EVERY_PAGE = /vite\/preload-helper|\/site-url\.ts$/;
const IN_EVERY_ISLAND = /\/node_modules\/preact\/(dist|hooks|jsx-runtime)\/|\/islands\/words\.ts$/;

function importedBy(ending: string, graph: Rollup.ManualChunkMeta): Set<string> {
  const modules = new Set([...graph.getModuleIds()].filter((id) => id.endsWith(ending)));
  for (const id of modules) for (const next of graph.getModuleInfo(id)?.importedIds ?? []) modules.add(next);
  return modules;
}

/** Left alone, Rollup makes a chunk for each set of islands that share a module, and dozens of tiny files gzip badly. */
export function chunkPlugin(): Plugin {
  let figures: Set<string>[] | undefined;
  function manualChunks(id: string, graph: Rollup.ManualChunkMeta): string | undefined {
    if (ON_EVERY_PAGE.test(id)) return "site";
    if (IN_EVERY_ISLAND.test(id)) return "preact";
    // Every figure reaches all of d3 through its index, though each uses little of it.
    if (id.includes("/node_modules/")) return undefined;
    figures ??= TYPICAL_FIGURES.map((ending) => importedBy(ending, graph));
    return !id.startsWith("\0") && figures.every((modules) => modules.has(id)) ? "figure" : undefined;
  }
  return {
    name: "tilepath-chunks",
    apply: (_, { command, isSsrBuild }) => command === "build" && !isSsrBuild,
    // Terser is slower than esbuild, but the size budgets need the few per cent that it saves.
    config: () => ({
      build: { minify: "terser", terserOptions: { ecma: 2020, safari10: false, compress: { passes: 3 } } },
    }),
    outputOptions: (options) => ({ ...options, manualChunks, onlyExplicitManualChunks: true }),
  };
}
