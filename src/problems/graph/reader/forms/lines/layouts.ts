// The usual layouts of a judge's input. Each accounts for every number, or gives null.
import { counted } from "../../../../../text/words.ts";
import { GraphError } from "../../fault.ts";
import type { Lines } from "../../lines.ts";
import type { Line } from "../../words.ts";

const MOST_HEADER_LINES = 5;

export const numbersOf = ({ text }: Line): string[] => text.trim().split(/[\s,]+/);
export const isWhole = (text: string): boolean => /^\d+$/.test(text);

export interface Layout {
  /** The line that has the counts. */
  readonly line: number;
  readonly nodes?: number;
  readonly edges: Lines;
  /** A start and a goal, or one of them, or neither. */
  readonly ends: readonly string[];
  /** How many later pairs of a start and a goal there are. */
  readonly otherQueries: number;
  /** A row for each node, which ends in its x and y. */
  readonly positions?: Lines;
}

/** The lowest and highest node of these edges. They are NaN unless all are whole numbers. */
export function rangeOf(edges: Lines): [least: number, most: number] {
  let [least, most] = [Infinity, 0];
  for (const each of edges) {
    const [from, to] = numbersOf(each).map((text) => (isWhole(text) ? Number(text) : Number.NaN));
    [least, most] = [Math.min(least, from, to), Math.max(most, from, to)];
  }
  return [least, most];
}

export const holds = (count: number, [least, most]: readonly number[]): boolean =>
  most < count || (most === count && least > 0);

/** What follows the counts, and what follows the edges: the ends themselves, or a number of queries and the queries. */
export function endsOf(extras: string[], tail: Lines): Pick<Layout, "ends" | "otherQueries"> | null {
  const direct = tail.length > 2 ? null : [...extras, ...[...tail].flatMap(numbersOf)];
  if (direct && direct.length <= 2) return { ends: direct, otherQueries: 0 };
  const ownLine = numbersOf(tail.at(0)).length === 1 && extras.length === 0;
  const [[count, source], queries] = ownLine ? [numbersOf(tail.at(0)), tail.slice(1)] : [extras, tail];
  const width = source === undefined ? 2 : 1;
  if (extras.length > 2 || Number(count) !== queries.length) return null;
  if (!queries.every((each) => numbersOf(each).length === width)) return null;
  return { ends: [source ?? [], numbersOf(queries.at(0))].flat(), otherQueries: queries.length - 1 };
}

/** The orders that a header's numbers come in, as places of n, m, the start and the goal. */
const ORDERS = [
  [0, 1, 2, 3],
  [0, 3, 1, 2],
  [2, 3, 0, 1],
];

/** The layout in which `top` lines come before the edges, if these numbers are true of it. */
export function layoutWith(
  header: string[],
  top: number,
  lines: Lines,
  widths: Uint8Array,
): Omit<Layout, "line"> | null {
  const [nodes, count = "", ...extras] = header;
  const [end, width] = [top + Number(count), widths[top]];
  if (![nodes, count, ...extras].every(isWhole) || end > lines.length || end === top) return null;
  if (width < 2 || width > 3 || widths.subarray(top, end).some((each) => each !== width)) return null;
  if (width === 2 && widths[end] === 3) return null;
  const [edges, found] = [lines.slice(top, end), endsOf(extras, lines.slice(end))];
  if (!found?.ends.every((name) => isWhole(name) && Number(name) <= Number(nodes))) return null;
  return holds(Number(nodes), rangeOf(edges)) ? { nodes: Number(nodes), edges, ...found } : null;
}

/** The layout whose header is true of the lines. A first line of 1 may be the number of test cases. */
export function layoutOf(lines: Lines, widths: Uint8Array): Layout | null {
  for (const order of ORDERS) {
    for (let top = 1; top <= Math.min(MOST_HEADER_LINES, lines.length); top++) {
      for (const skipped of lines.at(0).text === "1" && top > 1 ? [0, 1] : [0]) {
        const header = [...lines.slice(skipped, top)].flatMap(numbersOf);
        // The rarer orders need costs below them, or two edges would pass for a header.
        if (order !== ORDERS[0] && (header.length !== 4 || widths[top] !== 3)) continue;
        const found = layoutWith(
          header.length === 4 ? order.map((place) => header[place]) : header,
          top,
          lines,
          widths,
        );
        if (found) return { line: lines.at(skipped).line, ...found };
      }
    }
  }
  return null;
}

/** One number above the edges counts the nodes or the edges. With none, only a last line can be a query. */
export function shortLayoutOf(lines: Lines, widths: Uint8Array): Layout | null {
  const [top, width] = widths[0] === 1 ? [1, widths[1]] : [0, widths[0]];
  const end = widths.lastIndexOf(width) + 1;
  if (!(width === 3 || (width === 2 && top)) || widths.subarray(top, end).some((each) => each !== width)) return null;
  const [edges, found, { line, text }] = [lines.slice(top, end), endsOf([], lines.slice(end)), lines.at(0)];
  if (!found || (!top && end === lines.length) || !found.ends.every(isWhole)) return null;
  const range = rangeOf(edges);
  if (top && holds(Number(text), range) && (Number(text) !== edges.length || Number(text) <= range[1] + 1)) {
    return { line, nodes: Number(text), edges, ...found };
  }
  if (top && Number(text) !== edges.length) {
    throw new GraphError(line, `${text} counts neither the nodes nor the ${counted(edges.length, "edge")} below it.`);
  }
  return found.ends.every((name) => Number(name) <= range[1]) ? { line: top && line, edges, ...found } : null;
}
