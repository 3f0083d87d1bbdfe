import type { Key } from "../problem.ts";
import { type Explored, routeTo } from "./explore.ts";

/** Two states that a key takes for one, by their numbers. The first has something that the second lacks. */
export interface Twins {
  readonly states: readonly [number, number];
  /** The actions that lead to each from the start. */
  readonly routes: readonly (readonly string[])[];
  /** The first is a goal; or it has this edge, and the second has none as cheap to the same key. */
  readonly has: "goal" | { readonly action: string; readonly cost: number; readonly to: number };
}

/** Looks for states with one key but different futures, in a space that was explored without the key. */
export function findTwins<State>(explored: Explored<State>, key: (state: State) => Key): Twins | null {
  const { states, edges, expanded } = explored;
  const [keys, goals] = [states.map((state) => key(state)), new Set(explored.goals)];
  const firsts = new Map<Key, [state: number, future: Map<Key, number>]>();
  for (let [state, edge] = [0, 0]; state < expanded; state++) {
    /** The cheapest edge to each other key. One back to its own can never be of use. */
    const future = new Map<Key, number>();
    for (; edges.from[edge] === state; edge++) {
      const to = keys[edges.to[edge]];
      if (to !== keys[state] && edges.cost[edge] < (edges.cost[future.get(to) ?? -1] ?? Infinity)) future.set(to, edge);
    }
    const [own, first] = [[state, future] as [number, Map<Key, number>], firsts.get(keys[state])];
    if (!first) firsts.set(keys[state], own);
    for (const [[a, ahead], [b, other]] of first
      ? [
          [first, own],
          [own, first],
        ]
      : []) {
      const twins = (has: Twins["has"]): Twins => ({
        states: [a, b],
        routes: [a, b].map((each) => routeTo(explored, each).map((step) => edges.action[step])),
        has,
      });
      if (goals.has(a) && !goals.has(b)) return twins("goal");
      // A search ends at a goal, so what follows one makes no difference.
      if (goals.has(a) || goals.has(b)) continue;
      for (const [to, step] of ahead) {
        if (edges.cost[step] < (edges.cost[other.get(to) ?? -1] ?? Infinity))
          return twins({ action: edges.action[step], cost: edges.cost[step], to: edges.to[step] });
      }
    }
  }
  return null;
}
