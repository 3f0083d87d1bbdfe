// Lines that give nodes their estimates or positions.
import { cellsOf } from "../../cells.ts";
import type { Draft } from "../../draft.ts";
import { labelOf } from "../../labels.ts";
import type { Lines } from "../../lines.ts";
import { isNumber, type Line, match, NUMBER, notUnderstood, split, unquote } from "../../words.ts";

const VALUE = `"?(?:${NUMBER}|\\d+,\\d+|inf|infinity|∞)"?`;
const ESTIMATE = new RegExp(`^(.*?[^\\s:=,;])(?:\\s*[:=;]\\s*|\\s*,\\s*|\\s+)(${VALUE}|\\cA+)$`, "di");
const CALLED = new RegExp(`^h ?\\((.+)\\)\\s*[:=]?\\s*(${VALUE})$`, "di");
const POSITION = new RegExp(`^(.*?[^\\s:=,;])[\\s:=,;]+\\(?(${NUMBER})[\\s,;]+(${NUMBER})\\)?$`, "d");
/** Between two estimates on one line: after a number, and before a name. */
const BETWEEN = /(?<=[\s:=]\d[\d.]{0,20})(?:\s*[,;]\s*(?=[^\d\s"][^,;]*[\s:=][-\d])|\s+(?=h ?\(|[^\s:=]+\s*[:=]))/;
/** Longer than any name with its numbers, and short enough for the patterns above to be quick. */
const LONGEST = 300;

/** A row of Markdown loses its bars, and any row its empty cells at the end. */
const withoutEdges = (text: string): string =>
  (text[0] === "|" ? text.slice(1).replaceAll("|", ";") : text).replace(/(?<![\s,;])[\s,;]+$/, "").trim();

/** Whether it begins `h(A) = 5` or `A = 5`, which can be nothing but an estimate. */
export const statesEstimate = (text: string): boolean => /^(h ?\([^)]+\)\s*[:=]?|[^\s:=>,-]+\s*=)\s*[-\d.]/.test(text);

/** `node,h` or `State Heuristic` */
export function isEstimatesHeader(text: string): boolean {
  const [first, ...rest] = split(withoutEdges(text), /[\s,;]+/).map(unquote);
  return (
    labelOf(first) === "nodes" && (labelOf(rest.join("")) === "estimates" || labelOf(rest[0] ?? "") === "estimates")
  );
}

/** Reads a table with the names in one row and their estimates in the next. False if the lines are no such table. */
export function readEstimateRows(lines: Lines, draft: Draft): boolean {
  if (lines.length !== 2) return false;
  const [names, values] = [...lines].map(({ text }) => cellsOf(text).filter(Boolean));
  const labelled = labelOf(values[0] ?? "") === "estimates";
  if (labelled) values.shift();
  if (labelled && names.length === values.length + 1) names.shift();
  // `A 5` over `2 3` or `h 3` is two nodes, each with its estimate.
  const isDoubtful = names.length < 2 || (!labelled && isNumber(names[names.length - 1]));
  if (isDoubtful || names.length !== values.length || !values.every(isNumber)) return false;
  for (const [i, name] of names.entries()) draft.estimate(name, values[i], lines.at(1).line);
  return true;
}

export function readValues({ line, text }: Line, role: "estimates" | "positions", draft: Draft): void {
  const trimmed = withoutEdges(text);
  if (role === "positions") {
    const parts = trimmed.length < LONGEST && match(trimmed, POSITION);
    if (parts) draft.position(unquote(parts[0]), parts[1], parts[2], line);
    else if (!/^\w+\W+x\W+y\W*$/i.test(trimmed)) throw notUnderstood({ line, text }, "A position is like A 10 20.");
    return;
  }
  const several = trimmed[0] !== '"' && /[:=].*[:=]|\d\s*[,;]\s*\D/.test(trimmed);
  for (const piece of several ? split(trimmed, BETWEEN) : [trimmed]) {
    const parts = piece.length < LONGEST && (match(piece, CALLED) ?? match(piece, ESTIMATE));
    if (parts) draft.estimate(unquote(parts[0]), unquote(parts[1]), line);
    else if (!isEstimatesHeader(text)) throw notUnderstood({ line, text }, "An estimate is like A 5 or A: 5.");
  }
}
