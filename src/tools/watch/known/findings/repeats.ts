import type { Key } from "../../../../search/problem.ts";
import { counted, number } from "../../../../text/words.ts";
import type { Waste } from "../../types.ts";
import { isOpen, type Search } from "../search.ts";
import type { Wrong } from "./moves.ts";
import { atPut, atStep, finding } from "./say.ts";

/** The entries among these whose state had come before at no greater cost, each with the one that had. */
function again({ entries, task }: Search, ids: readonly number[], atAnyCost = false): [id: number, earlier: number][] {
  const best = new Map<string, number>();
  return ids.flatMap((id): [number, number][] => {
    const { state, side, cost } = entries[id];
    if (!isOpen(task, state)) return [];
    const earlier = best.get(`${side} ${state}`);
    if (earlier !== undefined && (atAnyCost || entries[earlier].cost <= cost)) return [[id, earlier]];
    best.set(`${side} ${state}`, id);
    return [];
  });
}

const expanded = ({ steps }: Search): number[] => steps.filter(({ put }) => put.length > 0).map(({ entry }) => entry);

/** Deepening goes over its ground again on purpose. */
export const startsAgain = ({ entries }: Search): boolean =>
  entries.filter(({ parent, side }) => parent === null && side === "start").length > 1;

/** For a search that would not end: the first entry that sends it round again, if most of its work is such. */
export function unmarkedRepeats(search: Search): Wrong | null {
  const { entries, task } = search;
  const ids = expanded(search);
  const repeats = again(search, ids);
  if (repeats.length * 2 < ids.length || repeats.length === 0 || startsAgain(search)) return null;
  const [id, earlier] = repeats.reduce((a, b) => (b[0] < a[0] ? b : a));
  const { line, takenAt } = entries[id];
  const at = atPut(search, id);
  const sentence =
    `Line ${line} adds a ${task.nouns.state} that was already reached, and step ${number(takenAt as number)} expands ` +
    `it all over again: ${number(repeats.length)} of the ${counted(ids.length, "expansion")} watched are repeats.`;
  return finding(search, "repeats", { ...at, entries: [...at.entries, earlier] }, sentence);
}

/** The work that a right answer did not need. */
export function wasteOf(search: Search): Waste[] {
  const { entries, steps, task, frontier } = search;
  const noun = task.nouns.state;
  const waste: Waste[] = [];
  if (startsAgain(search)) return waste;

  const ids = expanded(search);
  const twice = again(search, ids, true);
  if (twice.length > 0) {
    const [[id, earlier]] = twice;
    const [done, needed] = [ids.length, ids.length - twice.length];
    const sentence = `This ${noun} was expanded before. ${search.log.ending.kind === "cut" ? "The steps that were recorded" : "Your search"} made ${counted(done, "expansion")} where ${number(needed)} would do.`;
    const at = { ...atStep(search, entries[id].takenAt as number), entries: [id, earlier] };
    waste.push({ ...finding(search, "repeats" as const, at, sentence), done, needed });
  }

  // A call that returns at once is how a recursion looks a state up.
  const doubles = frontier === "recursion" ? [] : again(search, [...entries.keys()]);
  if (doubles.length > 0) {
    const [[id, earlier]] = doubles;
    const [done, needed] = [entries.length, entries.length - doubles.length];
    const startOnly = doubles.every(([, first]) => entries[first].parent === null);
    const cure = startOnly
      ? "Mark the start before the search begins"
      : task.unitCosts
        ? `Mark each ${noun} as you add it`
        : `Add a ${noun} only when its cost falls`;
    const sentence =
      `Line ${entries[id].line} adds a ${noun} that was already reached. ${cure}, and these ${number(done)} ` +
      `entries come down to ${number(needed)} or fewer.`;
    const at = { ...atPut(search, id), entries: [id, earlier] };
    waste.push({ ...finding(search, "late-marking" as const, at, sentence), done, needed });
  }

  const closed = frontier === "recursion" ? [] : [...entries.keys()].filter((id) => !isOpen(task, entries[id].state));
  if (closed.length > 0 && entries[closed[0]].parent !== null) {
    const { line, state } = entries[closed[0]];
    const [done, needed] = [entries.length, entries.length - closed.length];
    const what = state === null ? (task.nouns.stray ?? `no ${noun}`) : task.closed(state as Key);
    const sentence = `Line ${line} adds an entry that is ${what}. Check before you add, and these ${number(done)} entries come down to ${number(needed)}.`;
    waste.push({ ...finding(search, "closed-state" as const, atPut(search, closed[0]), sentence), done, needed });
  }

  const goal = steps.findIndex(({ state, entry }) => state === task.goal && entries[entry].side === "start") + 1;
  const inOrder = frontier === "queue" || frontier === "levels";
  if (task.goal !== null && inOrder && goal > 0 && goal < steps.length) {
    const sentence = `You took the goal here and carried on, for ${counted(steps.length, "step")} where ${number(goal)} would do.`;
    const found = finding(search, "passed-goal" as const, atStep(search, goal), sentence);
    waste.push({ ...found, done: steps.length, needed: goal });
  }
  return waste;
}
