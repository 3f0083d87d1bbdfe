// A Mermaid flowchart. A node's name is its id, the text in its shape is a caption, and a link's text holds its cost.
import { counted, quote } from "../../../../text/words.ts";
import { addDescribed, addDescribedNode, type Described } from "../attributes.ts";
import type { Draft } from "../draft.ts";
import { GraphError } from "../fault.ts";
import { Scanner } from "../scanner.ts";
import { asName } from "../words.ts";
import { readLines } from "./lines/read-lines.ts";

const HEADER = /(?:graph|flowchart(?:-elk)?)(?:[ \t]+(?:LR|RL|TD|TB|BT|lr|td))?/y;
const BETWEEN = /[\s;]+|```\w*|---\n[\s\S]*?\n---\n/y;
const STYLING =
  /(?:(?:classDef|class|style|linkStyle|click)[ \t]+(?![-=&~<])[^\n;]+|direction[ \t]+(?:LR|RL|TD|TB|BT)|acc(?:Title|Descr)[ \t]*(?::.*|\{[^}]*\}))/y;
/** A dash or a point is part of an id unless a link begins there. */
const ID = /(?:[\p{L}\p{N}\p{M}_!#$*+?'\\/]|-(?![-.>])|\.(?!-))+/uy;
const SHAPES = [
  ["(((", ")))"],
  ["((", "))"],
  ["([", "])"],
  ["[[", "]]"],
  ["[(", ")]"],
  ["{{", "}}"],
  ["[", "]"],
  ["(", ")"],
  ["{", "}"],
  [">", "]"],
].map((marks) => {
  const [open, close] = marks.map((mark) => mark.replace(/./g, "\\$&"));
  return new RegExp(String.raw`${open}([/\\]?\s*"[^"]*"\s*[/\\]?|[^"()[\]{}]*)${close}`, "y");
});
const LINK = /(?:\w+@)?([<xo]?)(?:-{2,}[->xo]|={2,}[=>xo]|-?\.+-[>xo]?|~{3,})/y;
const LINK_AROUND_TEXT =
  /(?:\w+@)?([<xo]?)(?:--(.{1,300}?)-{2,}[->xo]|==(.{1,300}?)={2,}[=>xo]|-\.(.{1,300}?)\.+-[>xo]?)/y;

/** Lines such as `start: S` and `A: 5` are no Mermaid, and may be added as to any graph. */
const BESIDE = /(?!acc[TD])(?:[\p{L}\p{N}_]+ ?:(?!:)|h ?\(\w+\) ?=).*|[\p{L}\p{N}_]+ +[\d.]+ *(?=\n|$)/uy;

const captionOf = (text: string): string => asName(text.replace(/<[^<>]*>|#\w+;|["`*]|^[/\\]|[/\\]$/g, " "));

export default function readMermaid(text: string, draft: Draft): void {
  const scanner = new Scanner(text, "Mermaid", /[ \t]+|%%\{[\s\S]*?\}%%|%%.*/y);
  const [edges, subgraphs, links] = [[] as Described[], new Set<string>(), new Set<string>()];
  const beside: string[] = [];
  let [depth, invisible] = [0, 0];

  function readNode(): string {
    const [line, [name]] = [scanner.line, scanner.expect(ID, "a node")];
    const shape = SHAPES.find((each) => scanner.sees(each));
    const settings = shape ? undefined : scanner.take(/@\{([^}]*)\}/y)?.[1];
    const caption = shape ? scanner.take(shape)?.[1] : /label:\s*("[^"]*"|[^,]*)/.exec(settings ?? "")?.[1];
    scanner.take(/:::[\w-]*\w/y);
    if (!links.has(name)) addDescribedNode(name, new Map(caption ? [["label", captionOf(caption)]] : []), line, draft);
    return name;
  }

  function readNodes(): string[] {
    const names = [readNode()];
    while (scanner.take(/&/y)) names.push(readNode());
    return names;
  }

  /** A link may stand on the line after its first node, and its second node on the line after that. */
  function takeLink(): RegExpExecArray | null {
    const before = scanner.at;
    scanner.take(/\s+(?=<?[-=])/y);
    const link = scanner.take(LINK) ?? scanner.take(LINK_AROUND_TEXT);
    if (!link) scanner.at = before;
    return link;
  }

  function readChain(): void {
    let tails = readNodes();
    for (let link = takeLink(); link; link = takeLink()) {
      const [line, [whole, backHead, ...texts]] = [scanner.line, link];
      scanner.take(/\s+/y);
      const label = captionOf(texts.find(Boolean) ?? scanner.take(/\|("[^"]*"|[^|\n]*)\|/y)?.[1] ?? "");
      if (/^\w+@/.test(whole)) links.add(whole.split("@")[0]);
      const [heads, attributes] = [readNodes(), new Map([["label", label]])];
      const directed = /[>xo]$/.test(whole) && !backHead;
      if (edges.length + tails.length * heads.length > 1_500_000) {
        throw new GraphError(line, "The graph is over the limit of 1,500,000 edges.");
      }
      if (whole.endsWith("~")) invisible += tails.length * heads.length;
      else for (const from of tails) for (const to of heads) edges.push({ line, from, to, directed, attributes });
      tails = heads;
    }
  }

  const skipBetween = (): void => {
    while (scanner.take(BETWEEN));
  };
  while (scanner.take(BETWEEN) || scanner.take(/(?:#|\/\/).*/y));
  scanner.expect(HEADER, "graph or flowchart");
  for (skipBetween(); !scanner.done; skipBetween()) {
    const subgraph = scanner.take(/subgraph(?:[ \t]+(?![-=&])([^\n;[]*)(?:\[.*\])?|(?=\n))/y);
    if (subgraph) {
      subgraphs.add(subgraph[1]?.trim());
      depth++;
    } else if (depth > 0 && scanner.take(/end(?=[ \t]*(?:[\n;]|%%|$))/y)) depth--;
    else if (scanner.sees(BESIDE)) beside[scanner.line - 1] = scanner.expect(BESIDE, "a label")[0];
    else if (!scanner.take(STYLING)) readChain();
    if (!scanner.done && !scanner.sees(/[\n;]/y)) scanner.fail("a link or the end of the line");
  }
  if (depth > 0) scanner.fail("a subgraph's end");
  const boxed = edges.find(({ from, to }) => subgraphs.has(from) || subgraphs.has(to));
  if (boxed) {
    const name = quote(subgraphs.has(boxed.from) ? boxed.from : boxed.to);
    draft.notes.push(
      `On line ${boxed.line}, the subgraph ${name} was read as a node of its own, apart from those in it.`,
    );
  }
  if (invisible > 0)
    draft.notes.push(`Invisible links only steer the layout, so ${counted(invisible, "link")} went unused.`);
  addDescribed(edges, draft);
  readLines(beside.join("\n"), draft, "graph");
}
