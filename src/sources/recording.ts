import type { ComponentChildren, FunctionComponent } from "preact";
import type { Words } from "../scene/domain.ts";
import type { Scene } from "../scene/scene.ts";
import type { TraceFormat } from "../scene/trace-file.ts";
import type { Nouns } from "../search/guarantees.ts";
import type { Key } from "../search/problem.ts";
import type { SearchSpec } from "../search/spec.ts";
import type { Summary } from "../trace/summary.ts";
import type { Trace } from "../trace/trace.ts";
import type { Cards, Pointing } from "./cards.ts";
import type { Fan } from "./fan.ts";

/** All that decides a search. It is plain data, and the same object for as long as it is the same search. */
export interface SearchRequest<Instance = unknown> {
  readonly instance: Instance;
  readonly spec: SearchSpec;
  readonly budget: number;
}

/** A search from its first step to the last that is known so far. A later part takes the place of an earlier one. */
export interface Part {
  /** Its states are keys, whatever the problem's own are. */
  readonly trace: Trace<Key>;
  readonly summary: Summary;
  /** Why its path may not be the cheapest, or null if that is proved. */
  readonly doubt: string | null;
  /** The goals are missing where only a test tells them. */
  readonly ends: { readonly start: Key; readonly otherStarts?: readonly Key[]; readonly goals: readonly Key[] };
  isGoal(state: Key): boolean;
  /** Why it ends early, if something went wrong. */
  readonly error?: string;
  /** Given where the rest is searched only when the reader asks. */
  resume?(): void;
  /** Where only a search finds out how states look, this takes the place of what its problem says. */
  dress?(): Partial<Pick<Recording, "name" | "words" | "cards" | "large" | "Overview">>;
}

export interface OverviewProps<Instance = unknown> {
  readonly recording: Recording<Instance>;
  readonly t: number;
  readonly pointing: Pointing;
  /** Given where the reader may change the instance on its picture. */
  onChange?(change: Partial<Scene<Instance>>): void;
}

/** All that a figure may know of a search. It holds no rules, so it does not matter who searched, or where. */
export interface Recording<Instance = unknown> extends Part {
  readonly request: SearchRequest;
  /** Only a problem's own pictures look inside it. */
  readonly instance: Instance;
  readonly spec: SearchSpec;
  /** `A* · Manhattan` */
  readonly name: string;
  /** How it handles repeats, if that is not as the rules in force have it. */
  readonly departure?: string;
  readonly nouns: Nouns;
  readonly words: Words;
  readonly cards: Cards;
  /** A picture of every state, coloured by role. Without one, the search is drawn as a burst. */
  readonly Overview?: FunctionComponent<OverviewProps> | null;
  /** Where a burst puts a node among its siblings. */
  fan(): Fan;
  /** A state at full size, for playing a solution through. */
  large?(state: Key): ComponentChildren;
  /** The numbers that the search goes by, for one node. */
  caption(id: number): string;

  /** While more is to come: how many nodes there are so far. Otherwise null. */
  readonly progress: number | null;
  /** Ends the recording, and keeps the steps so far. */
  cancel?(): void;
  /** The search as `tilepath trace` prints it, as far as step `steps`. */
  writeFile?(format: TraceFormat, steps: number): Promise<Blob>;

  /** Whether a reader or their code chose its steps, so that running `spec` may end another way. */
  readonly byHand?: boolean;
  /** Whether to keep back what the search does next, and how it ends. Its trace then names no next node. */
  readonly asking?: boolean;
  /** For a learner's search: a node as their code holds it, and the nodes to light at a step, each with a tag or "". */
  entryText?(id: number): string;
  marked?(t: number): ReadonlyMap<number, string>;
}
