import { withRules } from "./box-drawing.ts";
import type { Asked, Draft } from "./draft.ts";
import { type Hints, isEndless } from "./legend.ts";
import { isNumber, type Line, tidied } from "./rows.ts";
import { readTable } from "./table.ts";

const RULE = /^[-=+]{3,}$/;
const MARKDOWN_RULE = /^\|?( ?:?-{2,}:? ?\|)+( ?:?-{2,}:?)?$/;

const isCell = (text: string): boolean => [...text].length === 1 || isNumber(text) || isEndless(text);

/** A table with a line on every side of every cell, or only between its columns. Those lines are not walls. */
export function readRuledTable(all: readonly Line[], asked: Asked, hints?: Hints): Draft | null {
  if (!all.some(({ text }) => /[|│┃║]/.test(text))) return null;
  const lines = tidied(all).map(withRules);
  const isRule = ({ text }: Line): boolean => RULE.test(text) || MARKDOWN_RULE.test(text);
  const [rules, body] = [lines.filter(isRule), lines.filter((line) => !isRule(line))];
  const bordered = body.every(({ text }) => /^\|.*\|$/.test(text));
  if (body.length === 0 || !(bordered || body.every(({ text }) => /^[^|]+ \| .* \| /.test(text)))) return null;
  const rows = body.map(({ line, text }) => ({
    line,
    symbols: (bordered ? text.slice(1, -1) : text).split("|").map((cell) => cell.trim() || " "),
  }));
  // In a maze, some bar is missing.
  const columns = rows[0].symbols.length;
  const posts = ({ text }: Line): number => text.replace(/[^+]/g, "").length;
  const isRuled = rules.every((rule) => posts(rule) === 0 || posts(rule) === columns + (bordered ? 1 : -1));
  const isMarkdown = lines.length > 1 && MARKDOWN_RULE.test(lines[1].text);
  const isEven = rows.every(({ symbols }) => symbols.length === columns && symbols.every(isCell));
  if (!isMarkdown && !(isRuled && isEven && (columns > 1 || rules.length > 2))) return null;
  // Markdown needs a heading, so a table that has none leaves it blank.
  const blankHead = isMarkdown && rows[0].symbols.every((symbol) => symbol === " ");
  return readTable(rows.slice(blankHead ? 1 : 0), asked, { ...hints, exact: true });
}
