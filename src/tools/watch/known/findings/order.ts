import type { Key } from "../../../../search/problem.ts";
import { counted, number } from "../../../../text/words.ts";
import { pathsInto, valueAt } from "../../spelling.ts";
import { costsFrom, decidingCost } from "../costs.ts";
import { type Entry, moveBetween, type Search, type Step } from "../search.ts";
import type { Wrong } from "./moves.ts";
import { atPut, atStep, finding, howFar, howLong } from "./say.ts";

type Field = (entry: Entry) => number;

/** The numbers that every entry holds beside its state. */
export function numberFields({ entries, reading }: Search): Field[] {
  const held = entries.filter(({ value }) => value !== null);
  const inState = (path: readonly unknown[]): boolean =>
    reading.paths.some((state) => state.every((field, i) => field === path[i]));
  return pathsInto(held[0].value)
    .filter((path) => !path.includes(-1) && !inState(path))
    .filter((path) => held.every(({ value }) => typeof valueAt(value, path) === "number"))
    .map((path) => (entry) => Number(valueAt(entry.value, path)));
}

export const holdsCost = (search: Search): boolean =>
  numberFields(search).some((field) => search.entries.every((entry) => Math.abs(field(entry)) === entry.cost));

/** An entry whose own cost is not its route's, where the answer follows from those costs. */
export function wrongCost(search: Search): Wrong | null {
  const { entries, task, log } = search;
  const [field, ...others] = numberFields(search);
  if (task.unitCosts || !field || others.length > 0 || log.ending.kind !== "returned") return null;
  const { reply } = log.ending;
  const id = entries.findIndex((entry) => entry.sound && Math.abs(field(entry)) !== entry.cost);
  // What a table of best costs would hold, if it is filled in from the entries' own.
  const believed = new Map<Key, number>();
  for (const { state, parent, cost } of entries) {
    const total = parent === null ? cost : field(entries[parent]) + cost - entries[parent].cost;
    if (state !== null) believed.set(state, Math.min(total, believed.get(state) ?? Infinity));
  }
  const held = entries.some((entry) => field(entry) === reply && reply !== entry.cost);
  if (id < 0 || !(held || decidingCost(task, believed) === reply)) return null;
  const { line, state, cost } = entries[id];
  const sentence = `Line ${line} adds ${task.name(state as Key)} with ${number(field(entries[id]))}, but its route costs ${number(cost)}.`;
  return finding(search, "wrong-cost", atPut(search, id), sentence);
}

/**
 * The first step that passes over a waiting entry on its side with less of something, and that entry. One whose state
 * has been taken already, or that no legal route leads to, is of no account, unless `all` count.
 */
function firstPassedOver(search: Search, measure: Field, all = false): { step: number; waiting: number } | null {
  const { entries, steps } = search;
  const waiting = new Set<number>();
  const takenOn = { start: new Set<Key | null>(), goal: new Set<Key | null>() };
  let next = 0;
  for (const [index, { entry, state, put }] of steps.entries()) {
    for (; entries[next]?.putAt <= index; next++) if (all || entries[next].sound) waiting.add(next);
    waiting.delete(entry);
    const { side } = entries[entry];
    const taken = takenOn[side];
    const stale = !all && taken.has(state) && put.length === 0;
    taken.add(state);
    let least = entry;
    for (const id of waiting) {
      if (entries[id].side !== side) continue;
      if (!all && taken.has(entries[id].state) && entries[id].state !== state) waiting.delete(id);
      else if ((entries[id].droppedAt ?? Infinity) <= index) waiting.delete(id);
      else if (measure(entries[id]) < measure(entries[least])) least = id;
    }
    if (least !== entry && !stale && entries[entry].sound) return { step: index + 1, waiting: least };
  }
  return null;
}

/** Whether each end of the search always takes its newest entry. */
export const takesNewest = (search: Search): boolean =>
  !firstPassedOver(search, ({ time }) => -time, true) && search.frontier !== "recursion";

