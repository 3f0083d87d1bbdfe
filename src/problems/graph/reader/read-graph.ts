import { assemble, type ReadGraph, type ReadGraphOptions, textsOf } from "./assemble.ts";
import indented from "./forms/code/indented.ts";
import code from "./forms/code/read-code.ts";
import dot from "./forms/dot.ts";
import graphml from "./forms/graphml.ts";
import mermaid from "./forms/mermaid.ts";

/** A graph from text in any of the forms in docs/graph-input.md. Throws an InputError at the first fault or question. */
export const readGraph = (text: string, options: ReadGraphOptions = {}): ReadGraph =>
  assemble(textsOf(text, options), options, { code, dot, graphml, indented, mermaid });
