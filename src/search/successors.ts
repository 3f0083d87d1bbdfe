import type { Successor } from "./problem.ts";

/** Takes a state's successors, one call each. */
export interface Sink<State> {
  add(state: State, action: string, cost: number): void;
}

export type Pour<State> = (state: State, sink: Sink<State>) => void;

/** A problem's `successors`. Where it has `pour`, a search calls that instead, and no list is made. */
export type Successors<State> = ((state: State) => readonly Successor<State>[]) & { readonly pour?: Pour<State> };

/** `pour` rides on the function, so that a copy of the problem with other `successors` leaves it behind. */
export function successorsBy<State>(pour: Pour<State>): Successors<State> {
  function successors(from: State): Successor<State>[] {
    const list: Successor<State>[] = [];
    pour(from, { add: (state, action, cost) => list.push({ state, action, cost }) });
    return list;
  }
  successors.pour = pour;
  return successors;
}
