// One line of edges or successors, before the rest of the text has settled what is doubtful in it.
import { cellsOf, delimiterOf, withoutEmptyEnd } from "../../cells.ts";
import { columnOf } from "../../labels.ts";
import { isInfinite, isNumber, type Line, mask, match, NUMBER, notUnderstood, split, unquote } from "../../words.ts";
import { speltEdge } from "./spelt-edges.ts";

export interface Entry {
  readonly line: number;
  readonly from: string;
  /** Without it or a list, the line names a node. */
  readonly to?: string;
  readonly cost?: string;
  readonly directed?: boolean;
  readonly list?: string;
  /**
   * - `pair`: a name and a number, so an estimate or an edge to a numbered node
   * - `words`: two words and a number, so an edge or the estimate for a name with a space
   * - `tail`: only a space comes before the cost, which may be the end of a name such as `Room 2`
   * - `quoted`: a name alone, with no doubt that it is one
   * - `dash`: `S-2->A`, where the 2 is a cost or the end of a name such as `Gate-2`
   */
  readonly doubt?: "pair" | "words" | "tail" | "quoted" | "dash";
}

const WORD = String.raw`([\w\u00C0-\u1FFF]+)`;
/** `A B 3`, `A,B,3` or `A -> B 3`, of which large files are made. */
export const SIMPLE = new RegExp(String.raw`^${WORD}(?:( |\t|, ?)${WORD}\2| ?(->|--) ?${WORD} )([\d.]+)$`);
const ARROW = /(?<![-=])(?:<-+>|<=>|↔|-+>|=>|[→⟶]|<-+|←|--+|[—–])|(?<=\s)-(?=\s+[^\d\s]|\s+\d+\s)/;
const TARGET = new RegExp(
  `^([^,;:=()[\\]]*[^\\s,;:=()[\\]])(?:(\\s+)(${NUMBER})|\\s*[,;:=]\\s*(${NUMBER})|\\s*[([]\\s*(${NUMBER})\\s*[)\\]])$`,
  "d",
);
/** A name that ends in a dash and a number, in its two parts. */
export const DASHED = /^(.*[^\s-])-(\d+(?:\.\d+)?)$/;
/** `S-A=3` or `S-A(3)` */
const EQUATED = new RegExp(String.raw`^([^\s,;=(]+-[^\s,;=(]+) ?(?:= ?(${NUMBER})|\((${NUMBER})\))$`);
const ADVICE = "An edge is like S A 3 or S -> A 3. A name with spaces needs commas, an arrow or quotes around it.";

/** A single dash gives no direction. */
const directionOf = (arrow: string): boolean | undefined =>
  /^[-–—]$/.test(arrow) ? undefined : /[>→⟶]/.test(arrow) !== /[<←]/.test(arrow);

function speltEntry(each: Line, text: string): Entry | null {
  const edge = speltEdge(text);
  if (!edge) return null;
  const { from, to, cost, arrow = "-" } = edge;
  // What is left over would pass for part of a name: a second arrow, or a second cost.
  const unquoted = [from, to].filter((name) => mask(text).includes(name));
  if (unquoted.some((name) => ARROW.test(name))) throw notUnderstood(each, ADVICE);
  if (edge.arrow && unquoted.includes(to) && /\s[\d.]+$/.test(to) && !/\s\d+$/.test(from)) {
    throw notUnderstood(each, "Give an edge one cost, and put quotes around a name that ends in a number.");
  }
  const directed = directionOf(arrow);
  return { line: each.line, cost, directed, ...(directed && arrow[0] === "<" ? { from: to, to: from } : { from, to }) };
}

