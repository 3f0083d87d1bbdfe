// A DOT graph means what Graphviz draws: an arrowhead gives the way, and an invisible edge is none.
import { counted } from "../../../../text/words.ts";
import { addDescribed, addDescribedNode, type Described } from "../attributes.ts";
import type { Draft } from "../draft.ts";
import { GraphError } from "../fault.ts";
import { asName } from "../words.ts";
import { dotScanner, parseDot } from "./dot-grammar.ts";
import { blanked, readLines } from "./lines/read-lines.ts";
import { dotStart, isDot } from "./signs.ts";

/** A number in the label is what the picture shows, so it comes before `weight`, which also steers the layout. */
const COSTS = ["cost", "label", "xlabel", "weight", "len"];

const shown = (text: string): string => asName(text.replace(/\\(.)/g, (_, next) => next.replace(/[nlr]/, " ")));
const allShown = (attributes: Map<string, string>): Map<string, string> =>
  new Map([...attributes].map(([name, value]) => [name, shown(value)]));

export default function readDot(text: string, draft: Draft): void {
  const [scanner, start] = [dotScanner(text), dotStart(text)];
  scanner.at = start;
  const { directed, nodes, edges } = parseDot(scanner);
  for (const [name, { attributes, line }] of nodes) {
    if (draft.indexOf.has(shown(name))) throw new GraphError(line, "Two nodes' names differ only in their spaces.");
    addDescribedNode(shown(name), allShown(attributes), line, draft);
  }
  const visible = edges.filter(({ attributes }) => !/\binvis/.test(attributes.get("style") ?? ""));
  const described = visible.map(({ from, to, line, attributes }): Described => {
    const way = attributes.get("dir") || (directed ? "forward" : "none");
    const [tail, head] = (way === "back" ? [to, from] : [from, to]).map(shown);
    return { line, from: tail, to: head, directed: way !== "none" && way !== "both", attributes: allShown(attributes) };
  });
  addDescribed(described, draft, COSTS);
  if (visible.length < edges.length) {
    draft.notes.push(
      `Invisible edges only steer the layout, so ${counted(edges.length - visible.length, "edge")} went unused.`,
    );
  }
  const end = scanner.at;
  if (isDot(text.slice(end))) throw new GraphError(scanner.line, "This looks like a second graph. Give one at a time.");
  readLines(blanked(text, [[start, end]]), draft, "graph");
}
