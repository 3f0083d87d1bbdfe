import type { Key } from "../../../search/problem.ts";
import type { WatchCase } from "../types.ts";

const known = new WeakMap<WatchCase, Map<Key, Map<Key, number>>>();

/** The cost of the cheapest route to every state that can be reached. */
export function costsFrom(task: WatchCase, origin: Key): ReadonlyMap<Key, number> {
  const byOrigin = known.get(task) ?? new Map<Key, Map<Key, number>>();
  known.set(task, byOrigin);
  const ready = byOrigin.get(origin);
  if (ready) return ready;
  const costs = new Map<Key, number>(task.closed(origin) ? [] : [[origin, 0]]);
  const waiting = new Set(costs.keys());
  for (const from of waiting) {
    waiting.delete(from);
    for (const { state, cost } of task.moves(from)) {
      const total = (costs.get(from) as number) + cost;
      if (total >= (costs.get(state) ?? Infinity)) continue;
      costs.set(state, total);
      waiting.add(state);
    }
  }
  byOrigin.set(origin, costs);
  return costs;
}

/** What the answer follows from, given a cost for each state: the goal's, or the farthest state's. */
export function decidingCost({ goal, size }: WatchCase, costs: ReadonlyMap<Key, number>): number | null {
  if (goal !== null) return costs.get(goal) ?? null;
  return costs.size < size ? null : Math.max(...costs.values());
}

export const bestCost = (task: WatchCase): number | null => decidingCost(task, costsFrom(task, task.start));

export const expectedAnswer = (task: WatchCase): number => task.answer(bestCost(task));
