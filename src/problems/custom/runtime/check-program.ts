import { checkHeuristic, type HeuristicCheck } from "../../../search/check/check-heuristic.ts";
import { type Explored, explore, type Reach } from "../../../search/check/explore.ts";
import { findTwins } from "../../../search/check/find-twins.ts";
import type { Successor } from "../../../search/problem.ts";
import { heuristicAt, NO_HEURISTIC } from "../heuristics.ts";
import { type Look, type Space, START, startsIn } from "./space.ts";

export interface SpaceSize {
  readonly states: number;
  readonly expanded: number;
  readonly edges: number;
  readonly goals: number;
  readonly depth: number;
  readonly whole: boolean;
}

/** States are given by their places in `looks`, where the start is first. */
export interface ProgramCheck {
  readonly looks: Look[];
  /** A state that `successors` changed, as it was and as it became, or two answers that it gave for one state. */
  changed?: { readonly before: string; readonly after: string };
  unsteady?: { readonly state: number; readonly answers: readonly string[] };
  /** The rest is missing after either of those, since nothing else can be trusted. */
  size?: SpaceSize;
  heuristic?: HeuristicCheck<number>;
  /** For a program with a `key`: how far its whole states were compared, and what was found. */
  compared?: SpaceSize;
  twins?: {
    readonly key: string;
    readonly states: readonly number[];
    readonly routes: readonly (readonly string[])[];
    /** The first has this action. Without it, the first is a goal. */
    readonly has?: { readonly action: string; readonly cost: number; readonly to: number };
  };
}

/** Loads the program afresh. The check ends each space that it opens before it opens another. */
export type Open = (ignoreKey: boolean) => Promise<Space>;

export const REACH: Reach = { states: 200_000, milliseconds: 4000 };
const MOST_LISTED = 6;

class Untrusted extends Error {}

const sizeOf = ({ states, expanded, edges, goals, depth, whole }: Explored<number>): SpaceSize => ({
  ...{ states: states.length, edges: edges.to.length, goals: goals.length },
  ...{ expanded, depth, whole },
});

/** Explores a space, and asks twice for each state's successors. A fault goes in `check`, and gives null. */
function exploreClosely(
  space: Space,
  reach: Reach,
  check: ProgramCheck,
  onMet: (state: number) => void,
): Explored<number> | null {
  const lineOf = ({ state, action, cost }: Successor<number>): string => `${state} ${cost} ${action}`;

  function successors(state: number): Successor<number>[] {
    const before = space.text(state);
    const first = space.afresh(state);
    // A second call could undo the change.
    const after = space.text(state);
    if (first.changed || after !== before) {
      check.changed = { before, after };
      throw new Untrusted();
    }
    const answers = [first.successors, space.afresh(state).successors];
    const [one, two] = answers.map((answer) => answer.map(lineOf).sort().join("\n"));
    if (one === two) return first.successors;
    const inWords = (answer: Successor<number>[]): string =>
      answer
        .map(({ state: to, action, cost }, i) =>
          i < MOST_LISTED ? `${action} to ${space.text(to)}, at ${cost}` : i === MOST_LISTED ? "…" : "",
        )
        .filter(Boolean)
        .join("; ");
    check.unsteady = { state: check.looks.push(space.look(state)) - 1, answers: answers.map(inWords) };
    throw new Untrusted();
  }

  function isGoal(state: number): boolean {
    onMet(state);
    return space.isGoal(state);
  }

  try {
    return explore({ start: START, starts: startsIn(space.outline), key: (state) => state, isGoal, successors }, reach);
  } catch (error) {
    if (error instanceof Untrusted) return null;
    throw error;
  }
}

export async function using<Result>(opening: Promise<Space>, work: (space: Space) => Result): Promise<Result> {
  const space = await opening;
  try {
    return work(space);
  } finally {
    space.end();
  }
}

/** Checks a program's states, and the heuristic that a scene names. */
export async function checkProgram(open: Open, heuristic: string, reach = REACH): Promise<ProgramCheck> {
  const check: ProgramCheck = { looks: [] };
  const namer = (space: Space) => (state: number) => check.looks.push(space.look(state)) - 1;

  const hasKeyToTry = await using(open(false), (space) => {
    const guide = heuristicAt(space.outline.heuristics, heuristic);
    namer(space)(START);
    // Each is asked for as its state is met, so that a slow heuristic counts against the time.
    const estimates: number[] = [];
    const explored = exploreClosely(space, reach, check, (state) => {
      if (guide !== NO_HEURISTIC) estimates[state] = space.estimate(state, guide);
    });
    if (!explored) return false;
    check.size = sizeOf(explored);
    if (guide !== NO_HEURISTIC) check.heuristic = checkHeuristic(explored, (state) => estimates[state], namer(space));
    return space.outline.keyed;
  });
  if (!hasKeyToTry) return check;

  // A search never sees the second state with a key, so the key has to be set aside to meet it.
  return using(open(true), (space) => {
    const keys: number[] = [];
    const explored = exploreClosely(space, reach, check, (state) => {
      keys[state] = space.keyOf(state).number;
    });
    if (!explored) return check;
    check.compared = sizeOf(explored);
    const twins = findTwins(explored, (state) => keys[state]);
    if (!twins) return check;
    const { states, routes, has } = twins;
    const name = (at: number): number => namer(space)(explored.states[at]);
    check.twins = {
      key: space.keyOf(explored.states[states[0]]).text,
      states: states.map(name),
      routes,
      has: has === "goal" ? undefined : { ...has, to: name(has.to) },
    };
    return check;
  });
}
