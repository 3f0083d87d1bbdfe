import type { Ties } from "./conventions.ts";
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
}

/**
 * `exhausted` proves that there is no path, and `cutoff` that there is none within a depth limit. `budget` proves
 * nothing, and is only ever set by whoever runs the search.
 */
export type Outcome =
  Found | { readonly kind: "exhausted" } | { readonly kind: "cutoff" } | { readonly kind: "budget" };

/** What a search starts with, or an iterative search starts again with. */
export interface Opening<State> {
  readonly roots: readonly SearchNode<State>[];
  readonly ties: Ties;
  /** The limit on depth or f. Infinity for searches that have none. */
  readonly bound: number;
}

/** One node taken from the frontier, and all that came of it. A step never changes once it is yielded. */
export interface Step<State> {
  readonly node: SearchNode<State>;
  readonly kind: StepKind;
  readonly children: readonly SearchNode<State>[];
  readonly counts: Counts;
  /** On the first step: the frontier before it. */
  readonly opening: Opening<State> | null;
  /** On the last step of an iterative search's round: how the next round begins. */
  readonly restart: Opening<State> | null;
  readonly outcome: Outcome | null;
}

/** One pass of an iterative search. Any other search has a single round, with no bound. */
export interface Round {
  readonly bound: number;
  /** The step that put this round's start on the frontier, and the id that it got. */
  readonly came: number;
  readonly root: number;
}

/** Yields each step. Returns the node at which it found a path, or null if there is none. */
export type Search<State> = Generator<Step<State>, SearchNode<State> | null, unknown>;