/** A count of levels is thrown out by passing over any entry, even a repeat, so for that `all` count. */
export function wrongOrder(search: Search, all = false): Wrong | null {
  const { entries, steps, task } = search;
  if (search.frontier === "recursion") return null;
  const byCost: Field = ({ cost }) => cost;
  const passed = firstPassedOver(search, byCost) ?? (all ? firstPassedOver(search, byCost, true) : null);
  if (!passed) return null;
  const { line, entry } = steps[passed.step - 1];
  const [far, near] = [entry, passed.waiting].map((id) => howFar(task, entries[id].cost));
  const sentence = `Line ${line} took a ${task.nouns.state} ${far} while one ${near} was waiting.`;
  return finding(search, "wrong-order", { ...atStep(search, passed.step), entries: [entry, passed.waiting] }, sentence);
}

/** For a recursion that answers with the first route that it finds: the call with which that leaves every best one. */
export function wentDeep(search: Search, reply: unknown, onBest: (entry: Entry) => boolean): Wrong | null {
  const { entries, steps, task, frontier } = search;
  const { entry: last, state } = steps[steps.length - 1];
  // The goal may be tested before the call.
  const cost = entries[last].cost + (state === task.goal ? 0 : Number(moveBetween(task, state, task.goal)?.cost));
  if (frontier !== "recursion" || !entries[last].sound || task.answer(cost) !== reply) return null;
  const ends = (step: Step): boolean =>
    state === task.goal ? step.state === state : moveBetween(task, step.state, task.goal) !== undefined;
  if (steps.slice(0, -1).some(ends)) return null;
  let astray: number | null = null;
  for (let id: number | null = last; id !== null && !onBest(entries[id]); id = entries[id].parent) astray = id;
  if (astray === null) return null;
  const sentence =
    `Line ${entries[astray].line} goes deeper by a ${task.nouns.move} that is on no shortest route, and your code ` +
    `answers with the first route that it finds that way, of ${howLong(task, cost)}.`;
  return finding(search, "wrong-order", atPut(search, astray), sentence);
}

/** The estimate in each entry, if entries are taken by a field that is their cost and something more. */
export function estimateOf(search: Search): Field | null {
  const { entries, task, frontier } = search;
  if (task.goal === null || frontier === "recursion") return null;
  const moved = entries.filter(({ parent, sound }) => parent !== null && sound);
  const atGoal = moved.find(({ state }) => state === task.goal);
  for (const field of numberFields(search)) {
    // Code may count the start as 1.
    const offset = atGoal ? field(atGoal) - atGoal.cost : task.answer(0);
    const estimate: Field = (entry) => field(entry) - entry.cost - offset;
    const sensible = (offset === 0 || offset === task.answer(0)) && moved.every((entry) => estimate(entry) >= 0);
    const byState = new Map(moved.map((entry) => [entry.state, estimate(entry)]));
    const ofState = moved.every((entry) => byState.get(entry.state) === estimate(entry));
    // A count of the entries so far grows like an estimate, and keeps a queue in order.
    if (frontier === "queue" || !sensible || !ofState || moved.every((entry) => estimate(entry) === 0)) continue;
    if (!firstPassedOver(search, field)) return estimate;
  }
  return null;
}

/** The first entry on a shortest route whose estimate is too high, which is what lets a longer route go ahead. */
export function overestimate(search: Search, estimate: Field, onBest: (entry: Entry) => boolean): Wrong | null {
  const { entries, task } = search;
  const left = costsFrom(task, task.goal as Key);
  const id = entries.findIndex(
    (entry) => entry.parent !== null && onBest(entry) && estimate(entry) > (left.get(entry.state as Key) as number),
  );
  if (id < 0) return null;
  const { line, state } = entries[id];
  const sentence =
    `Line ${line} adds this ${task.nouns.state} with an estimate of ${number(estimate(entries[id]))}, but it is only ` +
    `${counted(left.get(state as Key) as number, task.nouns.move)} from the goal, so a longer route gets ahead of it.`;
  return finding(search, "overestimate", atPut(search, id), sentence);
}
