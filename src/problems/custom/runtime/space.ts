import type { Printer } from "../../../sandbox/output.ts";
import type { Fault } from "../../../sandbox/program.ts";
import type { Successor } from "../../../search/problem.ts";
import type { Sink } from "../../../search/successors.ts";
import { InputError } from "../../../text/input-error.ts";
import { UNNAMED, type Written } from "../program.ts";

/** The arguments of `shownOf`: the state, or what `show` made of it, as plain data; and the state as it prints. */
export type Look = readonly [value: unknown, text: string];

/** What a program offers, beyond what every program must. */
export interface Outline {
  /** The names of its heuristics, with the usual one first. */
  readonly heuristics: readonly string[];
  /** Whether it has `goal` and `predecessors`. */
  readonly backwards: boolean;
  readonly keyed: boolean;
  /** How many starts it has, if it has `starts`. They are its first states. */
  readonly starts?: number;
  /** Whether it has neither a goal nor a test for one, and so asks for distances. */
  readonly goalless?: boolean;
}

export const START = 0;

export const startsIn = ({ starts = 1 }: Outline): number[] => Array.from({ length: starts }, (_, state) => state);

/**
 * A loaded program, in any language. Its states are whole numbers, in the order in which they were first met, and its
 * heuristics are places in the outline's list. Whatever runs the learner's code may throw a `ProgramError`.
 */
export interface Space {
  readonly outline: Outline;
  /** The state that `goal` names, if it can go backwards. */
  readonly goal?: number;
  /** How many states have been met. */
  size(): number;
  /** Whether its successors come in a shape that has no costs. */
  hasUnitCosts(): boolean;
  isGoal(state: number): boolean;
  /** For a search that has run dry. It throws if the goal test has a slip that is known to hide goals. */
  checkGoalTest?(): void;
  /** `heuristic` is the one that is about to be asked of the successors. An answer may be remembered. */
  pour(state: number, sink: Sink<number>, heuristic: number): void;
  predecessors(state: number): Successor<number>[];
  /** Calls the learner's `successors` again, and says whether that changed the state that it was given. */
  afresh(state: number): { readonly successors: Successor<number>[]; readonly changed: boolean };
  estimate(state: number, heuristic: number): number;
  look(state: number): Look;
  /** The state itself, as it prints and as plain data. */
  text(state: number): string;
  plain(state: number): unknown;
  /** What the learner's `key` makes of it, as a number that is the same for equal keys, and as it prints. */
  keyOf(state: number): { readonly number: number; readonly text: string };
  /** Frees its states. */
  end(): void;
}

/** As much of it as a search needs. */
export type Searched = Pick<
  Space,
  "outline" | "goal" | "hasUnitCosts" | "isGoal" | "checkGoalTest" | "pour" | "predecessors" | "estimate" | "plain"
>;

export interface LoadOptions {
  readonly printer: Printer;
  /** How long the top level, or one call of a learner's function, may run. */
  readonly seconds: number;
  /** Tells states apart by their whole value, as if there were no `key`. */
  readonly ignoreKey?: boolean;
}

export type Load = (written: Written, options: LoadOptions) => Promise<Space>;

/** An error in a learner's program. Its message has the line and the state at fault, where they are known. */
export class ProgramError extends InputError {
  constructor(readonly fault: Fault) {
    super(fault.message);
  }
}

const LONGEST_STATE = 200;

export function programError({ message, file, line }: Fault, state?: string | null): ProgramError {
  const named = file !== null && !file.startsWith(`${UNNAMED}.`);
  const where = line === null ? "" : `Line ${line}${named ? ` of ${file}` : ""}: `;
  const cut = state && state.length > LONGEST_STATE ? `${state.slice(0, LONGEST_STATE)}…` : state;
  const what = message.slice(0, 1000).replace(/(?<![.?!])$/, ".");
  return new ProgramError({ message: `${where}${what}${cut ? ` The state was ${cut}.` : ""}`, file, line });
}
