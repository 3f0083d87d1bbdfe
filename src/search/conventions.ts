import { checkOptionNames, oneOf } from "../text/checks.ts";
import type { Key } from "./problem.ts";

const KEY_TIES = ["key", "low-h-key", "low-g-key"] as const;
/** The same three, by the problem's `otherKey`. */
const OTHER_KEY_TIES = ["other-key", "low-h-other-key", "low-g-other-key"] as const;

/** Among nodes of equal priority. Whatever is still tied goes first in, first out. */
export const TIES = ["low-h", "fifo", "lifo", "high-h", ...KEY_TIES, ...OTHER_KEY_TIES] as const;
export type Ties = (typeof TIES)[number];

/** A recursion has no choice: it stays with the deepest of equals. */
export type TieOrder = Ties | "deepest";

const [BY_KEY, BY_OTHER_KEY] = [new Set<Ties>([...KEY_TIES, ...OTHER_KEY_TIES]), new Set<TieOrder>(OTHER_KEY_TIES)];
export const sortsStates = (ties: Ties): boolean => BY_KEY.has(ties);
export const sortsByOtherKey = (ties: TieOrder): boolean => BY_OTHER_KEY.has(ties);

export const GOAL_TESTS = ["take", "generate"] as const;
export type GoalTest = (typeof GOAL_TESTS)[number];

/**
 * Which successors are turned away:
 * - `reached`: any state met before, unless a best-first search has found a cheaper route to it
 * - `first`: any state met before, even by a dearer route
 * - `explored`: explored states; copies may wait on the frontier, and are dropped when taken
 * - `copies`: explored states; copies may wait on the frontier, and are all expanded
 * - `path`: states on the node's own path
 * - `parent`: the state it just came from
 * - `none`: nothing
 */
export const REPEATS = ["reached", "first", "explored", "copies", "path", "parent", "none"] as const;
export type Repeats = (typeof REPEATS)[number];

/** Which of a node's successors a stack gives up first. A recursion takes the first, and pushing them in turn the last. */
export const STACK_ORDERS = ["first", "last"] as const;
export type StackOrder = (typeof STACK_ORDERS)[number];

/** The choices that textbooks leave open. They change the counts. */
export interface Conventions {
  readonly ties?: Ties;
  readonly goalTest?: GoalTest;
  readonly repeats?: Repeats;
  readonly stack?: StackOrder;
}

/** A misspelt convention would otherwise pass for its default. */
export function checkConventions(conventions: Conventions): Conventions {
  checkOptionNames(conventions);
  const { ties, goalTest, repeats, stack } = conventions;
  if (ties !== undefined) oneOf("tie-break", ties, TIES);
  if (goalTest !== undefined) oneOf("goal test", goalTest, GOAL_TESTS);
  if (repeats !== undefined) oneOf("handling of repeats", repeats, REPEATS);
  if (stack !== undefined) oneOf("order for a stack", stack, STACK_ORDERS);
  return conventions;
}

/** The ties under which a priority of minus the depth ranks nodes as a stack does. */
export const tiesOfStack = (stack?: StackOrder): Ties => (stack === "last" ? "lifo" : "fifo");

/** Negative if the first node leaves the frontier before the second. */
export type Comparison = (a: number, b: number) => number;

type TieBreak = (
  nodes: Readonly<Record<"g" | "h" | "depth", ArrayLike<number>>>,
  keyOf: (node: number) => Key,
) => Comparison;

// What Python's heaps of (f, state), (f, h, state) and (f, g, state) do.
const byKey =
  (before?: "g" | "h"): TieBreak =>
  (nodes, keyOf) =>
  (a, b) => {
    const lead = before && nodes[before][a] - nodes[before][b];
    if (lead) return lead;
    const [first, second] = [keyOf(a), keyOf(b)];
    return first === second ? a - b : first < second ? -1 : 1;
  };

/** The order among nodes of equal priority, shared by the live frontier and the trace so that the two cannot disagree. */
export const TIE_BREAKS: Readonly<Record<TieOrder, TieBreak>> = {
  deepest: (nodes) => (a, b) => nodes.depth[b] - nodes.depth[a] || a - b,
  "low-h": (nodes) => (a, b) => nodes.h[a] - nodes.h[b] || a - b,
  "high-h": (nodes) => (a, b) => nodes.h[b] - nodes.h[a] || a - b,
  fifo: () => (a, b) => a - b,
  lifo: () => (a, b) => b - a,
  key: byKey(),
  "low-h-key": byKey("h"),
  "low-g-key": byKey("g"),
  "other-key": byKey(),
  "low-h-other-key": byKey("h"),
  "low-g-other-key": byKey("g"),
};
