import type { Key, Successor } from "../../../../search/problem.ts";
import { listed } from "../../../../text/words.ts";
import { numbersIn } from "../../reading/fields.ts";
import { shortText } from "../../reading/observations.ts";
import type { Finding, WrongKind } from "../../types.ts";
import { decidingCost } from "../costs.ts";
import { type Entry, isFault, isOpen, moveBetween, type Search } from "../search.ts";
import { atPut, atStep, finding, howLong } from "./say.ts";

export type Wrong = Finding<WrongKind>;

export function changedEntry(search: Search): Wrong | null {
  const { entries, steps, task } = search;
  const index = steps.findIndex(({ entry, state }) => entries[entry].state !== state);
  if (index < 0) return null;
  const { entry, text, line } = steps[index];
  const { line: putLine, text: putText } = entries[entry];
  const sentence =
    `This ${task.nouns.state} changed after it joined the queue: line ${putLine} added ${shortText(putText)}, ` +
    `and line ${line} took it as ${shortText(text)}. Add a copy.`;
  return finding(search, "changed-entry", atStep(search, index + 1), sentence);
}

/** What is wrong with an entry that breaks the rules. */
export function faultOf(search: Search, id: number): Wrong {
  const { entries, steps, task } = search;
  const { state, line, text, parent, putAt } = entries[id];
  const { nouns } = task;
  if (state === null) {
    const sentence = `Line ${line} adds ${shortText(text)}, which is ${nouns.stray ?? `no ${nouns.state}`}.`;
    return finding(search, "illegal-move", atPut(search, id), sentence);
  }
  const closed = task.closed(state);
  if (closed && parent === null) {
    const sentence = `Your search sets out from ${task.name(state)}, which is ${closed}.`;
    return finding(search, "closed-state", atStep(search, entries[id].takenAt ?? 1), sentence);
  }
  if (closed) {
    const sentence = `Line ${line} adds ${task.name(state)}, which is ${closed}, and your search goes on to use it.`;
    return finding(search, "closed-state", atPut(search, id), sentence);
  }
  const why = task.whyNot?.(steps[putAt - 1].state as Key, state);
  const sentence = `Line ${line} adds a ${nouns.state} that is not one ${nouns.move} away${why ? `: ${why}` : ""}.`;
  return finding(search, "illegal-move", atPut(search, id), sentence);
}

/** The first entry that breaks the rules. A closed goal does so as soon as the search ends on it. */
export function firstFault(search: Search): Wrong | null {
  const { entries, steps, task, log } = search;
  const last = steps[steps.length - 1];
  // Code that adds cells off the grid on purpose is at fault where it fails to throw one out, and not before.
  const filters = task.nouns.stray !== undefined && steps.slice(0, -1).some(({ state }) => state === null);
  const endsOn = ({ state, takenAt, putAt }: Entry): boolean => {
    if (isOpen(task, state)) return false;
    if (log.ending.kind === "threw")
      return !filters && state === null && takenAt === steps.length && last.put.length === 0;
    const answered = log.ending.kind === "returned" && log.ending.reply !== task.answer(null);
    return answered && state !== null && state === task.goal && (takenAt ?? putAt) === steps.length;
  };
  const faults = [...entries.keys()].filter((id) => isFault(search, entries[id]) || endsOn(entries[id]));
  return faults.length > 0 ? faultOf(search, faults[0]) : null;
}

/** For an answer that is too good: a closed state that the two ends met on, or that one of them began from, unexpanded. */
export function closedMeeting(search: Search): Wrong | null {
  const { entries, steps, task, log } = search;
  const { state: last, entry } = steps[steps.length - 1];
  if (log.ending.kind !== "returned" || typeof log.ending.reply !== "number" || task.goal === null || last === null)
    return null;
  const { reply } = log.ending;
  const { side, cost } = entries[entry];
  if (reply === task.answer(null)) return null;
  const why = task.closed(task.goal);
  if (why) {
    const sentence = `Your search ends here with a route to ${task.name(task.goal)}, which is ${why}.`;
    return finding(search, "closed-state", { ...atStep(search, steps.length), states: [task.goal] }, sentence);
  }
  const meets = (other: Entry): boolean =>
    other.side !== side &&
    other.state !== null &&
    (other.state === last
      ? task.answer(cost + other.cost) === reply
      : task.answer(cost + other.cost + 1) === reply &&
        (moveBetween(task, other.state, last) ?? moveBetween(task, last, other.state)) !== undefined);
  const met = [...entries.keys()].filter((id) => meets(entries[id]));
  const closed = met.length > 0 ? [entry, ...(met.some((id) => isOpen(task, entries[id].state)) ? [] : met)] : [];
  const id = closed.find((each) => !isOpen(task, entries[each].state));
  return id === undefined ? null : faultOf(search, id);
}

/** The first cell added off the grid, by code that the probe shows to go on from such cells, and not to throw them out. */
export function firstStray(search: Search, probe: Search): Wrong | null {
  if (!probe.entries.some((entry) => entry.state === null && isFault(probe, entry))) return null;
  const id = search.entries.findIndex(({ state, parent }) => state === null && parent !== null);
  return id < 0 ? null : faultOf(search, id);
}

/** A legal move that would have been the best route so far to its state, and was not added. */
export interface Miss {
  readonly step: number;
  readonly move: Successor<Key>;
  readonly cost: number;
  /** The entry that had reached the state by a dearer route. Null if none had reached it. */
  readonly rival: number | null;
}

