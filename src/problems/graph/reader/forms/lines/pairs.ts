// Edges between numbered nodes, all on one line: `(1,2) (2,3) (3,4)`, `1-2 2-3 3-4` or `1 2, 2 3, 3 4`.
import type { Draft } from "../../draft.ts";
import type { Lines } from "../../lines.ts";

/** A pair, and what parts it from the next. */
const SPELLINGS = [
  /\( *(\d+) *, *(\d+) *\)[,; ]*/gy,
  /(\d+)-(\d+)(?:[,; ]+|$)/gy,
  /(\d+),(\d+)(?:[; ]+|$)/gy,
  /(\d+) (\d+)(?:[,;] *|$)/gy,
];

export function readPairs(lines: Lines, draft: Draft): Lines | null {
  if (lines.length !== 1) return null;
  const { line, text } = lines.at(0);
  const spelling = SPELLINGS.find((each) => text.replace(each, "") === "");
  const pairs = spelling ? [...text.matchAll(spelling)] : [];
  if (pairs.length < 3) return null;
  const [[, nodes, count], ...rest] = pairs;
  const counts =
    Number(count) === rest.length && rest.every(([, from, to]) => Math.max(Number(from), Number(to)) <= Number(nodes));
  const labels = { edge: "an edge", header: counts && "the numbers of nodes and edges" };
  const hasHeader = draft.choose("The first pair could be a header, since it counts the others.", labels) === "header";
  for (const [, from, to] of hasHeader ? rest : pairs) draft.link(from, to, undefined, line);
  draft.notes.push(`Each pair of numbers ${hasHeader ? "after the first " : ""}was read as an edge that costs 1.`);
  return lines.slice(0, 0);
}
