import { assemble, type ReadGraph, type ReadGraphOptions, type Text, textsOf } from "./assemble.ts";
import type { Parsers } from "./forms.ts";

const PARSERS = {
  code: () => import("./forms/code/read-code.ts"),
  dot: () => import("./forms/dot.ts"),
  graphml: () => import("./forms/graphml.ts"),
  indented: () => import("./forms/code/indented.ts"),
  mermaid: () => import("./forms/mermaid.ts"),
};

const loaded: Partial<Parsers> = {};

const missing = (texts: readonly Text[]): (keyof Parsers)[] =>
  texts.flatMap(({ reader }) => (typeof reader === "string" && !loaded[reader] ? reader : []));

async function load(texts: readonly Text[]): Promise<Parsers> {
  for (const name of missing(texts)) Object.assign(loaded, { [name]: (await PARSERS[name]()).default });
  return loaded as Parsers;
}

/** Loads the parsers that these texts need. */
export async function loadParsers(text: string, options: ReadGraphOptions = {}): Promise<void> {
  await load(textsOf(text, options));
}

/** Like `readGraph`, but null if a parser has yet to be loaded. */
export function readIfLoaded(text: string, options: ReadGraphOptions = {}): ReadGraph | null {
  const texts = textsOf(text, options);
  return missing(texts).length > 0 ? null : assemble(texts, options, loaded as Parsers);
}

/** Like `readGraph`, but it loads only the parsers that these texts need. */
export async function loadGraph(text: string, options: ReadGraphOptions = {}): Promise<ReadGraph> {
  const texts = textsOf(text, options);
  return assemble(texts, options, await load(texts));
}
