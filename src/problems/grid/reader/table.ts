import { type Asked, type Draft, withNotes } from "./draft.ts";
import type { Hints } from "./legend.ts";
import type { Row } from "./rows.ts";
import { readSymbols } from "./symbols.ts";

/** `0 1 2`, `1 2 3` or `A B C` */
const countsUp = (labels: readonly string[]): boolean =>
  labels.length > 1 &&
  [(i: number) => String(i), (i: number) => String(i + 1), (i: number) => String.fromCharCode(65 + i)].some((nth) =>
    labels.every((label, i) => label === nth(i)),
  );

/** The cells of a table, which may have its columns and rows numbered, as pandas and textbooks do. */
export function readTable(rows: readonly Row[], asked: Asked, hints?: Hints): Draft {
  const [head, ...body] = rows;
  if (body.length < 2) return readSymbols(rows, asked, hints);
  const cornered = head.symbols[0] === " " || head.symbols.length === body[0].symbols.length - 1;
  const labels = head.symbols.slice(head.symbols[0] === " " ? 1 : 0);
  if (!countsUp(labels)) return readSymbols(rows, asked, hints);
  if (cornered && countsUp(body.map(({ symbols }) => symbols[0]))) {
    const cells = body.map(({ line, symbols }) => ({ line, symbols: symbols.slice(1) }));
    return withNotes(readSymbols(cells, asked, hints), "The first row and column were taken for labels.");
  }
  // Above other costs, such a row is as likely to be costs itself. With a wall of none, it is said to be.
  const hasCosts =
    asked.wall === "none" || body.some(({ symbols }) => symbols.some((symbol) => /[2-9]|\d\d/.test(symbol)));
  if (cornered || labels.length < 3 || (hasCosts && labels[0] !== "A")) return readSymbols(rows, asked, hints);
  return withNotes(readSymbols(body, asked, hints), "The first row was taken for the labels of the columns.");
}
