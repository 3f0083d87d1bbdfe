// What a matrix means, whether it came as rows of text or from a program.
import { counted, quote } from "../../../text/words.ts";
import type { Draft } from "./draft.ts";
import { GraphError } from "./fault.ts";
import { isInfinite, isNumber } from "./words.ts";

export interface Row {
  readonly line: number;
  readonly name: string;
  readonly cells: readonly string[];
}

const isZero = (cell: string): boolean => /^0([.,]0*)?(e[-+]?0+)?$/i.test(cell);
const isGap = (cell: string): boolean =>
  /^(|[-–—._x]|none|null|nil|nan|false|[-−]1([.,]0*)?(e[-+]?0+)?)$/i.test(cell) || isInfinite(cell);
export const isNoEdge = (cell: string): boolean => isZero(cell) || isGap(cell);
export const isCell = (cell: string): boolean =>
  isNumber(cell.replace(",", ".")) || isGap(cell) || /^true$/i.test(cell);

export const UNNAMED = "The numbers were read as a matrix, with its nodes named from 0.";

/** The largest cost, if it is so round or so far above the rest that it may stand for no edge, and is said to. */
export function standInAmong(cells: Iterable<string | undefined>, draft: Draft): number | undefined {
  let [largest, next] = [0, 0];
  for (const cell of cells) {
    const cost = Number(cell);
    if (cost > largest) [largest, next] = [cost, largest];
    else if (cost < largest && cost > next) next = cost;
  }
  const round = /^(9{2,}|10{2,})$/.test(String(largest)) && largest > 2 * next && (next > 0 || largest >= 999);
  if (!round && (largest < 999 || largest < 100 * (next || 300))) return undefined;
  const labels = { "no-edge": `no edge where it has ${largest}`, "dear-edge": `edges that cost ${largest}` };
  return draft.choose(`The number ${largest} may stand for no edge.`, labels) === "no-edge" ? largest : undefined;
}

function checkShape(names: readonly string[], rows: readonly Row[], line: number): void {
  const [columns, seen] = [new Set(names), new Set<string>()];
  if (columns.size < names.length) throw new GraphError(line, "Two columns of the matrix have the same name.");
  for (const { line, name, cells } of rows) {
    if (!columns.has(name)) throw new GraphError(line, `The matrix has a row ${quote(name)}, but no such column.`);
    if (seen.has(name)) throw new GraphError(line, `The matrix has a second row for ${quote(name)}.`);
    if (cells.length !== names.length) {
      throw new GraphError(line, `This row has ${counted(cells.length, "cell")}, but there are ${names.length} nodes.`);
    }
    seen.add(name);
  }
  const missing = names.find((name) => !seen.has(name));
  if (missing !== undefined) throw new GraphError(line, `The matrix has no row for ${quote(missing)}.`);
}

/** A table of distances that is written as a triangle, with its other half as blanks. Other rows are left as they are. */
export function squared(rows: string[][]): string[][] {
  const size = rows.length;
  const blanks = (count: number): string[] => Array(count).fill("");
  if (size < 4 || !rows.every((cells) => cells.every(isCell))) return rows;
  const isLower =
    rows.every((cells, i) => cells.length === i) ||
    rows.every((cells, i) => cells.length === i + 1 && isNoEdge(cells[i]));
  if (isLower) return rows.map((cells) => [...cells, ...blanks(size - cells.length)]);
  const isUpper = rows.every((cells, i) => cells.length === size - i && isNoEdge(cells[0]));
  return isUpper ? rows.map((cells, i) => [...blanks(i), ...cells]) : rows;
}

/** Whether one half of a matrix is filled in and the other is not, as a table of two-way distances often is. */
function isHalfFilled(names: readonly string[], rows: readonly Row[]): boolean {
  const places = new Map(names.map((name, i) => [name, i]));
  const isAll = (side: number, passes: (cell: string) => boolean): boolean =>
    rows.every(({ name, cells }) => {
      const own = places.get(name) as number;
      return cells.every((cell, i) => Math.sign(i - own) !== side || passes(cell));
    });
  const isOnly = (side: number, isLeftOut: (cell: string) => boolean): boolean =>
    isAll(-side, isLeftOut) && isAll(side, (cell) => !isLeftOut(cell));
  return [-1, 1].some(
    (side) => (rows.length > 2 && isOnly(side, (cell) => cell === "")) || (rows.length > 3 && isOnly(side, isNoEdge)),
  );
}

/** Each row holds the costs from its node to those of the columns. */
export function addMatrix(names: readonly string[], rows: readonly Row[], line: number, draft: Draft): void {
  checkShape(names, rows, line);
  for (const name of names) draft.node(name, line);
  const between = rows.flatMap(({ name, cells }) => cells.filter((_, i) => names[i] !== name));
  const standIn = standInAmong(between, draft);
  const isMissing = (cell: string): boolean => isGap(cell) || Number(cell) === standIn;
  const labels = { "zero-none": "no edge where it has 0", "zero-free": "edges that cost nothing" };
  const free =
    between.some(isZero) &&
    between.some((cell) => cell !== "" && isMissing(cell)) &&
    draft.choose("The matrix has its own mark for no edge, and a 0 off its diagonal as well.", labels) === "zero-free";
  for (const { line, name, cells } of rows) {
    cells.forEach((cell, i) => {
      if (isMissing(cell) || (isZero(cell) && (!free || names[i] === name))) return;
      draft.link(name, names[i], /^true$/i.test(cell) ? "1" : cell, line);
    });
  }
  draft.meaning = isHalfFilled(names, rows) ? "unsaid" : "successors";
  draft.inListedOrder = true;
}

/** The fair readings of rows of numbers with no names. A small square could be edges, so its diagonal decides. */
export function shapesOf(rows: readonly (readonly string[])[]): { matrix: boolean; edges: boolean } {
  const square = rows.length > 1 && rows.every((cells) => cells.length === rows.length && cells.every(isCell));
  const hollow = square && rows.every((cells, i) => isNoEdge(cells[i]) || /^(9{2,}|10{2,})$/.test(cells[i]));
  const symmetric = square && rows.every((cells, i) => cells.every((cell, j) => cell === rows[j][i]));
  const edges = rows.every(({ length }) => length === 2 || length === 3);
  const loops = rows.some(([from, to]) => from === to);
  // Three edges make a symmetric square only by chance, as 1 2 3, 2 3 4, 3 4 5 do.
  const certain = hollow ? symmetric || rows.length > 2 : symmetric && loops;
  return { matrix: square && (!edges || hollow || loops), edges: edges && !certain };
}
