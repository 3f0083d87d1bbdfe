import { assemble, type Parsers, type ReadGraph, type ReadGraphOptions, textsOf } from "./assemble.ts";

const PARSERS = {
  dot: () => import("./dot.ts"),
  javascript: () => import("./javascript.ts"),
  python: () => import("./python.ts"),
};

const loaded: Partial<Parsers> = {};

const missing = (text: string, options: ReadGraphOptions): (keyof Parsers)[] =>
  textsOf(text, options).flatMap(([, { blocks }]) =>
    blocks.flatMap(({ language }) => (loaded[language] ? [] : language)),
  );

/** Loads the parsers that these texts need. */
export async function loadParsers(text: string, options: ReadGraphOptions = {}): Promise<void> {
  for (const name of new Set(missing(text, options)))
    Object.assign(loaded, { [name]: (await PARSERS[name]()).default });
}

/** Like `readGraph`, but null if a parser has yet to be loaded. */
export const readIfLoaded = (text: string, options: ReadGraphOptions = {}): ReadGraph | null =>
  missing(text, options).length > 0 ? null : assemble(textsOf(text, options), options, loaded as Parsers);

/** Like `readGraph`, but it loads only the parsers that these texts need. */
export async function loadGraph(text: string, options: ReadGraphOptions = {}): Promise<ReadGraph> {
  await loadParsers(text, options);
  return readIfLoaded(text, options) as ReadGraph;
}
