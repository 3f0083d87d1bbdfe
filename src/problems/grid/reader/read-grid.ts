import { oneOf } from "../../../text/checks.ts";
import { InputError } from "../../../text/input-error.ts";
import { checkInputSize } from "../../../text/input-size.ts";
import { type Grid, type Movement, type Point, USUAL_MOVEMENT } from "../rules/grid.ts";
import { bracketedRows, isBracketed } from "./brackets.ts";
import { isCompact, readCompact } from "./compact.ts";
import type { Draft, Reading } from "./draft.ts";
import { findEnd } from "./ends.ts";
import { isMovingAi, readMovingAi } from "./moving-ai.ts";
import { linesOf, rowsOf } from "./rows.ts";
import { isScenarios } from "./scenarios.ts";
import { readSymbols } from "./symbols.ts";

export interface ReadGridOptions {
  /** Answers to questions about the text, with commas between. */
  readonly reading?: string;
  /** As `[x, y]` or `"x,y"`: the column and the row, from 0 at the top left. */
  readonly from?: Point | string;
  readonly to?: Point | string;
  /** The symbol that stands for a wall, or `none` if every number is a cost. */
  readonly wall?: string | number;
  readonly neighbours?: Movement["neighbours"] | string;
  readonly diagonal?: Movement["diagonal"] | string | number;
  readonly corners?: Movement["corners"] | string;
}

export interface ReadGrid extends Grid {
  readonly reading: Reading;
}

const OPTIONS = ["from", "to", "wall", "neighbours", "diagonal", "corners", "reading"];

/** An empty field of a form says nothing. */
const said = (value: unknown): string | undefined => String(value ?? "").trim() || undefined;

function movementOf(options: ReadGridOptions, usual: Movement): Movement {
  const neighbours = oneOf("number of neighbours", said(options.neighbours) ?? String(usual.neighbours), ["4", "8"]);
  return {
    neighbours: neighbours === "4" ? 4 : 8,
    diagonal: oneOf("length of a diagonal", said(options.diagonal) ?? usual.diagonal, ["sqrt2", "1"]),
    corners: oneOf("rule for corners", said(options.corners) ?? usual.corners, ["avoid", "cut", "squeeze"]),
  };
}

/** What Markdown and Excel put round a text. The lines are left empty, so that the others keep their numbers. */
const WRAPPING = /^(```\w*|sep=.)[ \t]*$/gm;

/** The first line decides the form. */
function draftOf(text: string, wall?: string): Draft {
  if (!/[^\s,;]/.test(text)) throw new InputError("The map is empty.");
  if (isCompact(text)) return readCompact(text);
  if (isScenarios(text)) throw new InputError("These are scenarios. Give the map that they are for first.");
  if (isMovingAi(text)) return readMovingAi(linesOf(text));
  if (isBracketed(text)) return readSymbols(bracketedRows(text.replace(/\r\n?/g, "\n")), wall);
  // On one line, as in a tag or a flag, slashes part the rows.
  return readSymbols(rowsOf(linesOf(/[\r\n]/.test(text.trim()) ? text : text.replaceAll("/", "\n"))), wall);
}

/** Reads a maze, a matrix, a Berkeley layout or a Moving AI map. Throws an InputError that names any fault's place. */
export function readGrid(text: string, options: ReadGridOptions = {}): ReadGrid {
  if (typeof text !== "string") throw new InputError("The map must be text.");
  for (const name in options) oneOf("option", name, OPTIONS);
  checkInputSize(text.length);
  const draft = draftOf(text.replace(/^\uFEFF/, "").replace(WRAPPING, ""), said(options.wall));
  const { terrain, form, walls, wallChoices } = draft;
  const [start, goal] = [findEnd(draft, "start", options.from), findEnd(draft, "goal", options.to)];
  const notes = [start.note, goal.note].filter((note) => note !== undefined);
  return {
    ...terrain,
    ...movementOf(options, { ...USUAL_MOVEMENT, ...draft.movement }),
    start: start.cell,
    goal: goal.cell,
    reading: { form, walls, wallChoices, notes },
  };
}
