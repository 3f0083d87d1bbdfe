// A judge's input: `n m`, then m edges between numbered nodes. A source and a target may stand before or after them.
import { counted } from "../../../../../text/words.ts";
import type { Draft } from "../../draft.ts";
import { GraphError } from "../../fault.ts";
import type { Lines } from "../../lines.ts";
import { addNumbered, miscounted } from "../../numbered.ts";
import { NUMBER } from "../../words.ts";
import { holds, type Layout, layoutOf, numbersOf, rangeOf, shortLayoutOf } from "./layouts.ts";
import { rareLayoutOf } from "./rare-layouts.ts";

const ROW = new RegExp(String.raw`^\s*${NUMBER}(?:(?:[ \t]+${NUMBER})*|(?:, ?${NUMBER})*)$`);

/** `n m` above rows that all have costs can be nothing but a header, so it has to be true. */
function checkHeader(lines: Lines, widths: Uint8Array, draft: Draft): void {
  const top = widths[0] === 1 && widths[1] === 1 ? 2 : 1;
  const [line, [nodes, count]] = [lines.at(0).line, [...lines.slice(0, top)].flatMap(numbersOf).map(Number)];
  const edges = lines.filter((_, i) => i >= top && widths[i] === 3);
  if (widths[0] === 1 && widths[1] > 1) {
    throw new GraphError(
      line,
      "This may count test cases, but they do not add up. Give one graph, as n m and then m edges.",
    );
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

/** Under a lone number of nodes, a first edge may happen to count the rest. */
function orFirstEdge(layout: Layout | null, lines: Lines, widths: Uint8Array, draft: Draft): Layout | null {
  if (!layout || widths[0] !== 1 || widths.subarray(1).some((width) => width !== widths[1])) return layout;
  if (!holds(Number(lines.at(0).text), rangeOf(lines.slice(1)))) return layout;
  const labels = { edge: "an edge", header: "the rest of the header" };
  const doubt = `Line ${lines.at(1).line} could be a header, since it counts the lines below it.`;
  return draft.choose(doubt, labels) === "header" ? layout : shortLayoutOf(lines, widths);
}

export function readJudgeInput(given: Lines, draft: Draft): Lines | null {
  if (given.length < 2 || !given.every(({ text }) => ROW.test(text))) return null;
  const ending = /^(-1( -1)*|0( 0)+)$/.test(given.at(given.length - 1).text) ? 1 : 0;
  const widths = new Uint8Array(given.length).map((_, i) => Math.min(9, numbersOf(given.at(i)).length));
  const [lines, own] = [given.slice(0, given.length - ending), widths.subarray(0, given.length - ending)];
  const layout =
    (ending ? layoutOf(lines, own) : null) ??
    orFirstEdge(layoutOf(given, widths), given, widths, draft) ??
    rareLayoutOf(lines, own, draft) ??
    shortLayoutOf(lines, own);
  if (!layout) checkHeader(given, widths, draft);
  if (!layout || !isMeant(layout, widths, draft)) return null;
  const { line, nodes, edges, ends, otherQueries, positions = [] } = layout;
  if (nodes !== undefined) {
    const [least, most] = rangeOf(edges);
    const isZeroPlaced = layout.positions !== undefined && numbersOf(layout.positions.at(0)).at(-3) === "0";
    addNumbered(nodes, least === 0 || ends.includes("0") || isZeroPlaced, most === nodes, line, draft);
  }
  for (const [i, each] of [...positions].entries()) {
    const [y, x, name = draft.names[i]] = numbersOf(each).reverse();
    draft.position(name, x, y, each.line);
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
