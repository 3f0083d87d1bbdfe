import { InputError } from "../../../text/input-error.ts";
import { type Open, using } from "./check-program.ts";
import { type Look, START } from "./space.ts";

export interface Choice {
  readonly action: string;
  readonly cost: number;
  readonly look: Look;
}

/** Where some picks lead. */
export interface Position {
  readonly start: Look;
  readonly look: Look;
  readonly isGoal: boolean;
  readonly cost: number;
  readonly actions: readonly string[];
  /** The first of those that are open, and how many there are. */
  readonly choices: readonly Choice[];
  readonly open: number;
}

export const MOST_CHOICES = 200;

/**
 * Plays from the start, so a sandbox that was stopped loses nothing. Each pick is a place among the successors. It
 * sets `key` aside, or the reader would land on whichever state with that key was met first.
 */
export const playProgram = (open: Open, picks: readonly number[]): Promise<Position> =>
  using(open(true), (space) => {
    const start = space.look(START);
    const successorsOf = (state: number): { state: number; action: string; cost: number }[] => {
      const list: ReturnType<typeof successorsOf> = [];
      space.pour(state, { add: (to, action, cost) => list.push({ state: to, action, cost }) }, -1);
      return list;
    };
    let [state, cost] = [START, 0];
    const actions = picks.map((pick) => {
      const next = successorsOf(state)[pick];
      if (!next) throw new InputError("The successors were not the same when they were asked for again.");
      [state, cost] = [next.state, cost + next.cost];
      return next.action;
    });
    const isGoal = space.isGoal(state);
    const onward = isGoal ? [] : successorsOf(state);
    const choices = onward.slice(0, MOST_CHOICES).map(({ state: to, ...edge }) => ({ ...edge, look: space.look(to) }));
    return { start, look: space.look(state), isGoal, cost, actions, choices, open: onward.length };
  });
