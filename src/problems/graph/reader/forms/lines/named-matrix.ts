// A matrix with the names of its nodes across the top.
import { listed, quote } from "../../../../../text/words.ts";
import { cellsOf, delimiterOf, withoutEmptyEnd } from "../../cells.ts";
import type { Draft } from "../../draft.ts";
import { columnOf, labelOf } from "../../labels.ts";
import type { Lines } from "../../lines.ts";
import { addMatrix, isCell, isNoEdge, type Row } from "../../matrix.ts";
import { type Line, mask } from "../../words.ts";

/** The names of the columns, if the first row gives them. */
function headerOf(top: string[], next: string[], height: number): string[] | null {
  if (top.every(isCell) && top[0] === "" && top[1] !== next[0]) return null;
  if (top[0] === "" && top.length > 1) {
    // A table of edges has an empty corner too, when pandas wrote it.
    if (top.join() === ",0,1,2" && !isCell(next[1] ?? "")) return null;
    return top.includes(next[0]) || !top.some((name) => columnOf(name) === "from") ? top.slice(1) : null;
  }
  if (columnOf(top[0]) === "from" && columnOf(top[1] ?? "") === "to") return null;
  const named = [top, top.slice(1)].find((names) => names.length > 1 && names.includes(next[0]));
  const costs = next.slice(1);
  if (!costs.every(isCell) || top.slice(1).some(isCell)) {
    const fits = costs.length === top.length && top[0] === next[0] && costs.every(isCell) && height >= top.length;
    return fits && top.length > 2 && next.length === withoutEmptyEnd(next).length ? top : null;
  }
  if (named && costs.length > 1) return top[0] === next[0] || costs.length === top.length ? top : top.slice(1);
  const square = next.length === top.length && next.every(isCell) && (top.length > 3 || isNoEdge(next[0]));
  return square && height >= top.length && top.length > 2 && !top.some((name) => columnOf(name) === "cost")
    ? top
    : null;
}

export const cellsFor = (top: Line): ((line: Line) => string[]) => {
  const delimiter = delimiterOf(top.text);
  return ({ text }) => cellsOf(text, delimiter ?? delimiterOf(text));
};

/** Rows are named in whichever column has the header's names, in any case. Gives each row with that column first. */
function namesFirst(first: Line, second: Line): (line: Line) => string[] {
  const cells = cellsFor(first);
  const [top, next] = [cells(first), cells(second)];
  const names = new Set(top.map((name) => name.toLowerCase()));
  const place = next.findIndex((cell) => !isCell(cell) && names.has(cell.toLowerCase()));
  if (place <= 0 || top.length !== next.length || next.filter(isCell).length < Math.max(3, next.length - 2))
    return cells;
  return (line) => {
    const row = cells(line);
    return [row[place] ?? "", ...row.toSpliced(place, 1)];
  };
}

/** Leaves out the columns that have no row and hold estimates or words. One of costs may be a node whose row is lost. */
function addColumns(header: readonly string[], rows: readonly Row[], line: number, draft: Draft): void {
  const names = new Set(rows.map(({ name }) => name));
  const isEstimates = (i: number): boolean => labelOf(header[i]) === "estimates" && !/^[A-Z]$/.test(header[i]);
  const isExtra = header.map(
    (name, i) => !names.has(name) && (isEstimates(i) || rows.some(({ cells }) => !isCell(cells[i] ?? ""))),
  );
  const kept = <Item>(items: readonly Item[]): Item[] => items.filter((_, i) => !isExtra[i]);
  addMatrix(
    kept(header),
    rows.map((row) => ({ ...row, cells: kept(row.cells) })),
    line,
    draft,
  );
  const unused = header.filter((_, i) => isExtra[i] && !isEstimates(i));
  if (unused.length > 0) draft.notes.push(`These columns were not used: ${listed(unused.map(quote))}.`);
  const column = header.findIndex((_, i) => isExtra[i] && isEstimates(i));
  for (const { name, cells, line } of rows) if (cells[column]) draft.estimate(name, cells[column], line);
}

export function readNamedMatrix(lines: Lines, draft: Draft): Lines | null {
  const first = lines.at(0);
  if (lines.length < 2 || /^[^,;].*(->|--|[:→])/.test(mask(first.text))) return null;
  const cells = namesFirst(first, lines.at(1));
  const [written, height] = [withoutEmptyEnd(cells(first)), lines.length - 1];
  // Where the header differs from the rows only in case, the rows' spelling is kept.
  const heads = new Set([...lines.slice(1, written.length + 1)].map((each) => cells(each)[0]));
  const spellings = new Map(
    [...heads].filter((name) => !written.includes(name)).map((name) => [name.toLowerCase(), name]),
  );
  const top = written.map((name) => (heads.has(name) ? name : (spellings.get(name.toLowerCase()) ?? name)));
  const isSquare =
    top.length > 3 &&
    top.filter((name) => heads.has(name) && !isCell(name)).length === height &&
    height > 2 &&
    cells(lines.at(1)).filter(isCell).length >= height;
  const header = headerOf(top, cells(lines.at(1)), height) ?? (isSquare && !heads.has(top[0]) ? top.slice(1) : null);
  if (!header) return null;
  const rows = [...lines.slice(1, header.length + 1)].map((each, i): Row => {
    const given = cells(each);
    const [name, ...costs] = isCell(given[0]) && !header.some(isCell) ? [header[i], ...given] : given;
    // Spreadsheets and editors drop empty cells from the end of a row, and add them too.
    const kept = withoutEmptyEnd(costs);
    const padding = delimiterOf(first.text) ? Math.max(0, header.length - kept.length) : 0;
    return {
      line: each.line,
      name: header.includes(name) ? name : name.replace(/:$/, ""),
      cells: [...kept, ...Array(padding).fill("")],
    };
  });
  addColumns(header, rows, first.line, draft);
  return lines.slice(header.length + 1);
}
