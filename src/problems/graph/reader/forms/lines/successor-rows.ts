// A node and then its successors, with only spaces or tabs between: `1 2,4 3,20`, or `1 2 3 4` without costs.
import type { Draft } from "../../draft.ts";
import type { Lines } from "../../lines.ts";
import { type Line, NUMBER } from "../../words.ts";

const NAME = String.raw`[^\s,;:|"'()<>=]+`;
const WITH_COSTS = new RegExp(String.raw`^${NAME}(?:\s+${NAME},${NUMBER})*$`);

const wordsOf = ({ text }: Line): string[] => text.split(/\s+/);

/** `S A,3` alone is an edge, and `A 2,5` an estimate. A second pair, or numbered nodes, show a row of successors. */
const havePairs = (lines: Lines): boolean =>
  lines.every(({ text }) => WITH_COSTS.test(text) && !/-[->]|\s-\s/.test(text)) &&
  lines.some(({ text }) => /,.*,|^\d+\s+\d+,/.test(text));

/** Without costs, only a row for each node in turn, some too long for an edge, can tell. */
function areNumberedInTurn(lines: Lines): boolean {
  const first = Number(wordsOf(lines.at(0))[0]);
  const isNode = (word: string): boolean =>
    /^\d+$/.test(word) && Number(word) >= first && Number(word) < first + lines.length;
  const isRow = (words: string[], i: number): boolean =>
    Number(words[0]) === first + i && words.every(isNode) && new Set(words).size === words.length;
  return (
    first <= 1 && lines.every((each, i) => isRow(wordsOf(each), i)) && lines.some((each) => wordsOf(each).length > 3)
  );
}

export function readSuccessorRows(lines: Lines, draft: Draft): Lines | null {
  if (!havePairs(lines)) {
    if (!areNumberedInTurn(lines)) return null;
    draft.notes.push("Each row was read as a node and its successors.");
  }
  for (const each of lines) draft.node(wordsOf(each)[0], each.line);
  for (const each of lines) {
    const [from, ...pairs] = wordsOf(each);
    for (const [to, cost] of pairs.map((pair) => pair.split(","))) draft.link(from, to, cost, each.line);
  }
  draft.meaning = "successors";
  return lines.slice(0, 0);
}
