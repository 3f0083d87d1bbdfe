import type { Problem } from "../../../search/problem.ts";
import { type Sink, successorsBy } from "../../../search/successors.ts";
import { heuristicAt, NO_HEURISTIC } from "../heuristics.ts";
import { type Searched, START, startsIn } from "./space.ts";

/** A loaded program as the engine takes it. */
export interface OwnProblem extends Problem<number> {
  /** The least and the most that an action has cost, of those that this problem has given. */
  readonly costs: { least: number; most: number };
}

const digits = new DataView(new ArrayBuffer(8));

/** Text that sorts as Python sorts values: numbers by size, and lists by their first difference. */
function sortable(value: unknown): string {
  if (typeof value === "object" && value !== null) return `${Object.values(value).map(sortable).join("")}\0`;
  if (typeof value === "string") return `\u0002${value}\0`;
  digits.setFloat64(0, Number(value));
  const bytes = Array.from(new Uint8Array(digits.buffer), (byte, at) =>
    Number(value) < 0 ? 255 - byte : at ? byte : byte | 128,
  );
  return String.fromCharCode(1, ...bytes);
}

/** `heuristic` is a name as a scene has it. One that the program lacks throws an InputError. */
export function problemOf(space: Searched, heuristic = "zero"): OwnProblem {
  const { goalless } = space.outline;
  const guide = goalless ? NO_HEURISTIC : heuristicAt(space.outline.heuristics, heuristic);
  const costs = { least: Infinity, most: 0 };
  let target: Sink<number>;
  const noting: Sink<number> = {
    add(state, action, cost) {
      if (cost < costs.least) costs.least = cost;
      if (cost > costs.most) costs.most = cost;
      target.add(state, action, cost);
    },
  };
  const sortKeys: string[] = [];
  return {
    costs,
    start: START,
    starts: startsIn(space.outline),
    ...(goalless && { goals: [] }),
    key: (state) => state,
    otherKey(state) {
      sortKeys[state] ??= sortable(space.plain(state));
      return sortKeys[state];
    },
    isGoal: (state) => space.isGoal(state),
    successors: successorsBy((state, sink) => {
      target = sink;
      space.pour(state, noting, guide);
    }),
    heuristic: guide === NO_HEURISTIC ? undefined : (state) => space.estimate(state, guide),
    ...(space.outline.backwards && {
      goal: space.goal,
      predecessors: successorsBy<number>((to, sink) => {
        target = sink;
        for (const { state, action, cost } of space.predecessors(to)) noting.add(state, action, cost);
      }),
    }),
  };
}
