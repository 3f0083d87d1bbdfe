import type { Key } from "../../../../search/problem.ts";
import { number } from "../../../../text/words.ts";
import { bestCost, costsFrom } from "../costs.ts";
import { isOpen, type Search } from "../search.ts";
import type { Wrong } from "./moves.ts";
import { atStep, finding } from "./say.ts";

interface Call {
  readonly id: number;
  /** The least cost from here to the goal that the call found. */
  left: number;
}

/** Replays a recursion that keeps off its own route and remembers each state's cost to the goal. */
function replay({ entries, task }: Search): { total: number; reuses: [id: number, first: Call][] } {
  const memo = new Map<Key | null, Call>();
  const route: Call[] = [];
  const onRoute = new Set<Key | null>();
  const reuses: [number, Call][] = [];
  let total = Infinity;
  function give(id: number, left: number): void {
    const caller = route.at(-1);
    if (caller) caller.left = Math.min(caller.left, left + entries[id].cost - entries[caller.id].cost);
    else total = left;
  }
  function returnTo(parent: number | null): void {
    while (route.length > 0 && route[route.length - 1].id !== parent) {
      const call = route.pop() as Call;
      onRoute.delete(entries[call.id].state);
      memo.set(entries[call.id].state, call);
      give(call.id, call.left);
    }
  }
  for (const [id, { state, parent }] of entries.entries()) {
    returnTo(parent);
    if (!isOpen(task, state) || onRoute.has(state)) continue;
    const first = entries[id + 1]?.parent !== id && memo.get(state);
    if (first) reuses.push([id, first]);
    if (first || state === task.goal) give(id, first ? first.left : 0);
    else {
      route.push({ id, left: Infinity });
      onRoute.add(state);
    }
  }
  returnTo(null);
  return { total, reuses };
}

/** The first call on a best route that was given too high a cost by the memo, if the replay bears out the answer. */
export function staleMemo(search: Search, reply: unknown): Wrong | null {
  const { entries, task } = search;
  if (task.goal === null || !task.reversible) return null;
  const { total, reuses } = replay(search);
  if (task.answer(total === Infinity ? null : total) !== reply) return null;
  const [toGoal, best] = [costsFrom(task, task.goal), bestCost(task)];
  const leftOf = (id: number): number => Number(toGoal.get(entries[id].state as Key));
  const found = reuses.find(([id, { left }]) => entries[id].cost + leftOf(id) === best && left > leftOf(id));
  if (!found) return null;
  const [id, first] = found;
  const at = atStep(search, entries[id].takenAt as number);
  const then = first.left === Infinity ? "found no way on to the goal" : `put the goal ${number(first.left)} away`;
  const sentence =
    `This call reuses what step ${number(entries[first.id].takenAt as number)} worked out for ` +
    `${task.name(entries[id].state as Key)}. That step ${then}, and it is ${number(leftOf(id))} away. ` +
    `What is worked out while the route blocks ${task.nouns.state}s does not hold for another route.`;
  return finding(search, "stale-memo", { ...at, entries: [...at.entries, first.id] }, sentence);
}
