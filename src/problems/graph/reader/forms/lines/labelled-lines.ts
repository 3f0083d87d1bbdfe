// Lines that are about the graph and not part of it: `start: S`, `goal: G, H`, `directed`, and headings.
import { rowTestOf } from "../../cells.ts";
import type { Draft, Role } from "../../draft.ts";
import { labelOf, readSwitch } from "../../labels.ts";
import type { Lines } from "../../lines.ts";
import { isNumber, type Line, mask, match, split, unquote } from "../../words.ts";
import { isEstimatesHeader, readValues, statesEstimate } from "./values.ts";

const LABELLED = /^(?:(?:const|let|var) )?([a-z][a-z_ ()]{0,24}?) *(?:[:=] *(.*?);?)?$/i;
const BARE = /^(start|goals?)\s+(\S+)$/i;
const BOTH = /^start\w*, *goal\w* *= *(.+?), *(.+)$/i;
const ORDER = /^order of ([^:]+):(.*)$/d;
/** The end mark of some courses' files, and a script's value for infinity. */
const IDLE = /^(end of input|(const )?inf *= *(9{3,}|math\.inf|infinity));?$/i;

/** A line such as `nodes: 5`. */
interface Count {
  readonly line: number;
  readonly noun: "node" | "edge";
  readonly count: number;
}

const namesIn = (text: string): string[] =>
  split(text.replace(/^[[{](.*)[\]}]$/, "$1"), /[,;]/)
    .filter(Boolean)
    .map(unquote);

