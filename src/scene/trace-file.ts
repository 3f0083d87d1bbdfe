import { csvFormatRow } from "d3-dsv";
import { uses } from "../search/algorithms.ts";
import type { Key } from "../search/problem.ts";
import type { SearchSpec } from "../search/spec.ts";
import { type StepRecord, stepRecord } from "../trace/step-record.ts";
import type { Trace } from "../trace/trace.ts";
import type { Searchable, TraceFileShape } from "./domain.ts";
import { doubtOf, SPEC_FIELDS } from "./spec.ts";

export type TraceFormat = "csv" | "json";

/** A recorded search, with all that decided it. */
export interface TracedSearch<Instance = unknown, State = unknown> {
  readonly domain: Searchable<Instance, State>;
  readonly instance: Instance;
  readonly spec: SearchSpec;
  readonly trace: Trace<State>;
}

/** The same, for a search whose rules are not to hand. */
export interface TracedSteps<State = unknown> extends Pick<TracedSearch<unknown, State>, "spec" | "trace"> {
  readonly shape: TraceFileShape;
  readonly doubt: string | null;
  key(state: State): Key;
}

const TYPES: Readonly<Record<TraceFormat, string>> = { csv: "text/csv", json: "application/json" };

/** A blob for each chunk takes the text off this thread's heap as it is made. */
export const traceBlob = (format: TraceFormat, chunks: Iterable<string>): Blob =>
  new Blob(
    Array.from(chunks, (chunk) => new Blob([chunk])),
    { type: TYPES[format] },
  );

const STEPS_PER_CHUNK = 500;

const LATER_COLUMNS = "from,g,h,f,bound,result,successors,expanded,generated,frontier,outcome";
const CSV_HEADERS = {
  1: `step,node,parent,board,move,${LATER_COLUMNS}`,
  2: `step,node,parent,state,action,depth,${LATER_COLUMNS}`,
};

/** A spreadsheet would run a cell that begins like a formula. */
const asText = (cell: string): string => (/^[=+\-@\t\r]/.test(cell) ? `'${cell}` : cell);

function inVersion1({ step, node, parent, state, action, depth: _, ...rest }: StepRecord<unknown>): object {
  const successors = rest.successors.map(({ action, fate, node, state, g, h, f }) => ({
    move: action,
    fate,
    node,
    board: state,
    g,
    h,
    f,
  }));
  return { step, node, parent, board: state, move: action, ...rest, successors };
}

function jsonOpening({ shape, doubt, spec, trace: { outcome } }: TracedSteps): string {
  const found = outcome?.kind === "found" ? outcome : null;
  // Version 1 knew only one kind of stack.
  const known = SPEC_FIELDS.filter((field) => shape.version > 1 || field !== "stack" || spec.stack !== "first");
  const fields = JSON.stringify({
    format: "tilepath-trace",
    version: shape.version,
    ...shape.instance,
    search: Object.fromEntries(
      known.filter((field) => uses(spec.algorithm, field)).map((field) => [field, spec[field]]),
    ),
    outcome: outcome?.kind ?? "unfinished",
    ...shape.path(found),
    optimal: found !== null && doubt === null,
  });
  return `${fields.slice(0, -1)},"steps":[`;
}

/** The trace as a file, a line for each step. It comes in chunks of whole lines, so it need never be one string. */
export function traceText(format: TraceFormat, { domain, instance, spec, trace }: TracedSearch): Iterable<string> {
  const [shape, { key }] = [domain.traceFile(instance), domain.problem(instance, spec)];
  return stepsText(format, { shape, spec, trace, key, doubt: doubtOf(domain, instance, spec) });
}

export function* stepsText(format: TraceFormat, search: TracedSteps): Iterable<string> {
  const { shape, spec, trace, key } = search;
  const columns = CSV_HEADERS[shape.version].split(",");

  function jsonLine(t: number): string {
    const record = stepRecord(trace, spec, t, (state) => shape.json(key(state)));
    return JSON.stringify(shape.version === 1 ? inVersion1(record) : record) + (t < trace.length ? "," : "");
  }

  function csvLine(t: number): string {
    const record = stepRecord(trace, spec, t, (state) => state);
    const [state, action] = [asText(shape.cell(key(record.state))), asText(record.action ?? "")];
    const successors = record.successors
      .map(({ action, fate }) => `${action}:${fate}`)
      .join(shape.version === 1 ? " " : " | ");
    const cells: Record<string, unknown> = {
      ...record,
      state,
      board: state,
      action,
      move: action,
      successors: asText(successors),
      outcome: trace.outcomeAt(t)?.kind,
    };
    return csvFormatRow(columns.map((column) => String(cells[column] ?? "")));
  }

  let chunk = `${format === "csv" ? columns.join(",") : jsonOpening(search)}\n`;
  for (let t = 1; t <= trace.length; t++) {
    if (t % STEPS_PER_CHUNK === 0) {
      yield chunk;
      chunk = "";
    }
    chunk += `${format === "csv" ? csvLine(t) : jsonLine(t)}\n`;
  }
  yield format === "csv" ? chunk : `${chunk}]}\n`;
}
