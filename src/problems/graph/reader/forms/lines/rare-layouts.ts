// Layouts that are tried when no usual one fits. Each must account for every number, and if several do, that is asked.
import type { Draft } from "../../draft.ts";
import type { Lines } from "../../lines.ts";
import { type Layout, layoutWith, numbersOf } from "./layouts.ts";

const MOST_CASES_OFFERED = 10;

interface Candidate {
  /** What picks it, and what follows "read it as". */
  readonly word: string;
  readonly label: string;
  readonly layout: Omit<Layout, "line"> | null;
  readonly line?: number;
}

/** A header that is not `n m` must be borne out by the edges, or it could be `n m` above edges of which some were lost. */
function ifAllNamed(layout: Candidate["layout"]): Candidate["layout"] {
  const named = new Set<string>();
  for (const each of layout?.edges ?? []) for (const name of numbersOf(each).slice(0, 2)) named.add(name);
  return named.size === layout?.nodes ? layout : null;
}

/** The header's numbers, on one line or two, in another order or with another meaning. */
function otherHeaders(lines: Lines, widths: Uint8Array): Candidate[] {
  const top = widths[0] === 1 && widths[1] === 1 ? 2 : 1;
  const [first, second, ...ends] = [...lines.slice(0, top)].flatMap(numbersOf);
  // Without costs below it, a header would pass for an edge.
  if (second === undefined || widths[top] !== 3) return [];
  const read = (...header: string[]): Candidate["layout"] => ifAllNamed(layoutWith(header, top, lines, widths));
  const [above, rows] = [String(Number(first) + 1), String(widths.lastIndexOf(3) + 1 - top)];
  // Too few edges to join n nodes, so the number is no count of them.
  const isSource = ends.length === 0 && Number(second) < Number(first) - 1;
  // Nobody miscounts many edges as 0 or 1, so the edges need not bear this out.
  const sourced = isSource ? layoutWith([first, rows, second], top, lines, widths) : null;
  const isFirstNode = Number(second) <= 1 && Number(rows) > 4;
  const highest = read(above, second, ...ends);
  return [
    { word: "edges-first", label: "the number of edges, and then of nodes", layout: read(second, first, ...ends) },
    {
      word: "last-node",
      label: "the last node, and then the number of edges",
      layout: highest?.edges.some((each) => numbersOf(each).slice(0, 2).includes("0")) ? highest : null,
    },
    {
      word: "source",
      label: "the number of nodes, and then a node",
      layout: isFirstNode ? sourced : ifAllNamed(sourced),
    },
  ];
}

/** A row for each node, as `x y` or `node x y`, comes before the edges. Their count is in the header, or just above them. */
function withPositions(lines: Lines, widths: Uint8Array): Candidate[] {
  const [nodes, ...rest] = numbersOf(lines.at(0));
  const end = Number(nodes) + 1;
  if (!Number.isInteger(end) || end < 3 || end >= lines.length) return [];
  // Three numbers where the count should be are one more edge.
  if (rest.length === 0 && widths[end] > 2) return [];
  const [positions, width] = [lines.slice(1, end), widths[1]];
  const first = Number(numbersOf(positions.at(0))[0]);
  const isRow = (words: string[], i: number): boolean =>
    words.length === width && (width === 2 || (width === 3 && first <= 1 && Number(words[0]) === first + i));
  if (!positions.every((each, i) => isRow(numbersOf(each), i))) return [];
  const [header, top] = rest.length > 0 ? [rest, end] : [numbersOf(lines.at(end)), end + 1];
  // Pairs above pairs are as likely to be edges above queries.
  const layout = width === 2 && widths[top] === 2 ? null : layoutWith([nodes, ...header], top, lines, widths);
  return [{ word: "positions", label: "positions, and then edges", layout: layout && { ...layout, positions } }];
}

/** Under their count stand several graphs, each as `n m`, m edges, and the same number of lines for its ends. */
function testCases(lines: Lines, widths: Uint8Array): Candidate[] {
  const count = widths[0] === 1 ? Number(lines.at(0).text) : 0;
  for (const tail of count > 1 ? [0, 1, 2] : []) {
    const cases: Candidate[] = [];
    let at = 1;
    while (at < lines.length && cases.length < count) {
      const [{ line }, header] = [lines.at(at), numbersOf(lines.at(at))];
      const end = at + 1 + Number(header[1]) + tail;
      const layout = end <= lines.length && layoutWith(header, 1, lines.slice(at, end), widths.subarray(at, end));
      if (!layout) break;
      const place = cases.length + 1;
      cases.push({ word: `case-${place}`, label: `test case ${place}, on line ${line}`, layout, line });
      at = end;
    }
    if (at === lines.length && cases.length === count) return cases;
  }
  return [];
}

export function rareLayoutOf(lines: Lines, widths: Uint8Array, draft: Draft): Layout | null {
  const cases = testCases(lines, widths);
  const others = [...withPositions(lines, widths), ...otherHeaders(lines, widths)].filter(({ layout }) => layout);
  const fair = [...cases.slice(0, MOST_CASES_OFFERED), ...others];
  if (fair.length === 0) return null;
  const { line } = lines.at(0);
  const doubt = cases.length > 0 ? `The text holds ${cases.length} test cases.` : `Line ${line} fits several layouts.`;
  const word = draft.choose(doubt, Object.fromEntries(fair.map(({ word, label }) => [word, label])));
  const chosen = fair.find((each) => each.word === word) as Candidate;
  return { line: chosen.line ?? line, ...(chosen.layout as Omit<Layout, "line">) };
}
