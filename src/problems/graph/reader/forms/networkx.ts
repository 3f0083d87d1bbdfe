// What NetworkX writes: `write_edgelist`, `write_adjlist` and `write_multiline_adjlist`.
import { addDescribed, type Described } from "../attributes.ts";
import type { Draft } from "../draft.ts";
import { rawLines } from "../lines.ts";
import { miscounted } from "../numbered.ts";
import { type Line, notUnderstood, unquote } from "../words.ts";

/** Both adjacency lists begin with the command and the time. */
const STAMP = /^#.*\n# GMT /;
/** A name is a word or a tuple. */
const NAMES = /\([^()]*\)|\S+/g;
const ATTRIBUTE = /'([^']*)': (?:np\.\w+\(([^()]*)\)|('[^']*'|"[^"]*"|[([][^()[\]]*[)\]]|[^\s,']+))(?:, (?=')|$)/gy;

export const isNetworkx = (text: string): boolean =>
  STAMP.test(text) ||
  /^(?:#.*\n){0,99}(?:(?:\([^()\n]*\)|[^\s=:{[]+)[ ,\t]){2}\{(?:'.*': .*)?\}[ \t]*(?:\n|$)/.test(text);

/** `count` names, and then a dict. */
function partsOf(each: Line, count: number): { names: string[]; attributes: Map<string, string> } {
  const brace = each.text.search(/(?<=[ ,\t])\{/);
  const head = each.text.slice(0, Math.max(0, brace - 1));
  const names = each.text[brace - 1] === " " ? (head.match(NAMES) ?? []) : head.split(each.text[brace - 1]);
  const dict = each.text.slice(brace + 1, -1);
  const pairs = [...dict.matchAll(ATTRIBUTE)];
  if (names.length !== count || !each.text.endsWith("}") || pairs.map(([pair]) => pair).join("") !== dict) {
    throw notUnderstood(each, "NetworkX writes an edge like S A {'weight': 3}, with no space in a name.");
  }
  return { names, attributes: new Map(pairs.map(([, key, wrapped, value]) => [key, wrapped ?? unquote(value)])) };
}

function* linesIn(text: string): Generator<Line> {
  for (const each of rawLines(text)) if (each.text[0] !== "#" || each.text.endsWith("}")) yield each;
}

function* edgeList(text: string): Generator<Described> {
  for (const each of linesIn(text)) {
    const { names, attributes } = partsOf(each, 2);
    yield { line: each.line, from: names[0], to: names[1], attributes };
  }
}

/** A node and its number of successors, and then a line for each. */
function* multilineList(lines: readonly Line[], draft: Draft): Generator<Described> {
  for (let i = 0; i < lines.length; ) {
    const head = lines[i++];
    const [from = "", count = "", extra] = head.text.match(NAMES) ?? [];
    if (extra || !/^\d+$/.test(count)) throw notUnderstood(head, "A node and its number of successors should be here.");
    draft.node(from, head.line);
    const first = i;
    for (; lines[i]?.text.endsWith("}"); i++) {
      const { names, attributes } = partsOf(lines[i], 1);
      yield { line: lines[i].line, from, to: names[0], attributes };
    }
    if (i - first !== Number(count)) throw miscounted(head.line, Number(count), i - first, "successor");
  }
}

export function readNetworkx(text: string, draft: Draft): void {
  if (!STAMP.test(text)) return void addDescribed({ [Symbol.iterator]: () => edgeList(text) }, draft);
  // These lists have an undirected edge once, and do not say whether the graph was directed.
  draft.meaning = "unsaid";
  const lines = [...linesIn(text)];
  if (lines.some((each) => each.text.endsWith("}"))) return void addDescribed([...multilineList(lines, draft)], draft);
  for (const { line, text } of lines) {
    const [from = "", ...successors] = text.match(NAMES) ?? [];
    draft.node(from, line);
    for (const to of successors) draft.link(from, to, undefined, line);
  }
}
