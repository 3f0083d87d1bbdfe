import type { Plugin, Rollup } from "vite";

const UI = /\/node_modules\/preact\/|\/src\/(ui|text)\/|\/src\/state\/((use-)?place|tab-storage)/;
/** These folders import no problem, so their chunk cannot be part of a cycle. Few pages need what is left out. */
const FIGURES =
  /\/src\/(search|trace|scene|sources|workers|figures(?!\/(export|charts|queue)))\/|\/src\/editing\/(undo|history)\.|\/node_modules\/comlink\//;
/** The picture of a graph, with what edits it. Its layout library and its forms are loaded on demand. */
const GRAPHS = /\/src\/problems\/graph\/view\//;

/** A module that only one other imports goes wherever that one does, so what is loaded on demand stays so. */
function manualChunks(id: string, graph: Rollup.ManualChunkMeta): string | undefined {
  const { isEntry, importers = [] } = graph.getModuleInfo(id) ?? {};
  const chunk = UI.test(id) ? "ui" : FIGURES.test(id) ? "figures" : GRAPHS.test(id) ? "graphs" : undefined;
  if (!chunk || isEntry) return undefined;
  return importers.length > 1 || importers.some((importer) => manualChunks(importer, graph)) ? chunk : undefined;
}

/** Left alone, Rollup makes a chunk for each set of views that share a module, and dozens of tiny files gzip badly. */
export function chunkPlugin(): Plugin {
  return {
    name: "tilepath-chunks",
    apply: (_, { command, isSsrBuild }) => command === "build" && !isSsrBuild,
    outputOptions: (options) => ({ ...options, manualChunks, onlyExplicitManualChunks: true }),
  };
}
