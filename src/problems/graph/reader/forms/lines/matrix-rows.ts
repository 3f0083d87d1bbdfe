// A matrix as rows of text, with names across the top, down the side, or neither.
import { cellsOf, delimiterOf, withoutEmptyEnd } from "../../cells.ts";
import type { Draft } from "../../draft.ts";
import { columnOf } from "../../labels.ts";
import type { Lines } from "../../lines.ts";
import { addMatrix, isCell, isNoEdge, type Row, shapesOf, squared, UNNAMED } from "../../matrix.ts";
import { type Line, mask } from "../../words.ts";
import { addEnds, numbersOf } from "./judge-input.ts";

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

const cellsFor = (top: Line): ((line: Line) => string[]) => {
  const delimiter = delimiterOf(top.text);
  return ({ text }) => cellsOf(text, delimiter ?? delimiterOf(text));
};

export function readNamedMatrix(lines: Lines, draft: Draft): Lines | null {
  const first = lines.at(0);
  if (lines.length < 2 || /^[^,;].*(->|--|[:→])/.test(mask(first.text))) return null;
  const cells = cellsFor(first);
  const header = headerOf(withoutEmptyEnd(cells(first)), cells(lines.at(1)), lines.length - 1);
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
  addMatrix(header, rows, first.line, draft);
  return lines.slice(header.length + 1);
}

/** A start, a goal or both, as numbers below the matrix. */
function queryIn(lines: Lines, size: number): string[] {
  const numbers = lines.length <= 2 ? [...lines].flatMap(numbersOf) : [];
  return numbers.length <= 2 && numbers.every((text) => /^\d+$/.test(text) && Number(text) <= size) ? numbers : [];
}

/** A triangle of distances, with zeros down its slope. */
export function readTriangle(lines: Lines, draft: Draft): Lines | null {
  const cells = (each: Line): string[] => cellsFor(each)(each);
  const widths = [lines.at(0), lines.at(lines.length - 1)].map((each) => cells(each).length);
  if (lines.length < 4 || Math.min(...widths) !== 1 || Math.max(...widths) !== lines.length) return null;
  const table = [...lines].map(cells);
  const square = squared(table);
  // Rows that begin with their own numbers are lists of successors.
  if (square === table || table.every(([first], i) => first === String(i))) return null;
  const rows = square.map((row, i) => ({ line: lines.at(i).line, name: String(i), cells: row }));
  const names = rows.map(({ name }) => name);
  addMatrix(names, rows, lines.at(0).line, draft);
  draft.notes.push(UNNAMED);
  return lines.slice(0, 0);
}

/** A matrix with no row of names. Its size may stand above it. */
export function readBareMatrix(given: Lines, draft: Draft): Lines | null {
  const stated = Number(/^(\d+)(?:\s+\1)?$/.exec(given.at(0).text)?.[1] ?? 0);
  const lines = stated > 1 ? given.slice(1) : given;
  const cells = cellsFor(lines.at(0));
  const top = cells(lines.at(0));
  const named = !isCell(top[0]);
  const size =
    stated > 1
      ? stated
      : Math.min(top.length - Number(named), Math.max(withoutEmptyEnd(top).length - Number(named), lines.length));
  const left = lines.slice(size);
  const query = named ? [] : queryIn(left, size);
  // Where rows might be edges, only the whole text can show that they are a square.
  if (
    size < (named ? 3 : 2) ||
    lines.length < size ||
    (size <= 3 && !named && left.length > 0 && !(stated && query.length))
  )
    return null;
  if (/->|--|→/.test(lines.at(0).text) || top.length < size) return null;
  const table = [...lines.slice(0, size)].map(cells);
  const costs = table
    .map((row) => row.slice(Number(named)))
    .map((row) => (withoutEmptyEnd(row).length <= size ? row.slice(0, size) : row));
  const { matrix, edges } = shapesOf(costs);
  const counts = given.at(0).text.includes(" ") && stated > 1 && size <= 3;
  const labels = {
    matrix: "a matrix of costs",
    edges: !named && (edges || counts || (size === 2 && !stated)) && "one edge a row",
  };
  if (!matrix || draft.choose("The numbers could be a matrix or a list of edges.", labels) === "edges") return null;
  const bases = {
    "from-0": !query.includes(String(size)) && "nodes numbered from 0",
    "from-1": query.length > 0 && !query.includes("0") && "nodes numbered from 1",
  };
  const base =
    bases["from-0"] || bases["from-1"] ? draft.choose("The matrix does not name its nodes.", bases) : "from-0";
  const names = table.map((row, i) => (named ? row[0].replace(/:$/, "") : String(base === "from-1" ? i + 1 : i)));
  const rows = names.map((name, i) => ({ line: lines.at(i).line, name, cells: costs[i] }));
  addMatrix(names, rows, lines.at(0).line, draft);
  if (!named) draft.notes.push(base === "from-0" ? UNNAMED : UNNAMED.replace("0", "1"));
  addEnds(query, left.at(0).line, draft);
  return query.length > 0 ? left.slice(0, 0) : left;
}