function arrowEntry({ line, text }: Line, { index, 0: arrow }: RegExpExecArray): Entry {
  const [left, rest] = [
    text.slice(0, index).trim(),
    text
      .slice(index + arrow.length)
      .replace(/[,;]$/, "")
      .trim(),
  ];
  if (/\[\s*(label|weight|len|cost|color) *=/.test(mask(rest)))
    throw notUnderstood({ line, text }, "DOT needs digraph { … } around it.");
  // The start of an arrow with something in it, as in `S -2 km-> A`, is no part of a name.
  if (!left || !rest || ARROW.test(mask(rest)) || /[,;:]|\s-\S/.test(mask(left)) || rest[0] === "|") {
    throw notUnderstood({ line, text }, ADVICE);
  }
  const [forward, backward] = [/[>→⟶]/.test(arrow), /[<←]/.test(arrow)];
  const directed = directionOf(arrow);
  const [name, space, ...costs] = (rest.length < 300 && match(rest, TARGET)) || [rest];
  if (/[,;:=()[\]]/.test(mask(name))) {
    if (forward && !backward) return { line, from: unquote(left), list: rest, directed };
    throw notUnderstood({ line, text }, ADVICE);
  }
  const [from, to] = (directed && backward ? [name, left] : [left, name]).map(unquote);
  const cost = costs.find(Boolean);
  const dash = !cost && /^-+>$/.test(arrow) && text[index - 1] !== " " && DASHED.test(left);
  const doubt = dash ? "dash" : space !== undefined && costs[0] && to === name ? "tail" : undefined;
  return { line, from, to, cost, directed, doubt };
}

function cellEntry(each: Line, cells: string[], spaced: boolean): Entry {
  const [line, [from, to, cost]] = [each.line, cells];
  if (cost && columnOf(cost) === "cost") throw notUnderstood(each, "A header must come first. Put # before a title.");
  const wordy = spaced && cost !== undefined && !/\d/.test(cost) && !isInfinite(cost);
  const stray = /[=[\]{}]|\([^()]*[,;]/.test(mask(each.text.replace(/^\(([^()]*)\)/, "$1")));
  if (cells.length === 0 || cells.length > 3 || wordy || stray) throw notUnderstood(each, ADVICE);
  if (cells.length === 2 && isNumber(to.replace(",", "."))) return { line, from, to, doubt: "pair" };
  return { line, from, to, cost, doubt: spaced && cost ? "words" : undefined };
}

/** Exercise sheets list several edges on a line: `S–A(2), S–B(5)`, `(S,A,2), (S,B,5)` or `S A 2; S B 5`. */
export function edgesOnLine(each: Line): Line | Line[] {
  if (!/[,;]/.test(each.text) || SIMPLE.test(each.text)) return each;
  const pieces = split(each.text.replace(/[.,;]$/, ""), /[,;](?![^()]{0,130}\))/);
  const isEdge = (piece: string): boolean =>
    (ARROW.test(mask(piece)) && /[>→<]|--|\d\)?$/.test(piece)) ||
    /^((\w+ \w+|\w+-\w+:?) [\d.]+|\([^(),]+,[^(),]+, *-?[\d.]+\))$/.test(mask(piece)) ||
    EQUATED.test(piece) ||
    speltEdge(piece) !== null;
  // `Bus Stop 1, Bus Stop 2` is one edge.
  const alike = pieces.length === 2 && pieces[0].replace(/\d+$/, "") === pieces[1].replace(/\d+$/, "");
  return pieces.length > 1 && !alike && pieces.every(isEdge) ? pieces.map((text) => ({ ...each, text })) : each;
}

export function entryOf(each: Line): Entry {
  const { line } = each;
  const simple = SIMPLE.exec(each.text);
  if (simple) {
    const [from, arrow, cost] = [simple[1], simple[4], simple[6]];
    if (arrow) return { line, from, to: simple[5], cost, directed: arrow === "->", doubt: "tail" };
    return { line, from, to: simple[3], cost, directed: undefined, doubt: simple[2] === " " ? "words" : undefined };
  }
  const text = each.text.trim().replace(/^\((.*)\),?$/, "$1");
  const masked = mask(text);
  if (/(^|[\s,;])"/.test(masked)) throw notUnderstood(each, "A quote must close on the line where it opens.");
  const [spelt, equated] = [speltEntry(each, text), /[=(]/.test(masked) && !ARROW.test(masked) && EQUATED.exec(text)];
  if (spelt) return spelt;
  if (equated) return { line, from: unquote(equated[1]), to: equated[2] ?? equated[3], doubt: "pair" };
  const [arrow, colon, delimiter] = [ARROW.exec(masked), masked.indexOf(":"), delimiterOf(text)];
  // In a row of three cells, a dash is part of a name.
  const row = delimiter && !/[<>→⟶←↔]|--/.test(masked) && withoutEmptyEnd(split(text, delimiter)).length === 3;
  if (arrow && !row && (colon < 0 || colon > arrow.index)) return arrowEntry({ line, text }, arrow);
  if (colon >= 0) {
    const [head, list] = [text.slice(0, colon).trim(), text.slice(colon + 1).trim()];
    const ends = delimiterOf(head) ? cellsOf(head.replace(/^\((.*)\)$/, "$1")) : [];
    if (ends.length > 0) return cellEntry(each, [...ends, list], false);
    if (ARROW.test(mask(list))) throw notUnderstood(each, "A node's successors are like S: A,3 B,4.");
    const from = unquote(head);
    return isNumber(list) ? { line, from, to: list, list, doubt: "pair" } : { line, from, list };
  }
  const cells = withoutEmptyEnd(cellsOf(delimiter === "\t" ? text.replace(/\t+/g, "\t") : text, delimiter));
  // A tab or a comma may come before the cost alone: `S A, 3`. It is then `words`, like `Rimnicu Vilcea, 193`.
  const words = cells.length === 2 && isNumber(cells[1]) ? split(split(text, delimiter ?? "\t")[0], /\s+/) : [];
  if (delimiter && words.length === 2) return cellEntry(each, [...words.map(unquote), cells[1]], true);
  const entry = cellEntry(each, cells, !delimiter);
  return masked === text || cells.length > 1 ? entry : { ...entry, doubt: "quoted" };
}
