// A node and then its successors, with only spaces or tabs between: `1 2,4 3,20`, or `1 2 3 4` without costs.
import type { Draft } from "../../draft.ts";
import type { Lines } from "../../lines.ts";
import { isNumber, type Line, NUMBER, notUnderstood } from "../../words.ts";

const NAME = String.raw`[^\s,;:|"'()<>=]+`;
const WITH_COSTS = new RegExp(String.raw`^${NAME}(?:\s+${NAME},${NUMBER})*$`);

/** `S A 4 B 2` or `S,A,4,B,2`, in which a name is no number. */
const IN_TURN = new RegExp(String.raw`^(?!\d)${NAME}(?:[\s,]+(?![-\d])${NAME}[\s,]+${NUMBER})*,*$`);

const wordsOf = ({ text }: Line): string[] => text.split(/\s+/);

/** `S A,3` alone is an edge, and `A 2,5` an estimate. A second pair, or numbered nodes, show a row of successors. */
function havePairs(lines: Lines): boolean {
  const isRow = ({ text }: Line): boolean => WITH_COSTS.test(text) && !/-[->]|\s-\s/.test(text);
  if (!lines.some((each) => /,.*,|^\d+\s+\d+,/.test(each.text) && isRow(each))) return false;
  const others = lines.filter((each) => !isRow(each));
  if (others.length === 0 || others.length * 2 >= lines.length) return others.length === 0;
  throw notUnderstood(others.at(0), "The other rows are a node and its successors, like 1 2,4 3,20.");
}

/** Without costs, only a row for each node in turn, some too long for an edge, can tell. */
function areNumberedInTurn(lines: Lines): boolean {
  const first = Number(wordsOf(lines.at(0))[0]);
  const isNode = (word: string): boolean =>
    /^\d+$/.test(word) && Number(word) >= first && Number(word) < first + lines.length;
  const isRow = (words: string[], i: number): boolean =>
    Number(words[0]) === first + i && words.every(isNode) && new Set(words.slice(1)).size === words.length - 1;
  return (
    first <= 1 && lines.every((each, i) => isRow(wordsOf(each), i)) && lines.some((each) => wordsOf(each).length > 3)
  );
}

const alternate = (lines: Lines): boolean =>
  lines.every(({ text }) => IN_TURN.test(text) && !/-[->]|\s-\s/.test(text)) &&
  lines.some(({ text }) => text.split(/[\s,]+/).filter(Boolean).length > 3);

const partsOf = ({ text }: Line): string[] => text.split(/[\s,;]+/).filter(Boolean);

/** Each row's first word, if no two are the same and some row is longer than `longest`. */
function headsOf(lines: Lines, longest: number, isRow: (words: string[]) => boolean): string[] | null {
  const heads = new Set<string>();
  const fits = lines.every((each) => {
    const words = partsOf(each);
    return !heads.has(words[0]) && /^[\p{L}\p{N}_]+$/u.test(words[0]) && isRow(words) && Boolean(heads.add(words[0]));
  });
  return fits && lines.length > 2 && lines.some((each) => partsOf(each).length > longest) ? [...heads] : null;
}

/** `A B C`, where every name has a row of its own or is a single letter. */
function areNamed(lines: Lines): boolean {
  const heads = new Set(headsOf(lines, 2, (words) => words.every((word) => /^\p{L}[\p{L}\p{N}_]*$/u.test(word))));
  return heads.size > 0 && lines.every((each) => partsOf(each).every((word) => heads.has(word) || word.length === 1));
}

const isPaired = (words: string[]): boolean => words.length % 2 === 1 && words.slice(1).every(isNumber);
const targetsOf = (lines: Lines): string[] => [...lines].flatMap((each) => partsOf(each).filter((_, i) => i % 2 === 1));

/** `1 2 7 3 9`: a numbered node, and then pairs of another and a cost. */
export function arePairedRows(lines: Lines): boolean {
  const heads = headsOf(lines, 3, isPaired);
  if (!heads?.some(isNumber)) return false;
  // The last node may have no successors, and so no row.
  const known = new Set([...heads, String(Number(heads.at(-1)) + 1)]);
  return targetsOf(lines).every((target) => known.has(target));
}

/** `1 2 7 3 9` or `A,1,7,2,9`: pairs of a number and a cost. Gives the node that each such number stands for. */
function numberedPairs(lines: Lines, draft: Draft): ((number: string) => string) | null {
  const heads = headsOf(lines, 3, isPaired);
  if (!heads) return null;
  if (heads.some(isNumber)) return arePairedRows(lines) ? (number) => number : null;
  const targets = targetsOf(lines);
  const fits = (base: number): boolean => targets.every((target) => heads[Number(target) - base] !== undefined);
  if (!fits(0) && !fits(1)) return null;
  const labels = { "from-0": fits(0) && "rows counted from 0", "from-1": fits(1) && "rows counted from 1" };
  const base = Number(draft.choose("Successors are given by the numbers of their rows.", labels) === "from-1");
  draft.notes.push(`Successors were read as the numbers of rows, from ${base}, each with its cost.`);
  return (number) => heads[Number(number) - base];
}

export function readSuccessorRows(given: Lines, draft: Draft): Lines | null {
  const isCounted = given.at(0).text === String(given.length - 1);
  const lines = isCounted ? given.slice(1) : given;
  const isCosted = havePairs(lines) || alternate(lines);
  const nodeOf = isCosted ? (name: string) => name : numberedPairs(lines, draft);
  const labels = {
    neighbours: !isCosted && (areNumberedInTurn(lines) || areNamed(lines)) && "a node and its successors",
    pairs: nodeOf !== null && "a node, and then successors with their costs",
  };
  if (!labels.neighbours && !labels.pairs) return null;
  const hasCosts = draft.choose("The rows can be read in two ways.", labels) === "pairs";
  if (!hasCosts) draft.notes.push("Each row was read as a node and its successors.");
  if (isCounted) draft.notes.push(`Line ${given.at(0).line} was read as the number of nodes.`);
  for (const each of lines) draft.node(partsOf(each)[0], each.line);
  for (const each of lines) {
    const [from, ...rest] = partsOf(each);
    if (nodeOf && hasCosts)
      for (let i = 0; i < rest.length; i += 2) draft.link(from, nodeOf(rest[i]), rest[i + 1], each.line);
    else for (const to of rest) draft.link(from, to, undefined, each.line);
  }
  draft.meaning = "successors";
  return lines.slice(0, 0);
}
