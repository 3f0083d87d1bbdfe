import type { TieOrder } from "./conventions.ts";
import type { Key } from "./problem.ts";

/**
 * What became of a successor: it joined the frontier (`new`), was turned away (`seen`), replaced a dearer node on the
 * frontier (`cheaper`), or brought an explored state back by a cheaper route (`reopened`).
 */
export const FATES = ["new", "seen", "cheaper", "reopened"] as const;
export type Fate = (typeof FATES)[number];

/** What became of the node taken: `cut` is past an iterative search's bound, `dropped` is a copy of an explored state. */
export const STEP_KINDS = ["expanded", "goal", "cut", "dropped"] as const;
export type StepKind = (typeof STEP_KINDS)[number];

/**
 * What else a step may do to a node, and the value that goes with it:
 * - `limited`: it was taken under this limit on f
 * - `discarded`: it left the frontier without being taken, at this priority
 * - `backed-up`: the search left it, and the lowest f beneath it was this. Unless that was a dead end, it waits again.
 * - `touched`: the other side has its state too, for the cheapest whole path so far
 */
export const EVENT_KINDS = ["limited", "discarded", "backed-up", "touched"] as const;
export type EventKind = (typeof EVENT_KINDS)[number];

export interface StepEvent<Node> {
  readonly kind: EventKind;
  readonly node: Node;
  readonly value: number;
}

/** One route to a state. */
export interface SearchNode<State> {
  /** Its place in the order of arrival on the frontier, or -1 if it was turned away. */
  readonly id: number;
  readonly state: State;
  readonly key: Key;
  /** Only where it breaks ties. */
  readonly otherKey?: Key;
  readonly parent: SearchNode<State> | null;
  readonly action: string;
  readonly depth: number;
  readonly g: number;
  readonly h: number;
  /** Lower leaves the frontier sooner. */
  readonly priority: number;
  /** Whether it grew from the goal, in a bidirectional search. */
  readonly backward: boolean;
  readonly fate: Fate;
  /** The earlier node for the same state that turned this one away, or that this one replaced. */
  readonly rival: SearchNode<State> | null;
}

export interface Counts {
  readonly expanded: number;
  readonly generated: number;
  readonly frontier: number;
}

export interface Found {
  readonly kind: "found";
  readonly cost: number;
  /** Every single action, even where a search jumped over several. */
  readonly actions: readonly string[];
  /** The ids of the nodes from start to goal. */
  readonly path: readonly number[];
  /** Where the problem has several `starts`: the place among them of the one at which the path begins. */
  readonly from?: number;
}

/** What a search with no goal has learnt. */
export interface Mapped {
  /** How many states it reached, and the greatest of their distances. */
  readonly reached: number;
  readonly farthest: number;
  /** How many times a sweep began. */
  readonly regions?: number;
}

/**
 * `exhausted` proves that there is no path, and `cutoff` that there is none within a depth limit or a beam. `budget`
 * proves nothing, and is only ever set by whoever runs the search.
 */
export type Outcome =
  | Found
  | { readonly kind: "exhausted"; readonly mapped?: Mapped }
  | { readonly kind: "cutoff" }
  | { readonly kind: "budget" };

/** What a search starts with, or an iterative search starts again with. */
export interface Opening<State> {
  readonly roots: readonly SearchNode<State>[];
  readonly ties: TieOrder;
  /** The limit on depth or f. Infinity for searches that have none. */
  readonly bound: number;
}

/** One node taken from the frontier, and all that came of it. A step never changes once it is yielded. */
export interface Step<State> {
  readonly node: SearchNode<State>;
  readonly kind: StepKind;
  readonly children: readonly SearchNode<State>[];
  /** In the order in which they happened. Most searches have none. */
  readonly events?: readonly StepEvent<SearchNode<State>>[];
  readonly counts: Counts;
  /** On the first step: the frontier before it. */
  readonly opening: Opening<State> | null;
  /** On the last step of an iterative search's round, or of a sweep's region: how the next begins. */
  readonly restart: Opening<State> | null;
  readonly outcome: Outcome | null;
}

/** One pass of an iterative search. Any other search has a single round, with no bound. */
export interface Round {
  readonly bound: number;
  /** The step that put this round's starts on the frontier, and the id that the first got. */
  readonly came: number;
  readonly root: number;
}

/** Yields each step. Returns the node at which it found a path, or null if there is none. */
export type Search<State> = Generator<Step<State>, SearchNode<State> | null, unknown>;
