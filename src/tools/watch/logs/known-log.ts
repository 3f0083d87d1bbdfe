// A log of one of the judge's problems, held to that problem's rules.
import { oneOf } from "../../../text/checks.ts";
import { InputError } from "../../../text/input-error.ts";
import { readCallLine } from "../call-line.ts";
import { reportOnEvents } from "../events.ts";
import { expectedAnswer } from "../known/costs.ts";
import type { Overrides, Report } from "../report.ts";
import type { Value, WatchCase, Watched, WatchProblem } from "../types.ts";
import { rebuildEvents } from "../watch.ts";
import type { PrintedLog } from "./read-log.ts";

interface Known {
  readonly example: string;
  fits(args: readonly Value[]): boolean;
  load(): Promise<{ readonly default: WatchProblem }>;
}

const isList = (value: Value, test: (item: Value) => boolean, length?: number): value is readonly Value[] =>
  Array.isArray(value) && value.length === (length ?? value.length) && value.every(test);
const isWithin = (value: Value, least: number, most: number): boolean =>
  Number.isInteger(value) && Number(value) >= least && Number(value) <= most;
const isText = (value: Value, form: RegExp): boolean => typeof value === "string" && form.test(value);
const isCode = (value: Value): boolean => isText(value, /^\d{4}$/);
const MOST_NODES = 10_000;

export const KNOWN = {
  tiles: {
    example: "board = [[4,1,2],[5,0,3]]",
    fits: ([board]) =>
      isList(board, (row) => isList(row, Number.isInteger, 3), 2) && board.flat().sort().join("") === "012345",
    load: () => import("../../practice/tiles/watch.ts"),
  },
  lock: {
    example: 'deadends = ["0100"], target = "0110"',
    fits: ([deadends, target]) => isList(deadends, isCode) && isCode(target),
    load: () => import("../../practice/lock/watch.ts"),
  },
  words: {
    example: 'beginWord = "cat", endWord = "dog", wordList = ["cot","cog","dog"]',
    fits: ([first, last, list]) =>
      Array.isArray(list) &&
      [first, last, ...list].every((word) => isText(word, /^[a-z]+$/i) && word.length === String(first).length),
    load: () => import("../../practice/words/watch.ts"),
  },
  grid: {
    example: "grid = [[0,1],[1,0]]",
    fits: ([rows]) =>
      Array.isArray(rows) &&
      rows.length > 0 &&
      isList(rows, (row) => isList(row, (cell) => isWithin(cell, 0, 1), rows.length)),
    load: () => import("../../practice/grid/watch.ts"),
  },
  graph: {
    example: "times = [[1,3,9],[1,2,2],[2,3,3]], n = 3, k = 1",
    fits: ([times, n, k]) =>
      isWithin(n, 1, MOST_NODES) &&
      isWithin(k, 1, Number(n)) &&
      isList(
        times,
        (link) =>
          isList(link, (part) => isWithin(part, 0, Infinity), 3) &&
          link.slice(0, 2).every((node) => isWithin(node, 1, Number(n))),
      ),
    load: () => import("../../practice/graph/watch.ts"),
  },
} satisfies Record<string, Known>;

export type KnownName = keyof typeof KNOWN;

export const knownName = (name: string): KnownName => oneOf("problem", name, Object.keys(KNOWN) as KnownName[]);

const NO_STEP =
  "No first wrong step is named, as this log cannot be read for certain by the problem’s rules. A larger, lopsided case may settle it.";

export interface KnownLog {
  readonly task: WatchCase;
  readonly watched: Watched;
  /** The same log, read as any other would be. */
  readonly report: Report;
}

/** `call` gives the case. The program's answer is the number that ends its other output. */
export async function watchKnownLog(
  log: PrintedLog,
  name: KnownName,
  call: string,
  overrides?: Overrides,
): Promise<KnownLog> {
  const { example, fits, load }: Known = KNOWN[name];
  const args = call.trim() ? readCallLine(call).values : [];
  if (!fits(args)) throw new InputError(`Give the case that the log is of in the call line, as in ${example}`);
  if (log.cut) throw new InputError("This log is too long to hold to the problem’s rules. Try a smaller case.");
  const answer = /(-?\d+)\.?\s*$/.exec(log.output.trimEnd().slice(-100))?.[1];
  if (answer === undefined)
    throw new InputError("The log does not end with your answer. Have your program print it last, as a number.");
  const { default: rules } = await load();
  const task = rules.watchCase(args);
  const report = reportOnEvents(log.events, { input: call, output: log.output, overrides });
  const watched = rebuildEvents(rules, args, log.events, Number(answer));
  const right = Number(answer) === expectedAnswer(task);
  const unread = watched.kind === "refusal" && !right ? [watched.wrong?.sentence ?? NO_STEP] : [];
  return { task, watched, report: { ...report, right, notes: [...unread, ...log.notes, ...report.notes] } };
}
