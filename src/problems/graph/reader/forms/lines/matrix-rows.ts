// A matrix as rows of text, with no names across the top.
import { withoutEmptyEnd } from "../../cells.ts";
import type { Draft } from "../../draft.ts";
import type { Lines } from "../../lines.ts";
import { addMatrix, isCell, isNoEdge, shapesOf, squared, UNNAMED } from "../../matrix.ts";
import type { Line } from "../../words.ts";
import { addEnds } from "./judge-input.ts";
import { isWhole, numbersOf } from "./layouts.ts";
import { cellsFor } from "./named-matrix.ts";
import { arePairedRows } from "./successor-rows.ts";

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

/** The size of a matrix that has a line of numbers above it, and those of them that are not its size. */
function sizeAbove(lines: Lines): [size: number, others: string[]] {
  const [size, ...others] = numbersOf(lines.at(0));
  if (![size, ...others].every(isWhole)) return [0, []];
  if (others.length === 0 || String(others) === size) return [Number(size), []];
  const isHeader = others.length <= 2 && Number(size) > 3 && numbersOf(lines.at(1)).length === Number(size);
  if (isHeader) return [Number(size), others];
  // A start and a goal, unless the second counts three edges.
  const rows = lines.length - 1;
  const isHollow = (each: Line, i: number): boolean => numbersOf(each).length === rows && numbersOf(each)[i] === "0";
  const isQuery =
    others.length === 1 && (rows > 3 || (rows === 3 && others[0] !== "3")) && lines.slice(1).every(isHollow);
  return isQuery ? [rows, [size, ...others]] : [0, []];
}

/** A matrix with no row of names. Its size may stand above it, and then its names, one a line. */
export function readBareMatrix(given: Lines, draft: Draft): Lines | null {
  const [stated, others] = sizeAbove(given);
  const isName = ({ text }: Line): boolean => /^\p{L}[^,;\t]*$/u.test(text) && !/\s[-\d.]+\s/.test(text);
  const isListed = stated > 2 && given.length > 2 * stated && given.slice(1, stated + 1).every(isName);
  const lines = given.slice(isListed ? stated + 1 : Number(stated > 1));
  const cells = cellsFor(lines.at(0));
  const top = cells(lines.at(0));
  const named = !isCell(top[0]);
  const size =
    stated > 1
      ? stated
      : Math.min(top.length - Number(named), Math.max(withoutEmptyEnd(top).length - Number(named), lines.length));
  const left = lines.slice(size);
  const below = named || isListed ? [] : queryIn(left, size);
  // Where rows might be edges, only the whole text can show that they are a square.
  if (
    size < (named ? 3 : 2) ||
    lines.length < size ||
    (size <= 3 && !named && left.length > 0 && !(stated && below.length))
  )
    return null;
  if (/->|--|→/.test(lines.at(0).text) || top.length < size) return null;
  const table = [...lines.slice(0, size)].map(cells);
  const costs = table
    .map((row) => row.slice(Number(named)))
    .map((row) => (withoutEmptyEnd(row).length <= size ? row.slice(0, size) : row));
  const { matrix, edges } = shapesOf(costs);
  const counts = given.at(0).text.includes(" ") && others.length === 0 && stated > 1 && size <= 3;
  // Rows of successors may all have one width, but hardly an empty diagonal.
  const paired = costs.some((row, i) => !isNoEdge(row[i] ?? "")) && others.length === 0 && arePairedRows(lines);
  if (paired && left.length > 0 && below.length === 0) return null;
  const labels = {
    matrix: "a matrix of costs",
    pairs: paired && "a node, and then successors with their costs",
    edges: !named && (edges || counts || (size === 2 && !stated)) && "one edge a row",
  };
  const doubt = `The numbers could be a matrix or ${paired ? "rows of successors" : "a list of edges"}.`;
  if (!matrix || draft.choose(doubt, labels) !== "matrix") return null;
  const filled = costs.flat().filter((cell) => !isNoEdge(cell)).length;
  const countsEdges = others.length === 1 && [filled, filled / 2].includes(Number(others[0]));
  const query = [...(countsEdges ? [] : others), ...below];
  if (query.length > 2 || query.some((node) => Number(node) > size) || (query.length > 0 && (named || isListed)))
    return null;
  const bases = {
    "from-0": !query.includes(String(size)) && "nodes numbered from 0",
    "from-1": query.length > 0 && !query.includes("0") && "nodes numbered from 1",
  };
  const base =
    bases["from-0"] || bases["from-1"] ? draft.choose("The matrix does not name its nodes.", bases) : "from-0";
  const names = table.map((row, i) =>
    isListed ? given.at(i + 1).text : named ? row[0].replace(/:$/, "") : String(base === "from-1" ? i + 1 : i),
  );
  const rows = names.map((name, i) => ({ line: lines.at(i).line, name, cells: costs[i] }));
  addMatrix(names, rows, lines.at(0).line, draft);
  if (!named && !isListed) draft.notes.push(base === "from-0" ? UNNAMED : UNNAMED.replace("0", "1"));
  addEnds(query, (below.length > 0 ? left : given).at(0).line, draft);
  return below.length > 0 ? left.slice(0, 0) : left;
}
