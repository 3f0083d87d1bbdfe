// A judge's input: `n m`, then m edges between numbered nodes. A source and a target may stand before or after them.
import { counted } from "../../../../../text/words.ts";
import type { Draft } from "../../draft.ts";
import { GraphError } from "../../fault.ts";
import type { Lines } from "../../lines.ts";
import { addNumbered, miscounted } from "../../numbered.ts";
import { type Line, NUMBER } from "../../words.ts";

const ROW = new RegExp(String.raw`^\s*${NUMBER}(?:(?:[ \t]+${NUMBER})*|(?:, ?${NUMBER})*)$`);
const MOST_HEADER_LINES = 5;

export const numbersOf = ({ text }: Line): string[] => text.trim().split(/[\s,]+/);
const isWhole = (text: string): boolean => /^\d+$/.test(text);

interface Layout {
  /** The line that has the counts. */
  readonly line: number;
  readonly nodes?: number;
  readonly edges: Lines;
  /** A start and a goal, or one of them, or neither. */
  readonly ends: readonly string[];
  /** How many later pairs of a start and a goal there are. */
  readonly otherQueries: number;
}

/** The lowest and highest node of these edges. They are NaN unless all are whole numbers. */
function rangeOf(edges: Lines): [least: number, most: number] {
  let [least, most] = [Infinity, 0];
  for (const each of edges) {
    const [from, to] = numbersOf(each).map((text) => (isWhole(text) ? Number(text) : Number.NaN));
    [least, most] = [Math.min(least, from, to), Math.max(most, from, to)];
  }
  return [least, most];
}

const holds = (count: number, [least, most]: readonly number[]): boolean =>
  most < count || (most === count && least > 0);

