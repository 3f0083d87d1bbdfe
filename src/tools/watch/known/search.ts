import type { Key, Successor } from "../../../search/problem.ts";
import type { CaseLog } from "../log.ts";
import type { Tree } from "../rebuild/tree.ts";
import type { Side, Value, WatchCase, WatchedEntry, WatchedSearch, WatchedStep } from "../types.ts";
import { type Reading, stateIn } from "./readings.ts";

export interface Entry extends WatchedEntry {
  readonly value: Value;
  readonly time: number;
  /** Every move of its route is legal, and no state on it is closed. */
  readonly sound: boolean;
}

export interface Step extends WatchedStep {
  readonly put: number[];
  readonly time: number;
  readonly until: number;
}

/** A log, and the case that it is a run of. */
export interface Run {
  readonly log: CaseLog;
  readonly task: WatchCase;
  readonly lines: readonly number[];
}

/** A tree with its states read. */
export interface Search extends Run {
  readonly entries: readonly Entry[];
  readonly steps: readonly Step[];
  readonly frontier: WatchedSearch["frontier"];
  readonly reading: Reading;
  /** The code queued the start's neighbours itself, so the first step stands for that. */
  readonly startImplied: boolean;
}

export const moveBetween = (task: WatchCase, from: Key | null, to: Key | null): Successor<Key> | undefined =>
  from === null ? undefined : task.moves(from).find(({ state }) => state === to);

export const isOpen = (task: WatchCase, state: Key | null): state is Key => state !== null && !task.closed(state);

/** The same tree under a start that was never queued. */
function underStart({ nodes, takes, frontier }: Tree): Tree {
  const [{ site, time }] = nodes;
  const later = (step: number | null): number | null => (step === null ? null : step + 1);
  const moved = nodes.map((node) => ({
    ...node,
    parent: later(node.parent) ?? 0,
    putAt: node.putAt + 1,
    takenAt: later(node.takenAt),
    droppedAt: later(node.droppedAt),
  }));
  return {
    nodes: [{ value: -1, site, parent: null, time, putAt: 0, takenAt: 1, droppedAt: null }, ...moved],
    takes: [
      { node: 0, container: 0, value: -1, shown: -1, site, time, until: takes[0].time },
      ...takes.map((take) => ({ ...take, node: take.node + 1 })),
    ],
    frontier,
  };
}

/** Null unless the roots are the start, the goal, or the start's neighbours. Only the first `most` steps are read. */
export function readSearch(run: Run, given: Tree, reading: Reading, most = Infinity): Search | null {
  const { log, task, lines } = run;
  const states = new Map<number, Key | null>([[-1, task.start]]);
  function stateOf(value: number): Key | null {
    if (!states.has(value)) states.set(value, stateIn(log.values[value][1], reading, task));
    return states.get(value) as Key | null;
  }
  const textOf = (value: number): string => (value < 0 ? task.name(task.start) : log.values[value][0]);
  const sideOf = (state: Key | null): Side | null =>
    state === task.start ? "start" : task.reversible && state === task.goal ? "goal" : null;

  const roots = given.nodes.filter(({ parent }) => parent === null);
  const first = roots.filter(({ putAt }) => putAt === 0).map(({ value }) => stateOf(value));
  const startImplied = roots.some(({ value }) => !sideOf(stateOf(value)));
  if (new Set(first).size < first.length && task.start !== task.goal) return null;
  if (startImplied) {
    const neighbours = first.every((state) => moveBetween(task, task.start, state));
    if (!neighbours || first.length < roots.length) return null;
  }
  const { nodes, takes, frontier } = startImplied ? underStart(given) : given;

  const steps = takes.slice(0, most).map(
    ({ node, value, shown, site, time, until }): Step => ({
      entry: node,
      text: textOf(shown),
      state: stateOf(value),
      line: lines[site],
      put: [],
      time,
      until,
    }),
  );
  const entries: Entry[] = [];
  for (const { value, site, parent, time, putAt, takenAt, droppedAt } of nodes) {
    if (putAt > most || (frontier === "recursion" && entries.length >= most)) break;
    const state = stateOf(value);
    const above = parent === null ? null : entries[parent];
    const move = above ? moveBetween(task, steps[putAt - 1].state, state) : undefined;
    if (above) steps[putAt - 1].put.push(entries.length);
    entries.push({
      text: textOf(value),
      value: value < 0 ? null : log.values[value][1],
      state,
      parent,
      action: move?.action ?? null,
      depth: above ? above.depth + 1 : 0,
      cost: above ? above.cost + (move?.cost ?? 1) : 0,
      side: above?.side ?? (sideOf(state) as Side),
      sound: above ? above.sound && move !== undefined : isOpen(task, state),
      line: lines[site],
      time,
      putAt,
      takenAt,
      droppedAt,
    });
  }
  return { ...run, entries, steps, frontier, reading, startImplied };
}

export const wasExpanded = ({ steps }: Search, { takenAt }: Entry): boolean =>
  takenAt !== null && steps[takenAt - 1]?.put.length > 0;

/**
 * Whether an entry breaks the rules. People queue walls and cells off the grid, and throw them out when they take them,
 * so those count only if the search went on from them.
 */
export function isFault(search: Search, entry: Entry): boolean {
  if (!isOpen(search.task, entry.state)) return wasExpanded(search, entry);
  if (entry.parent === null || entry.action !== null) return false;
  const from = search.steps[entry.putAt - 1].state;
  return from !== null && from !== entry.state;
}
