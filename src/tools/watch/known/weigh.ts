import type { Key } from "../../../search/problem.ts";
import { stateKey, valueAt } from "../spelling.ts";
import { costsFrom, expectedAnswer } from "./costs.ts";
import { type Entry, isFault, isOpen, moveBetween, type Search } from "./search.ts";

/** How well a guess at the frontier and the state explains one run. */
export interface Weight {
  /** Different moves that the problem has. */
  readonly legal: number;
  /** Entries that break the rules, among the children of those that do not. */
  readonly faults: number;
  /** Those of them that are closed states. */
  readonly closed: number;
  /** Entries that hold no state, yet differ from their parent in digits alone, as a board does after a bad swap. */
  readonly garbled: number;
  /** Entries with the state of their parent or of a sibling, as a counter has when it is taken for the state. */
  readonly alike: number;
}

export function weigh(search: Search): Weight {
  const { entries, steps, task } = search;
  const legal = new Set<string>();
  const shapeOf = ({ value }: Entry): string => stateKey(value, search.reading.paths.slice(0, 1)).replace(/\d/g, "0");
  let [faults, closed, garbled, alike] = [0, 0, 0, 0];
  for (const { entry, state, put } of steps) {
    const family = new Set<Key | null>([state]);
    for (const child of put.map((id) => entries[id])) {
      // An edge that is followed backwards is wrong, but no accident.
      const backwards = !task.reversible && moveBetween(task, child.state, state) !== undefined;
      if (child.action !== null || backwards) legal.add(`${state} ${child.state}`);
      if (child.state !== null && family.has(child.state)) alike++;
      family.add(child.state);
      if (!entries[entry].sound) continue;
      if (child.state === null && !isNumeric(search) && shapeOf(child) === shapeOf(entries[entry])) {
        garbled++;
        continue;
      }
      if (!isFault(search, child)) continue;
      faults++;
      if (child.state !== null && task.closed(child.state)) closed++;
    }
  }
  return { legal: legal.size, faults, closed, garbled, alike };
}

/**
 * Whether the probe's first step leaves out a move that is made elsewhere. Code that only ever goes down reads just as
 * well as code that only ever goes right, but for this.
 */
export function hasLapse(samples: readonly Search[]): boolean {
  const made = new Set(samples.flatMap(({ entries }) => entries.map(({ action }) => action)));
  const [{ entries, task }] = samples;
  return task
    .moves(task.start)
    .some((move) => made.has(move.action) && entries.every(({ state }) => state !== move.state));
}

/** Every probe branches. A recursion that does not is a loop in disguise, whose calls are no moves. */
export const branches = ({ steps }: Search): boolean => steps.some(({ put }) => put.length > 1);

/** A depth-first recursion may reach the goal without turning back. Its state is an argument, and no part of a level. */
export const walksStraight = ({ frontier, reading, entries }: Search): boolean =>
  frontier === "recursion" && reading.paths.every(({ length }) => length === 1) && entries.every(({ sound }) => sound);

/** A recursion that goes back and forth for ever gets no chance to branch. */
export const neverCameBack = ({ log, entries }: Search): boolean =>
  log.ending.kind !== "returned" && new Set(entries.map(({ state }) => state)).size * 2 < entries.length;

export const isNumeric = ({ entries, reading, task }: Search): boolean =>
  task.paired || typeof valueAt(entries.at(-1)?.value ?? null, reading.paths[0]) === "number";

export const answeredRightly = ({ log: { ending }, task }: Search): boolean =>
  ending.kind === "returned" && ending.reply === expectedAnswer(task);

/** Whether it went far enough to be where a right answer came from. */
export function couldAnswer({ entries, steps, task }: Search): boolean {
  const reached = new Set(entries.map(({ state }) => state));
  if (task.goal === null) return [...costsFrom(task, task.start).keys()].every((state) => reached.has(state));
  if (reached.has(task.goal) && reached.has(task.start)) return true;
  const end = reached.has(task.start) ? task.goal : task.start;
  return steps.some(({ state }) => moveBetween(task, state, end));
}

/** A move that looks illegal may have been made from an entry that was taken just before, and kept in hand. */
export function hasUnsureParent(search: Search): boolean {
  const { entries, steps, task, frontier } = search;
  const odd = entries.find((entry) => isOpen(task, entry.state) && isFault(search, entry));
  if (!odd || frontier === "recursion") return false;
  if (steps.some(({ entry, state }) => entries[entry].state !== state)) return false;
  for (let step = odd.putAt - 2; step >= 0; step--) {
    const { state, put } = steps[step];
    // A put that lags a take behind leaves the start with no children.
    if (put.length > 0 && steps[0].put.length > 0) return false;
    if (moveBetween(task, state, odd.state)) return true;
  }
  return false;
}
