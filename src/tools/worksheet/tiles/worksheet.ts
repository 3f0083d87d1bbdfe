import { readBoards } from "../../../problems/tiles/reader/read-boards.ts";
import { readGoal } from "../../../problems/tiles/reader/read-goal.ts";
import { readScramble, type ScrambleFields } from "../../../problems/tiles/reader/read-scramble.ts";
import { type Board, formatBoard, type Shape, sameShape, shapeName } from "../../../problems/tiles/rules/board.ts";
import { goalBoard, isGoalName } from "../../../problems/tiles/rules/goals.ts";
import { unpackBoard } from "../../../problems/tiles/rules/packing.ts";
import { isSolvable } from "../../../problems/tiles/rules/parity.ts";
import { scramble } from "../../../problems/tiles/rules/scramble.ts";
import {
  effectiveSpec,
  readSpec,
  searchBoard,
  type TileSpec,
  whyNotShortest,
} from "../../../problems/tiles/search-spec.ts";
import type { FieldText } from "../../../scene/field.ts";
import type { Counts } from "../../../search/step.ts";
import { readWhole } from "../../../text/checks.ts";
import { InputError } from "../../../text/input-error.ts";
import { record } from "../../../trace/recorder.ts";
import { type StepRecord, stepRecord } from "../../../trace/step-record.ts";

export interface Exercise {
  readonly board: Board;
  /** As many steps as the table has rows for. */
  readonly steps: readonly StepRecord<Board>[];
  /** The board that the step after those takes, or null if the search ends within the table. */
  readonly next: Board | null;
  /** The whole search. Its moves are null if it found no path, and it has not ended if it met the budget. */
  readonly whole: Counts & { readonly steps: number; readonly moves: string | null; readonly ended: boolean };
  /** The fewest moves: -1 if the board is unsolvable, and null if they are not proved. */
  readonly fewest: number | null;
}

export interface Worksheet {
  readonly goal: Board;
  readonly spec: TileSpec;
  readonly rows: number;
  /** The command that prints the same boards, if they are seeded. */
  readonly command?: string;
  readonly exercises: readonly Exercise[];
}

/** A row of the table holds five boards, and must fit across a page. */
const LONGEST_SIDE = 4;
const MOST_BOARDS = 60;
const MOST_ROWS = 60;
const BUDGET = 200_000;

function workThrough(board: Board, goal: Board, spec: TileSpec, rows: number, distance?: number): Exercise {
  const trace = record(searchBoard(board, goal, spec), BUDGET);
  const stepAt = (t: number): StepRecord<Board> => stepRecord(trace, spec, t, (state) => unpackBoard(board, state));
  const moves = trace.outcome?.kind === "found" ? trace.outcome.actions.join("") : null;
  const proved = moves !== null && !whyNotShortest(spec) ? moves.length : null;
  return {
    board,
    steps: Array.from({ length: Math.min(rows, trace.length) }, (_, i) => stepAt(i + 1)),
    next: trace.length > rows ? stepAt(rows + 1).state : null,
    whole: { ...trace.counts(trace.length), steps: trace.length, moves, ended: trace.outcome?.kind !== "budget" },
    fewest: distance ?? (isSolvable(board, goal) ? proved : -1),
  };
}

interface Boards extends Pick<Worksheet, "goal" | "command"> {
  readonly boards: readonly Board[];
  readonly distance?: number;
}

function checkFit(shape: Shape): void {
  if (Math.max(shape.rows, shape.cols) <= LONGEST_SIDE) return;
  throw new InputError(`${shapeName(shape)} boards do not fit the table: each side must be ${LONGEST_SIDE} or less.`);
}

function seededBoards(fields: ScrambleFields): Boards {
  const request = readScramble(fields);
  const { goal, distance, seed } = request;
  checkFit(goal);
  const count = readWhole("number of boards", fields.count, 1, MOST_BOARDS);
  const goalFlag = isGoalName(fields.goal) ? fields.goal : formatBoard(goal, ",");
  const flags = `--size ${goal.rows}x${goal.cols} --goal ${goalFlag} --moves ${distance} --count ${count} --seed ${seed}`;
  return { goal, distance, command: `tilepath scramble ${flags}`, boards: scramble(request) };
}

function ownBoards({ board = "", goal = "" }: FieldText): Boards {
  const boards = readBoards(board).map((found) => found.board);
  const [first, other] = [boards[0], boards.find((each) => !sameShape(each, boards[0]))];
  if (other) throw new InputError(`The boards must be of one size, not ${shapeName(first)} and ${shapeName(other)}.`);
  checkFit(first);
  if (boards.length > MOST_BOARDS) throw new InputError(`A worksheet takes ${MOST_BOARDS} boards at most.`);
  return { goal: goalBoard(first, readGoal(goal, first)), boards };
}

/** Throws an InputError that names the field at fault. */
export function makeWorksheet(fields: FieldText): Worksheet {
  const rows = readWhole("number of table rows", fields.rows ?? "", 1, MOST_ROWS);
  const spec = effectiveSpec(readSpec(fields));
  const { goal, command, boards, distance } = fields.own ? ownBoards(fields) : seededBoards(fields as ScrambleFields);
  return {
    goal,
    spec,
    rows,
    command,
    exercises: boards.map((board) => workThrough(board, goal, spec, rows, distance)),
  };
}
