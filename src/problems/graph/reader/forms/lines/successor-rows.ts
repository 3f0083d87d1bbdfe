// A node and then its successors, with only spaces or tabs between: `1 2,4 3,20`, or `1 2 3 4` without costs.
import type { Draft } from "../../draft.ts";
import type { Lines } from "../../lines.ts";
import { type Line, NUMBER, notUnderstood } from "../../words.ts";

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
    Number(words[0]) === first + i && words.every(isNode) && new Set(words).size === words.length;
  return (
    first <= 1 && lines.every((each, i) => isRow(wordsOf(each), i)) && lines.some((each) => wordsOf(each).length > 3)
  );
}

const alternate = (lines: Lines): boolean =>
  lines.every(({ text }) => IN_TURN.test(text) && !/-[->]|\s-\s/.test(text)) &&
  lines.some(({ text }) => text.split(/[\s,]+/).filter(Boolean).length > 3);

export function readSuccessorRows(lines: Lines, draft: Draft): Lines | null {
  const step = havePairs(lines) || alternate(lines) ? 2 : 1;
  if (step === 1 && !areNumberedInTurn(lines)) return null;
  if (step === 1) draft.notes.push("Each row was read as a node and its successors.");
  const partsOf = ({ text }: Line): string[] => text.split(/[\s,]+/).filter(Boolean);
  for (const each of lines) draft.node(partsOf(each)[0], each.line);
  for (const each of lines) {
    const [from, ...rest] = partsOf(each);
    for (let i = 0; i < rest.length; i += step)
      draft.link(from, rest[i], step === 2 ? rest[i + 1] : undefined, each.line);
  }
  draft.meaning = "successors";
  return lines.slice(0, 0);
}
