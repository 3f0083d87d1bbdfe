import { Doubt } from "./doubt.ts";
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
  if (cornered || labels.length < 3 || asked.reading.includes("row")) return readSymbols(rows, asked, hints);
  if (labels[0] !== "A" && !asked.reading.includes("labels")) {
    // Numbers look like labels only above 0s and 1s, and not even there if every number is said to be a cost.
    const isBinary = body.every(({ symbols }) => symbols.every((symbol) => symbol === "0" || symbol === "1"));
    if (!isBinary || !body.some(({ symbols }) => symbols.includes("0")) || asked.wall === "none")
      return readSymbols(rows, asked, hints);
    throw new Doubt(`Line ${head.line} could number the columns, or be a row of costs.`, [
      { label: "labels, and then the rows", options: { reading: "labels" } },
      { label: "rows alone", options: { reading: "row" } },
    ]);
  }
  return withNotes(readSymbols(body, asked, hints), "The first row was taken for the labels of the columns.");
}
