import type { Key, Successor } from "../../search/problem.ts";
import type { Reply } from "../judge/replies.ts";
import type { Ending, Recording, Value } from "./log.ts";
import type { FrontierKind, Report } from "./report.ts";

export type { Ending, Value };

/** Strict: null for anything but a state that is written in this one way. */
export type Decoder = (value: Value) => Key | null;

/** What watching knows of one case. States are the keys of the problem's `Domain`. */
export interface WatchCase {
  /** What the learner's function is called with. */
  readonly args: readonly Value[];
  readonly start: Key;
  /** Null where the search must reach every state, and the answer follows from the farthest. */
  readonly goal: Key | null;
  /** Whether every move can be undone, so that a search may start from the goal, or from both ends. */
  readonly reversible: boolean;
  /** How many states a search may have to reach. */
  readonly size: number;
  /** The legal moves, which lead to no closed state. Actions are fit for a sentence: `Up`, `the edge to node 3`. */
  moves(state: Key): readonly Successor<Key>[];
  /** Why no route may pass through this state, such as `a dead end`. Null if one may. */
  closed(state: Key): string | null;
  /** What is wrong with a move that is not legal, if that is plain: `the blank wrapped round a row`. */
  whyNot?(from: Key, to: Key): string | null;
  /** The ways in which people write a state. Every case of a problem has the same names. */
  readonly decoders: Readonly<Record<string, Decoder>>;
  /** Whether a state may be two fields of an entry, which the decoder named `pair` then gets as a list. */
  readonly paired?: boolean;
  /** What to return for the cheapest route's cost, or for null if there is no route. */
  answer(cost: number | null): number;
  /** `board` and `move`; and what to call a value that is no state, if not `no board`. */
  readonly nouns: { readonly state: string; readonly move: string; readonly stray?: string };
  /** Whether every move costs 1. */
  readonly unitCosts: boolean;
  /** A state in a sentence: `1 2 3/4 5 0`, `node 3`. */
  name(state: Key): string;
}

/** The default export of each problem's `watch.ts`. */
export interface WatchProblem {
  /** From the arguments of the learner's function, in LeetCode's order. */
  watchCase(args: readonly Value[]): WatchCase;
  /** A small, lopsided case that is always run as well, to tell which loop is the search and which field the state. */
  readonly probe: readonly Value[];
}

/**
 * Plain data, made by `watchJob` in `watch.ts`. `CodeRunner.record` has a worker give it to `recordJavaScript` or
 * `recordPython`, and gives the `Recording` that `rebuild` takes. Recording stops code that never ends by itself.
 */
export interface WatchJob {
  readonly source: string;
  /** The function's name. */
  readonly name: string;
  readonly args: readonly Value[];
  readonly probe: readonly Value[];
  /** The arguments of the cases that the judge ran before this one, in its order. */
  readonly earlier: readonly (readonly Value[])[];
  /** What the unwatched code gave for this case. */
  readonly judged: Reply;
  /** The most events to log, for the case and for the probe. */
  readonly limit: number;
  readonly probeLimit: number;
}

export type Side = "start" | "goal";

/** Something that joined the frontier. Its id is its index. Steps count from 1, and 0 is before the first. */
export interface WatchedEntry {
  /** As the code held it when it was put: `("123405", 1)`. */
  readonly text: string;
  /** Null if it holds no state, such as a cell off the grid. */
  readonly state: Key | null;
  /** An entry's id, or null for a root. */
  readonly parent: number | null;
  /** The legal move from its parent. Null for a root, and where there is no such move. */
  readonly action: string | null;
  readonly depth: number;
  /** The true cost of its route, whatever the code believes. A move that is not legal counts 1. */
  readonly cost: number;
  readonly side: Side;
  /** The line that put it. For a root that the frontier was made with, the line that first used the frontier. */
  readonly line: number;
  readonly putAt: number;
  readonly takenAt: number | null;
  /** The step in which it left the frontier without being taken. */
  readonly droppedAt: number | null;
}

export interface WatchedStep {
  readonly entry: number;
  /** The entry and its state when taken. They differ from those that were put only if the code changed it. */
  readonly text: string;
  readonly state: Key | null;
  readonly line: number;
  /** The entries put in this step, in order. In a recursion, the calls that this call goes on to make. */
  readonly put: readonly number[];
}

export type WrongKind =
  | "missed-move"
  | "illegal-move"
  | "closed-state"
  | "wrong-order"
  | "wrong-cost"
  | "changed-entry"
  | "passed-goal"
  | "stopped-early"
  | "wrong-count"
  | "dropped-route"
  | "stale-memo"
  | "wrong-start"
  | "overestimate"
  | "repeats"
  | "left-over"
  | "threw"
  | "never-ends";

export type WasteKind = "late-marking" | "repeats" | "passed-goal" | "closed-state";

export interface Finding<Kind = WrongKind | WasteKind> {
  readonly kind: Kind;
  /** The step to open at. */
  readonly step: number;
  /** Where the symptom shows, which is not always where the bug is. */
  readonly line: number | null;
  /** The states to light. One that was never put has no entry. */
  readonly states: readonly Key[];
  readonly entries: readonly number[];
  readonly sentence: string;
}

export interface Waste extends Finding<WasteKind> {
  /** The work that was done, and the least that would have served, as the sentence gives them. */
  readonly done: number;
  readonly needed: number;
}

export interface WatchedSearch {
  readonly kind: "search";
  readonly frontier: FrontierKind;
  readonly entries: readonly WatchedEntry[];
  /** Step `t` is `steps[t - 1]`. */
  readonly steps: readonly WatchedStep[];
  readonly ending: Ending;
  /** Whether the judged answer was right. */
  readonly passed: boolean;
  /** The first wrong step. Null on a case that passed, and where no step can be blamed for certain. */
  readonly wrong: Finding<WrongKind> | null;
  /** Only on a case that passed. */
  readonly waste: readonly Waste[];
}

export type RefusalKind =
  | "not-loaded"
  | "no-frontier"
  | "no-steps"
  | "unreadable"
  | "unseen-change"
  | "ambiguous"
  | "unsure-parent"
  | "different-answer";

export interface Refusal {
  readonly kind: "refusal";
  readonly why: RefusalKind;
  /** A sentence or two for the learner. */
  readonly reason: string;
  /** What is certain without a picture, such as state left over, or a return before the search began. Its step is 0. */
  readonly wrong: Finding<WrongKind> | null;
  /** The same run as any program's is read, with none of this problem's rules. */
  readonly report: Report | null;
}

export type Watched = WatchedSearch | Refusal;

/** `watchJob` in `watch.ts`. */
export type MakeJob = (problem: WatchProblem, run: Omit<WatchJob, "probe" | "limit" | "probeLimit">) => WatchJob;

/** `rebuild` in `watch.ts`: pure, and quick enough for the main thread. */
export type Rebuild = (
  problem: WatchProblem,
  job: Pick<WatchJob, "args" | "probe" | "judged">,
  recording: Recording,
) => Watched;

/** The runner's own way to load code afresh. It gives a function of the arguments, or why there is none. */
export type LoadSource = (source: string) => Promise<((args: readonly Value[]) => Reply) | Exclude<Reply, number>>;

/** `recordJavaScript` in `record-javascript.ts`. It takes TypeScript too, and gives `load` the same lines with hooks. */
export type RecordJavaScript = (job: WatchJob, load: LoadSource) => Promise<Recording>;
