import type { ComponentChildren, FunctionComponent } from "preact";
import type { DomainView } from "../../figures/domain-view.ts";
import type { Language } from "../../sandbox/program.ts";
import type { Searchable } from "../../scene/domain.ts";
import type { ProblemName } from "../../scene/problem-names.ts";
import type { Tip } from "../judge/advice.ts";
import type { Reply } from "../judge/replies.ts";
import type { Value, WatchProblem } from "../watch/types.ts";

export interface Case<Args = readonly Value[]> {
  /** What the learner's function is called with. */
  readonly args: Args;
  readonly expected: number;
  /** What an edge case is there to try. */
  readonly about?: string;
}

/** A problem as an interviewer sets it. The judge and its page know a problem only through this. */
export interface Interview<Args = readonly Value[], Instance = unknown> {
  readonly title: string;
  /** The function, its parameters, and the number of the LeetCode problem that has the same ones. */
  readonly name: string;
  readonly parameters: readonly string[];
  readonly number: number;
  /** What one case is called: `board`. */
  readonly noun: string;
  readonly statement: ComponentChildren;
  readonly starters: Readonly<Record<Language, string>>;
  readonly hints: readonly string[];
  readonly solutions: Readonly<Record<Language, string>>;

  /** Always the same, from the simplest to the largest. */
  cases(): readonly Case<Args>[];
  /** If the cases are every input that there is: the equal parts that they fall into. */
  readonly parts?: readonly string[];
  /** The places of those that stand beside the statement. */
  examples(cases: readonly Case<Args>[]): readonly number[];
  /** A case in a few words, for a menu. */
  label(args: Args): string;
  /** A `small` one is an example, and shows its answer. */
  readonly Picture: FunctionComponent<Case<Args> & { readonly small?: boolean }>;
  /** Causes that the pattern of the replies points to. */
  advise?(replies: readonly Reply[]): readonly Tip[];

  readonly domain: Searchable<Instance>;
  instance(args: Args): Instance;
  /** What to give our own search, if not that instance. Null if the case has nothing to search. */
  searchable?(args: Args): Instance | null;
  /** The search that a right solution makes. */
  readonly algorithm: "bfs" | "ucs";
  /** How its instances look, for drawing a search. */
  loadProblem(): Promise<{ readonly default: DomainView<Instance> }>;
  loadWatch(): Promise<{ readonly default: WatchProblem }>;
}

export const INTERVIEW_LABELS = {
  tiles: "Sliding puzzle",
  lock: "Lock",
  words: "Word ladder",
  grid: "Binary matrix",
  graph: "Network delay",
} satisfies Partial<Record<ProblemName, string>>;

export type InterviewName = keyof typeof INTERVIEW_LABELS;
