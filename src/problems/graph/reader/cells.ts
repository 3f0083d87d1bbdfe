import { columnOf } from "./labels.ts";
import { mask, split, unquote } from "./words.ts";

const DELIMITERS = ["\t", "|", ";", ","];

/** The separator that makes this line a row of a table, if there is one. */
export function delimiterOf(text: string): string | undefined {
  const masked = mask(text);
  // An empty corner shows it for certain.
  return DELIMITERS.find((each) => masked[0] === each) ?? DELIMITERS.find((each) => masked.includes(each));
}

/** The cells of a row of CSV, TSV or Markdown, or else its words. Empty cells count, and quotes are taken off. */
export function cellsOf(text: string, delimiter: string | undefined = delimiterOf(text)): string[] {
  // Most rows of a large file have nothing to trim or unquote.
  if (delimiter && !/[\s|"'“‘]/.test(text)) return text.split(delimiter);
  const row = delimiter === "|" ? text.replace(/^\||\|$/g, "") : text;
  return split(delimiter ? row : row.trim(), delimiter ?? /\s+/).map(unquote);
}

export const withoutEmptyEnd = (cells: string[]): string[] =>
  cells.at(-1) ? cells : cells.slice(0, cells.findLastIndex(Boolean) + 1);

/** If the line is surely a table's header, a test for its rows, in which nothing is a keyword, a bracket or an arrow. */
export function rowTestOf(header: string): ((text: string) => boolean) | undefined {
  const delimiter = delimiterOf(header);
  const cells = delimiter ? withoutEmptyEnd(cellsOf(header, delimiter)) : [];
  const columns = cells.map(columnOf);
  const isHeader =
    cells.length > 2 &&
    ((cells[0] === "" && delimiter !== "\t") || (columns.includes("from") && columns.includes("to")));
  return isHeader ? (text) => cellsOf(text, delimiter).length >= cells.length : undefined;
}
