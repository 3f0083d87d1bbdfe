import { uniformCost } from "../best-first.ts";
import { type Sink, successorsBy } from "../successors.ts";
import { engineOf } from "../view.ts";

/** A graph of `size` states, numbered from 0, as it is seen from its goals. */
export interface Backwards {
  readonly size: number;
  readonly goals: readonly number[];
  readonly decimals?: number;
  /** Gives the states that lead to this one. */
  incoming(state: number, sink: Sink<number>): void;
}

/** For each state, the cheapest cost to a goal, or Infinity; and the next state on the way, or -1. */
export function costsToGoal({ size, goals, decimals, incoming }: Backwards): { costs: number[]; onward: Int32Array } {
  const [costs, onward] = [Array<number>(size).fill(Infinity), new Int32Array(size).fill(-1)];
  // One search, from a made-up state with a free edge to every goal.
  const origin = size;
  const { run, advance } = engineOf(
    uniformCost({
      start: origin,
      decimals,
      isGoal: () => false,
      key: (state) => state,
      keyLimit: origin + 1,
      successors: successorsBy<number>((here, sink) => {
        if (here === origin) for (const goal of goals) sink.add(goal, "", 0);
        else incoming(here, sink);
      }),
    }),
  );
  while (!run.outcome) {
    advance();
    const { states } = run.rows;
    const state = states[run.taken];
    if (state === origin) continue;
    const next = states[run.nodes.parent[run.taken]];
    [costs[state], onward[state]] = [run.nodes.g[run.taken], next === origin ? -1 : next];
  }
  return { costs, onward };
}
