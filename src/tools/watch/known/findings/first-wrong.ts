import type { Key } from "../../../../search/problem.ts";
import type { Reply } from "../../../judge/replies.ts";
import { Op } from "../../log.ts";
import { bestCost, costsFrom, decidingCost, expectedAnswer } from "../costs.ts";
import { type Entry, moveBetween, type Search } from "../search.ts";
import { couldAnswer } from "../weigh.ts";
import { errorOf, isStuck, neverEnds, passedGoal, type Return, stoppedEarly, threw, wrongCount } from "./ending.ts";
import { staleMemo } from "./memo.ts";
import {
  changedEntry,
  closedMeeting,
  droppedRoute,
  firstFault,
  firstStray,
  keptFirstRoute,
  type Miss,
  missedMove,
  missesOf,
  type Wrong,
} from "./moves.ts";
import {
  estimateOf,
  holdsCost,
  numberFields,
  overestimate,
  takesNewest,
  wentDeep,
  wrongCost,
  wrongOrder,
} from "./order.ts";
import { startsAgain, unmarkedRepeats } from "./repeats.ts";

const OUT_OF_ROOM = /recursion|stack|memory|array length|maximum size/i;

const earliest = (...found: (Wrong | null | undefined | false)[]): Wrong | null =>
  found.reduce<Wrong | null>((a, b) => (b && (!a || b.step < a.step) ? b : a), null);

const isWaiting = ({ takenAt, droppedAt, sound }: Entry): boolean => sound && takenAt === null && droppedAt === null;

/** Whether a route of this cost to this state is part of one that the answer depends on. */
function onBestRoute({ task }: Search): (state: Key | null, cost: number) => boolean {
  const [from, best] = [costsFrom(task, task.start), bestCost(task)];
  const left = task.goal === null || best === null ? null : costsFrom(task, task.goal);
  return (state, cost) => from.get(state as Key) === cost && (!left || cost + Number(left.get(state as Key)) === best);
}

function cheapest(entries: readonly Entry[]): Map<Key, number> {
  const costs = new Map<Key, number>();
  for (const { state, cost } of entries) {
    if (state !== null && cost < (costs.get(state) ?? Infinity)) costs.set(state, cost);
  }
  return costs;
}

/** Whether the search had found all that the right answer needs, by legal moves, and nothing that misleads. */
function foundEnough(search: Search, probe: Search, { reply }: Return): boolean {
  const { entries, steps, task } = search;
  const best = bestCost(task);
  if (task.goal === null || best === null) {
    const [found, all] = [cheapest(entries), costsFrom(task, task.start)];
    const whole = [...all].every(([state, cost]) => (best === null ? found.has(state) : found.get(state) === cost));
    return whole && !firstFault(search) && (task.goal === null || !entries.some(isWaiting));
  }
  const ends = ({ sound, cost }: Entry, more = 0): boolean => sound && cost + more === best;
  const goal = entries[steps.find(({ state }) => state === task.goal)?.entry ?? -1];
  const atGoal = goal ?? entries.find(({ state }) => state === task.goal);
  if (atGoal) return ends(atGoal) && (goal !== undefined || reply !== task.answer(null));
  // The goal may be tested before it is added.
  const beside = (entry: Entry): boolean => ends(entry, 1) && moveBetween(task, entry.state, task.goal) !== undefined;
  if (errorOf(search) === null) return false;
  // Code that takes this state for the goal is one short too, but not on the probe as well.
  const mistaken = errorOf(search) === -1 && (errorOf(probe) !== -1 || !couldAnswer(probe));
  if (beside(entries[steps[steps.length - 1].entry])) return !mistaken;
  return errorOf(probe) === errorOf(search) && steps.some(({ entry }) => beside(entries[entry]));
}

function afterRightSearch(search: Search, probe: Search, end: Return): Wrong {
  const { entries, steps, task } = search;
  const goal = task.goal === null ? 0 : steps.findIndex(({ state }) => state === task.goal) + 1;
  const error = errorOf(search);
  // A count of levels goes wrong with the order, even where the goal is found by a best route.
  const countsLevels = error !== null && numberFields(search).length === 0;
  // A stack that is run until it is empty may be sound. Then only an error that varies is the order's doing.
  const mayMatter = entries.some(isWaiting) || (error !== errorOf(probe) && !relaxes(probe));
  const order = countsLevels && mayMatter && search.frontier === "stack" && wrongOrder(search, true);
  if (order) return order;
  if (goal === 0 || bestCost(task) === null || (error !== null && error === errorOf(probe)))
    return wrongCount(search, probe, end);
  const gaveUp = end.reply === task.answer(null) && errorOf(probe) !== task.answer(null) - expectedAnswer(task);
  const deeper = steps.slice(goal).some(({ entry }) => entries[entry].cost > (bestCost(task) as number));
  const wentOn = deeper || (error === null && (gaveUp || goal < steps.length || steps[goal - 1].put.length > 0));
  return wentOn ? passedGoal(search, goal, end) : wrongCount(search, probe, end);
}