export function missesOf(search: Search, lastIsWhole: boolean): Miss[] {
  const { entries, steps, task, frontier } = search;
  const byState = new Map<Key | null, number[]>();
  for (const [id, { state }] of entries.entries()) if (!byState.get(state)?.push(id)) byState.set(state, [id]);
  // The calls that the last one was made from were cut short with it.
  const unfinished = new Set<number>();
  for (let id: number | null = steps[steps.length - 1].entry; id !== null && !lastIsWhole; ) {
    unfinished.add(id);
    id = frontier === "recursion" ? entries[id].parent : null;
  }
  const { entry: last, state: lastState } = steps[steps.length - 1];
  // But one that came back from a state that had been expanded did all that it meant to.
  if (frontier === "recursion" && steps.some(({ state, put }) => state === lastState && put.length > 0))
    unfinished.delete(last);
  const misses: Miss[] = [];
  const takenFor = new Map<string, number>();
  for (const [index, { entry: id, state, until }] of steps.entries()) {
    const { cost, side, sound } = entries[id];
    const again = cost >= (takenFor.get(`${side} ${state}`) ?? Infinity);
    if (again || !sound || state === null) continue;
    takenFor.set(`${side} ${state}`, cost);
    const known = (each: Key): number[] => (byState.get(each) ?? []).filter((other) => entries[other].time < until);
    const beaten = known(state).some((other) => entries[other].side === side && entries[other].cost < cost);
    if (beaten || unfinished.has(id) || state === (side === "start" ? task.goal : task.start)) continue;
    for (const move of task.moves(state)) {
      const rivals = known(move.state);
      if (move.state === task.start && side === "start") continue;
      if (rivals.some((other) => entries[other].side !== side || entries[other].cost <= cost + move.cost)) continue;
      misses.push({ step: index + 1, move, cost: cost + move.cost, rival: rivals.at(-1) ?? null });
    }
  }
  return misses;
}

export function missedMove(search: Search, misses: readonly Miss[], { step }: Miss): Wrong {
  const { entries, steps, task } = search;
  const { put } = steps[step - 1];
  // Something that is no state, added in place of a move, says more than the gap that it leaves.
  const stray = put.find((id) => entries[id].state === null && task.nouns.stray === undefined);
  if (stray !== undefined) return faultOf(search, stray);
  const moves = misses.filter((miss) => miss.step === step && miss.rival === null).map(({ move }) => move);
  const mirrors = (id: number): boolean =>
    moves.some(
      (move) =>
        String(numbersIn(task.name(move.state)).reverse()) === String(numbersIn(task.name(entries[id].state as Key))),
    );
  const closed = put.filter((id) => task.paired && !isOpen(task, entries[id].state));
  if (closed.length > 0 && closed.every(mirrors)) {
    const { line, text } = entries[closed[0]];
    const sentence = `Line ${line} adds ${shortText(text)}, which is blocked. With its row and column swapped, it is a move that you never added.`;
    return finding(search, "illegal-move", atPut(search, closed[0]), sentence);
  }
  const { state } = task.nouns;
  const actions = listed(
    moves.map(({ action }) => action),
    "or",
  );
  const leads = moves.length > 1 ? `each leads to a ${state}` : `it leads to a ${state}`;
  const sentence = `From this ${state} you never added ${actions}, although ${leads} that was not yet reached.`;
  const at = atStep(search, step);
  const line = entries[put[0]]?.line ?? at.line;
  return finding(search, "missed-move", { ...at, line, states: moves.map((move) => move.state) }, sentence);
}

export function droppedRoute(search: Search, { step, move, cost, rival }: Miss): Wrong {
  const { entries, steps, task } = search;
  const { state, put, entry } = steps[step - 1];
  const earlier = steps.slice(0, step - 1).find((other) => other.state === state && other.put.length > 0);
  const [name, better, worse] =
    earlier && put.length === 0
      ? [task.name(state as Key), entries[entry].cost, earlier.entry]
      : [task.name(move.state), cost, rival as number];
  return dropped(search, step, name, better, worse);
}

function dropped(search: Search, step: number, name: string, better: number, worse: number): Wrong {
  const { entries, task } = search;
  const at = atStep(search, step);
  const sentence =
    `Here is a ${task.unitCosts ? "shorter" : "cheaper"} route to ${name}, of ${howLong(task, better)} against ` +
    `${entries[worse].cost}, and your code dropped it.`;
  return finding(search, "dropped-route", { ...at, entries: [...at.entries, worse] }, sentence);
}

/** The first cheaper route that was taken in vain, if the answer is what the first route to each state gives. */
export function keptFirstRoute(search: Search, reply: unknown): Wrong | null {
  const { entries, steps, task } = search;
  const first = new Map<Key, number>();
  for (const { state, entry } of steps) if (state !== null && !first.has(state)) first.set(state, entry);
  const costs = new Map([...first].map(([state, id]) => [state, entries[id].cost]));
  const index = steps.findIndex(({ state, entry }) => entries[entry].cost < Number(costs.get(state as Key)));
  if (index < 0 || task.answer(decidingCost(task, costs)) !== reply) return null;
  const state = steps[index].state as Key;
  return dropped(search, index + 1, task.name(state), entries[steps[index].entry].cost, first.get(state) as number);
}