/** What follows the counts, and what follows the edges: the ends themselves, or a number of queries and the queries. */
function endsOf(extras: string[], tail: Lines): Pick<Layout, "ends" | "otherQueries"> | null {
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
function layoutWith(header: string[], top: number, lines: Lines, widths: Uint8Array): Omit<Layout, "line"> | null {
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
function layoutOf(lines: Lines, widths: Uint8Array): Layout | null {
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

/** `m n`. Every node must be named, or this could be `n m` above edges of which some were lost. */
function turnedLayoutOf(lines: Lines, widths: Uint8Array): Layout | null {
  const found = widths[0] === 2 && widths[1] === 3 && layoutWith(numbersOf(lines.at(0)).reverse(), 1, lines, widths);
  if (!found) return null;
  const named = new Set([...found.edges].flatMap((each) => numbersOf(each).slice(0, 2)));
  return named.size === found.nodes ? { line: lines.at(0).line, ...found } : null;
}

/** One number above the edges counts the nodes or the edges. With none, only a last line can be a query. */
function shortLayoutOf(lines: Lines, widths: Uint8Array): Layout | null {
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

/** `n m` above rows that all have costs can be nothing but a header, so it has to be true. */
function checkHeader(lines: Lines, widths: Uint8Array, draft: Draft): void {
  const top = widths[0] === 1 && widths[1] === 1 ? 2 : 1;
  const [line, [nodes, count]] = [lines.at(0).line, [...lines.slice(0, top)].flatMap(numbersOf).map(Number)];
  const edges = lines.filter((_, i) => i >= top && widths[i] === 3);
  if (widths[0] === 1 && widths[1] > 1) {
    throw new GraphError(line, "This may count test cases. Give one graph, as n m and then m edges.");
  }
  if (widths[0] !== 3 && count !== undefined && edges.length > 0 && widths.subarray(top).every((width) => width <= 3)) {
    if (count !== edges.length) throw miscounted(line, count, edges.length, "edge");
    const [least, most] = rangeOf(edges);
    const reason = holds(nodes, [least, most])
      ? "Beside the counts and the edges, give only a start and a goal, which must be nodes."
      : `This line counts ${counted(nodes, "node")}, but the edges name nodes from ${least} to ${most}.`;
    throw new GraphError(line, reason);
  }
  const odd = widths.findIndex((width, i) => width > 3 || (width === 1 && i < 3 && widths[i + 1] > 1));
  if (odd >= 0) {
    const reason = `This row has ${counted(numbersOf(lines.at(odd)).length, "number")}. An edge has 2 or 3, and a matrix as many as it has rows.`;
    throw new GraphError(lines.at(odd).line, reason);
  }
  const below = lines.length - 1;
  if (below < 2 || Math.abs(count - below) > 2 || !holds(nodes, rangeOf(lines.slice(1)))) return;
  // An m that is over n can be no node.
  if (count > nodes && below > 3) throw miscounted(line, count, below, "edge");
  draft.notes.push(`Line ${line} was read as an edge. As a header it would be wrong, since ${below} lines follow.`);
}

/** Tells the draft of a start and a goal that stand beside the graph with no label. */
export function addEnds(ends: readonly string[], line: number, draft: Draft): void {
  const [[first, second], { names, asked }] = [ends, draft];
  if (first === undefined) return;
  const labels = { start: `the start`, goal: first !== names[0] && !asked.to && "the goal" };
  const role = second ? "start" : draft.choose(`The number ${first} stands alone beside the graph.`, labels);
  draft.end(`${role}s`, first, line);
  if (second) draft.end("goals", second, line);
  if (asked.from && asked.to)
    draft.notes.push(`The text's own ${second ? "start and goal were" : `${role} was`} not used.`);
  else draft.notes.push(`The text gives ${first} as the ${role}${second ? `, and ${second} as the goal` : ""}.`);
}

/** Whether lines that would pass for edges are what the layout takes them for. */
function isMeant({ line, nodes = 0, edges, ends }: Layout, widths: Uint8Array, draft: Draft): boolean {
  if (line === 0 && ends.length === 2 && widths.at(-1) === 2) {
    const labels = { query: "the start and the goal", edge: "an edge that costs 1" };
    return draft.choose("The last line has two numbers, where the others have three.", labels) === "query";
  }
  // In `n m s`, an m that is over n can be no node.
  if (widths.some((width) => width !== 3) || edges.length > nodes) return true;
  const labels = { header: "the numbers of nodes and edges, and a node", edge: "an edge" };
  return draft.choose(`Line ${line} could be a header, since it counts the lines below it.`, labels) === "header";
}

export function readJudgeInput(given: Lines, draft: Draft): Lines | null {
  if (given.length < 2 || !given.every(({ text }) => ROW.test(text))) return null;
  const ending = /^(-1( -1)*|0( 0)+)$/.test(given.at(given.length - 1).text) ? 1 : 0;
  const widths = new Uint8Array(given.length).map((_, i) => Math.min(9, numbersOf(given.at(i)).length));
  const [lines, own] = [given.slice(0, given.length - ending), widths.subarray(0, given.length - ending)];
  const layout =
    (ending ? layoutOf(lines, own) : null) ??
    layoutOf(given, widths) ??
    shortLayoutOf(lines, own) ??
    turnedLayoutOf(given, widths);
  if (!layout) checkHeader(given, widths, draft);
  if (!layout || !isMeant(layout, widths, draft)) return null;
  const { line, nodes, edges, ends, otherQueries } = layout;
  if (nodes !== undefined) {
    const [least, most] = rangeOf(edges);
    addNumbered(nodes, least === 0 || ends.includes("0"), most === nodes, line, draft);
  }
  for (const each of edges) {
    const [from, to, cost] = numbersOf(each);
    draft.link(from.replace(/^0+\B/, ""), to.replace(/^0+\B/, ""), cost, each.line);
  }
  if (line)
    draft.notes.push(
      `Line ${line} was read as a header, for ${counted(draft.names.length, "node")} and ${counted(edges.length, "edge")}.`,
    );
  addEnds(ends, line, draft);
  if (otherQueries > 0) draft.notes.push(`Only the first of ${otherQueries + 1} queries was used.`);
  return given.slice(0, 0);
}
