import { MOST_SHARED } from "../search/actions.ts";
import { sortsByOtherKey } from "../search/conventions.ts";
import type { Key, Problem } from "../search/problem.ts";
import { type Numbers, narrowest } from "./narrowest.ts";
import { keyAt, type PackedKeys, packKeys } from "./packed-keys.ts";
import { type Summary, summarise } from "./summary.ts";
import { Trace } from "./trace.ts";
import { columnsOf, type TraceData } from "./trace-data.ts";

/** A trace of states of any kind as plain data in typed arrays, so that a worker can hand it over without a copy. */
export interface PackedTrace {
  readonly data: TraceData;
  readonly keys: PackedKeys;
  /** Only where they break ties. */
  readonly otherKeys?: PackedKeys;
  readonly summary: Summary;
}

export function buffersOf({ data, keys, otherKeys, summary }: PackedTrace): ArrayBufferLike[] {
  const tallies = summary.checkpoints.flatMap(({ explored, frontier }) => [explored, frontier]);
  const arrays = [...columnsOf(data), ...[keys, otherKeys ?? {}].flatMap(Object.values), summary.estimates, ...tallies];
  return [...new Set(arrays.map(({ buffer }) => buffer))];
}

/** A copy of each column, without the room that the search had left to grow into. */
function tight<Columns extends object>(columns: Columns): Columns {
  const copies = Object.entries(columns).map(([name, column]: [string, Numbers]) => {
    const narrow = column instanceof Float64Array ? narrowest(column) : column;
    return [name, narrow === column ? column.slice() : narrow];
  });
  return Object.fromEntries(copies);
}

/** Renumbers the actions that the search did not look up, since a message would copy each name as often as it comes. */
function shareActions(data: TraceData): TraceData {
  if (data.actions.length <= MOST_SHARED) return data;
  const [actions, numbers] = [data.actions.slice(0, MOST_SHARED), new Map<string, number>()];
  for (const column of [data.nodes.action, data.children.action]) {
    for (let row = 0; row < column.length; row++) {
      if (column[row] < MOST_SHARED) continue;
      const name = data.actions[column[row]];
      if (!numbers.has(name)) numbers.set(name, actions.push(name) - 1);
      column[row] = numbers.get(name) as number;
    }
  }
  return { ...data, actions };
}

export function packTrace<State>(trace: Trace<State>, problem: Problem<State>): PackedTrace {
  const estimates = new Float64Array(trace.size);
  for (let id = 0; id < trace.size; id++) estimates[id] = problem.heuristic?.(trace.state(id)) ?? 0;
  const keys = packKeys(trace.size, (id) => problem.key(trace.state(id)));
  const otherKey = sortsByOtherKey(trace.data.ties) ? problem.otherKey?.bind(problem) : undefined;
  const otherKeys = otherKey && packKeys(trace.size, (id) => otherKey(trace.state(id)));
  const { nodes, steps, children, events } = trace.data;
  const tables = { nodes: tight(nodes), steps: tight(steps), children: tight(children) };
  const data = shareActions({ ...trace.data, ...tables, ...(events && { events: tight(events) }) });
  return { data, keys, otherKeys, summary: summarise(trace, narrowest(estimates)) };
}

/** The trace again, with each state's key in its place. Keys compare with `===`, whatever the states were. */
export function unpackTrace({ data, keys, otherKeys = keys }: PackedTrace): Trace<Key> {
  return new Trace(data, { state: (id) => keyAt(keys, id), key: (id) => keyAt(otherKeys, id) });
}