/** Tells whether a line that begins like a label is really about a node of that name, such as Start or h. */
function nodeSpotter(lines: Lines, draft: Draft): (word: string, rest: string) => boolean {
  const known = new Map<string, boolean>();
  function named(word: string): boolean {
    const pattern = new RegExp(`(?<![\\w"'])${word.replace(/[()]/g, "\\$&")}(?![\\w(])`, "g");
    const elsewhere = (text: string): boolean =>
      text.includes(word) && [...text.matchAll(pattern)].some(({ index }) => index > 0 || !LABELLED.test(text));
    if (!known.has(word))
      known.set(
        word,
        lines.some(({ text }) => elsewhere(text)),
      );
    return known.get(word) as boolean;
  }
  let lists: boolean | undefined;
  const hasLists = (): boolean => {
    lists ??= lines.some(({ text }) => /^[^:]+:\s*[^\s\d]/.test(text) && !isLabelled(text));
    return lists;
  };
  return (word, rest) => {
    if (word === unquote(rest)) return false;
    if (isNumber(rest)) return draft.indexOf.has(word) || named(word);
    const label = labelOf(word);
    if (label === "start" && /[,(:=]\s*\d|^\S+ \S+ \S/.test(rest) && !/^["']/.test(rest)) return hasLists();
    return (named(word) || (word === "Start" && named("Goal"))) && hasLists();
  };
}

const isLabelled = (text: string): boolean => labelOf(LABELLED.exec(text)?.[1] ?? "") !== undefined;

/** Tells whether two words that could be a heading, such as `H value`, are an edge: other lines have such a node. */
function edgeSpotter(lines: Lines): (text: string) => boolean {
  const wordsOf = (text: string): string[] =>
    split(text, /[\s,;|]+/)
      .filter(Boolean)
      .map(unquote);
  let counts: Map<string, number> | undefined;
  return (text) => {
    if (wordsOf(text).length !== 2) return false;
    if (!counts) {
      counts = new Map();
      for (const each of lines) {
        if (/\Wx\W+y\W*$/i.test(each.text)) continue;
        for (const word of new Set(wordsOf(each.text))) counts.set(word, (counts.get(word) ?? 0) + 1);
      }
    }
    return wordsOf(text).some((word) => (counts?.get(word) ?? 0) > 1);
  };
}

/** Under `Nodes:` stand names, or a name with its position or its estimate: `A: (4, 1)`, `A: 5`. */
function readNode({ line, text }: Line, draft: Draft): void {
  const [name, value] = split(text, /:|\s(?=\(|[\d.]+$)/);
  for (const each of namesIn(name)) draft.node(each, line);
  if (value !== undefined) readValues({ line, text }, /^[^,]*$/.test(text) ? "estimates" : "positions", draft);
}

/** Reads those lines, and all that stand under a heading of estimates or positions. Returns the rest. */
export function readLabelledLines(lines: Lines, first: Role, draft: Draft): { rest: Lines; counts: Count[] } {
  const [isNode, spotsEdge, counts] = [nodeSpotter(lines, draft), edgeSpotter(lines), [] as Count[]];
  const isEdge = (text: string): boolean => role === "graph" && !/[:=]/.test(text) && spotsEdge(text);
  // `start S` has the shape of an edge. It is a label if real edges look different, and none has such a node.
  const bareLabels =
    lines.some(({ text }) => BARE.test(text)) &&
    lines.some(({ text }) => /[,:>]|--|\S\s+\S+\s+\d/.test(text)) &&
    lines.every(({ text }) => BARE.test(text) || !/\b(start|goal)\b/i.test(text));
  let role: Role | "nodes" | "starts" | "goals" = first;

  function readLabel({ line, text }: Line): boolean {
    const [both, order] = [BOTH.exec(text), text.startsWith("order of ") && match(text, ORDER)];
    if (both) ["starts" as const, "goals" as const].map((end, i) => draft.end(end, unquote(both[i + 1]), line));
    else if (order) draft.orders.push({ name: unquote(order[0]), line, value: namesIn(order[1]) });
    else if (/^(un)?directed( graph)?:?$/i.test(text) && !isEdge(text)) draft.directed = !/^un/i.test(text);
    else if (isEstimatesHeader(text) && !isEdge(text)) role = "estimates";
    else if (statesEstimate(mask(text)) && !isLabelled(text)) readValues({ line, text }, "estimates", draft);
    else if (!IDLE.test(text)) return readNamed({ line, text });
    return true;
  }

  function readNamed({ line, text }: Line): boolean {
    const bare = bareLabels && BARE.exec(text);
    const [, word = "", rest = ""] = bare || LABELLED.exec(text) || [];
    const label = labelOf(word);
    if (!label || (!bare && (isNode(word, rest) || isEdge(text)))) return false;
    if (!rest && !text.includes(":") && (word.length < 4 || label === "start" || label === "goal")) return false;
    if (label === "start" || label === "goal") {
      if (!rest) role = `${label}s`;
      for (const name of namesIn(rest)) draft.end(`${label}s`, name, line);
      return true;
    }
    if (label === "directed") draft.directed = readSwitch(rest, line);
    else if (isNumber(rest) && (label === "nodes" || label === "edges")) {
      counts.push({ line, noun: label === "nodes" ? "node" : "edge", count: Number(rest) });
    } else if (label === "nodes") {
      if (!rest && lines.some(({ text }) => /^edges:?$/i.test(text))) role = "nodes";
      for (const name of rest.includes(",") ? namesIn(rest) : split(rest, /\s+/))
        if (name) draft.node(unquote(name), line);
    } else if (rest && (label === "edges" || isNumber(rest))) return false;
    else if (rest && label !== "edges") readValues({ line, text: rest }, label, draft);
    else role = label === "edges" ? first : label;
    return true;
  }

  const isRow = rowTestOf(lines.at(0).text);
  const rest = lines.filter((each) => {
    // Most lines end in a digit and have no colon or equals sign, and no label is like that.
    const plain = /\d$/.test(each.text) && !/[:=(]|^(start|goal)/i.test(each.text);
    if (!plain && !(role === "graph" && isRow?.(each.text)) && readLabel(each)) return false;
    if (role === "graph") return true;
    if (role === "starts" || role === "goals") {
      for (const name of namesIn(each.text)) draft.end(role, name, each.line);
      role = first;
    } else if (role === "nodes") readNode(each, draft);
    else readValues(each, role, draft);
    return false;
  });
  return { rest, counts };
}