/** Whether the code goes back to a state when it finds a better route, so that it may take entries in any order. */
function relaxes(search: Search): boolean {
  const expandedAt = new Map<Key | null, number>();
  return search.steps.some(({ state, entry, put }) => {
    const [{ cost, side }, before] = [search.entries[entry], expandedAt.get(state)];
    if (put.length === 0 || side !== "start") return false;
    expandedAt.set(state, before ?? cost);
    return before !== undefined && cost < before;
  });
}

/** Whether a recursion writes to a table as its last act, after the calls that it makes. */
function remembers({ log: { events, uses }, frontier }: Search): boolean {
  const calls = [...events.keys()].filter((time) => events[time][0] === Op.enter || events[time][0] === Op.leave);
  const around = (time: number): string => {
    const next = calls.findIndex((each) => each >= time);
    return `${events[calls[next - 1]]?.[0]} ${events[calls[next]]?.[0]}`;
  };
  return (
    frontier === "recursion" && uses.some(([time, , , writes]) => writes && around(time) === `${Op.leave} ${Op.leave}`)
  );
}

/** The earlier of the two. With costs, any order serves if no cheaper route is dropped, so then both are told. */
function orderOrDrop(
  { task }: Search,
  order: Wrong | null | false,
  drop: Wrong | null | undefined | false,
): Wrong | null {
  if (!order || !drop || drop.step < order.step || task.unitCosts) return earliest(order, drop);
  return { ...order, sentence: `${order.sentence} Step ${drop.step} then drops a cheaper route.` };
}

/** For a search that did not find what it had to: what lost the best route. */
function whatLostIt(search: Search, probe: Search, end: Return | null): Wrong | null {
  const { entries, task, frontier, reading } = search;
  const onBest = onBestRoute(search);
  const gaveUp = end !== null && (task.goal === null || end.reply === task.answer(null) || errorOf(search) === null);
  const misses = missesOf(search, gaveUp && !entries.some(isWaiting));
  const matters = ({ step, move, cost }: Miss): boolean => {
    const { state, cost: before } = entries[search.steps[step - 1].entry];
    const madeUp = entries.some((entry) => entry.state === move.state && entry.cost === cost && entry.sound);
    return onBest(state, before) && onBest(move.state, cost) && !madeUp;
  };
  const routeless = task.goal !== null && bestCost(task) === null;
  const costly = routeless ? [] : misses.filter(matters);
  const estimate = estimateOf(search);
  // Code that prunes leaves out moves on purpose, so only those that mattered are held against it.
  const mayPrune = frontier === "recursion" || estimate !== null;
  const lost = costly.some(({ rival }) => rival === null);
  const missed = lost && (mayPrune ? costly : misses).find(({ rival }) => rival === null);
  // A negative index marks a cell on the far side, which then looks like a move left out.
  const gap = missed && earliest(firstStray(search, probe), missedMove(search, misses, missed));
  const broken = earliest(firstFault(search), gap, wrongCost(search));
  if (broken || !end) return broken;
  const stale = remembers(search) && staleMemo(search, end.reply);
  if (stale) return stale;

  // Costs that are kept outside the entries may fall unseen, so the tree must bear out the answer.
  const follows = task.answer(decidingCost(task, cheapest(entries))) === end.reply;
  if (!task.unitCosts && !holdsCost(search) && !follows) return null;
  const dropped = costly.length > 0 ? (mayPrune ? costly : misses).find(({ rival }) => rival !== null) : undefined;
  // What a memo hands back is used, although nothing is expanded for it.
  const drop = dropped && !remembers(search) && droppedRoute(search, dropped);
  const waiting = entries.findLastIndex((entry) => isWaiting(entry) && onBest(entry.state, entry.cost));
  const tooLong = (errorOf(search) ?? 0) > 0;
  const isBest = ({ sound, state, cost }: Entry): boolean => sound && onBest(state, cost);
  const deep = tooLong && wentDeep(search, end.reply, isBest);
  if (deep) return deep;
  if (estimate && tooLong) {
    const over = overestimate(search, estimate, isBest);
    if (over || drop) return over ?? (drop || null);
  }
  // A heap may be ordered by an estimate that its entries do not show.
  const byState = reading.paths[0][0] === 0;
  const orderKnown = !task.unitCosts || frontier !== "heap" || byState;
  const orderMatters = drop ? orderKnown && !relaxes(search) && !relaxes(probe) : tooLong && waiting >= 0;
  const found = orderOrDrop(search, !estimate && orderMatters && wrongOrder(search), drop);
  if (found) return found;
  const short = (errorOf(search) ?? 0) < 0 && task.goal !== null && entries.every(({ state }) => state !== task.goal);
  return waiting >= 0 || short || (routeless && errorOf(probe) !== 0)
    ? stoppedEarly(search, end, waiting < 0 ? null : waiting)
    : null;
}

