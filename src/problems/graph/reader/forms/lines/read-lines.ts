// Texts made of lines. Labels such as `start: S` are taken out first, and what is left is one of the forms below.
import { counted, quote } from "../../../../../text/words.ts";
import type { Draft, Role } from "../../draft.ts";
import { GraphError } from "../../fault.ts";
import { type Lines, linesOf } from "../../lines.ts";
import { readEdgeLines } from "./edge-lines.ts";
import { readJudgeInput } from "./judge-input.ts";
import { readLabelledLines } from "./labelled-lines.ts";
import { readBareMatrix, readTriangle } from "./matrix-rows.ts";
import { readNamedMatrix } from "./named-matrix.ts";
import { readPairs } from "./pairs.ts";
import { withoutNames, withoutSize, withoutTitles } from "./preamble.ts";
import { readSuccessorRows } from "./successor-rows.ts";
import { readTable } from "./table.ts";
import { readEstimateRows, readValues } from "./values.ts";

/** Each gives null if the lines are not of its form, and otherwise those that are no part of the graph. */
const FORMS: readonly ((lines: Lines, draft: Draft) => Lines | null)[] = [
  readPairs,
  readNamedMatrix,
  readTriangle,
  readBareMatrix,
  readSuccessorRows,
  readJudgeInput,
  readTable,
  readEdgeLines,
];

/** The text without these stretches, which are in order. Its lines keep their numbers. */
export function blanked(text: string, stretches: readonly (readonly [start: number, end: number])[]): string {
  const pieces = stretches.map(([start, end], i) => {
    const breaks = text.slice(start, end).replace(/[^\n]+/g, "");
    return text.slice(stretches[i - 1]?.[1] ?? 0, start) + (breaks || " ");
  });
  return pieces.join("") + text.slice(stretches.at(-1)?.[1] ?? 0);
}

export function readLines(text: string, draft: Draft, role: Role): void {
  const lines = linesOf(text);
  if (role === "estimates" && readEstimateRows(lines, draft)) return;
  const { rest: all, counts } = readLabelledLines(role === "graph" ? withoutTitles(lines, draft) : lines, role, draft);
  const rest = withoutSize(withoutNames(all, draft));
  let left = rest.length === 0 || draft.links.length > 0 ? rest : null;
  for (const read of FORMS) left ??= read(rest, draft);
  for (const each of left ?? []) {
    try {
      readValues(each, "estimates", draft);
    } catch (error) {
      if (!(error instanceof GraphError) || !error.reason.includes("not understood")) throw error;
      const advice = "Beside the graph, give only its start, goals and estimates.";
      throw new GraphError(each.line, `${quote(each.text.trim())} is not understood. ${advice}`);
    }
  }
  for (const { line, noun, count } of counts) {
    const found = (noun === "node" ? draft.names : draft.links).length;
    if (found !== count) draft.notes.push(`Line ${line} counts ${counted(count, noun)}, but the text has ${found}.`);
  }
}