/** A search from the goal, or from both ends. */
function fromBothEnds(search: Search, probe: Search, end: Return): Wrong | null {
  const { entries, steps, task } = search;
  const last = entries[steps[steps.length - 1].entry];
  const others = cheapest(entries.filter(({ side, sound }) => sound && side !== last.side));
  others.set((last.side === "start" ? task.goal : task.start) as Key, 0);
  const ways = last.sound ? [{ state: last.state as Key, cost: 0 }, ...task.moves(last.state as Key)] : [];
  const met = ways.some(({ state, cost }) => last.cost + cost + Number(others.get(state)) === bestCost(task));
  const fault = firstFault(search) ?? closedMeeting(search);
  const order = errorOf(search) !== null && takesNewest(search) && !relaxes(search) && wrongOrder(search);
  if (order && (!met || numberFields(search).length === 0)) return earliest(fault, order);
  if (met && !fault && errorOf(search) !== null) return wrongCount(search, probe, end);
  const tooFar = bestCost(task) !== null && (errorOf(search) ?? 1) > 0;
  const misses = tooFar && !met ? missesOf(search, !entries.some((e) => isWaiting(e) && e.side === last.side)) : [];
  const missed = misses.find(({ rival, move }) => rival === null && move.state !== task.start);
  return earliest(fault, missed && missedMove(search, misses, missed));
}

/** The first step that is to blame for a wrong answer, or null if none is for certain. */
export function firstWrong(search: Search, probe: Search, judged: Reply): Wrong | null {
  const { entries, steps, log, task } = search;
  const { ending } = log;
  const changed = changedEntry(search);
  if (changed) return changed;
  const oneWay = entries.every(({ side }) => side === "start") && !startsAgain(search);
  if (ending.kind === "cut") {
    if (typeof judged === "number" || judged.kind === "not-a-number") return firstFault(search);
    const stuck = judged.kind === "timeout" && isStuck(search) && neverEnds(search, ending.line);
    return earliest(firstFault(search), unmarkedRepeats(search)) ?? (stuck || null);
  }
  if (ending.kind === "threw") {
    const goal = steps.findIndex(({ state }) => task.goal !== null && state === task.goal) + 1;
    const ranOut = oneWay && !entries.some(isWaiting) && search.frontier !== "recursion";
    const cause = earliest(firstFault(search), OUT_OF_ROOM.test(ending.message) && unmarkedRepeats(search));
    const lost = ranOut && goal === 0 ? whatLostIt(search, probe, null) : null;
    return cause ?? lost ?? threw(search, ending.message, ending.line);
  }
  if (startsAgain(search)) return firstFault(search);
  const shut = oneWay && firstFault(search) === null && closedMeeting(search);
  if (shut) return shut;
  if (!oneWay) return fromBothEnds(search, probe, ending);
  if (!foundEnough(search, probe, ending)) return whatLostIt(search, probe, ending);
  if (task.goal !== null) return afterRightSearch(search, probe, ending);
  // Every best route was added, but the code may have settled a state by a worse one first.
  const settledEarly = !relaxes(search) && !relaxes(probe) && errorOf(search) !== null && wrongOrder(search);
  const kept = relaxes(search) || relaxes(probe) ? null : keptFirstRoute(search, ending.reply);
  return wrongCost(search) ?? orderOrDrop(search, settledEarly, kept) ?? wrongCount(search, probe, ending);
}
