import { ALGORITHMS } from "../../search/algorithms.ts";
import type { Recording } from "../../sources/recording.ts";
import { counted, listed } from "../../text/words.ts";

type Told = Pick<Recording, "nouns" | "trace" | "spec" | "words">;

/** A sentence names no more nodes than this. */
const MOST_NAMED = 4;

/** Where a search from both ends stands after step `t`, once its sides have touched. */
function touching({ trace, words }: Told, t: number): string {
  const best = trace.events(0, t).at(-1);
  if (!best) return "";
  const { g, backward, came } = trace.data.nodes;
  const lowest = [Infinity, Infinity];
  for (const id of trace.waiting(t)) lowest[backward[id]] = Math.min(lowest[backward[id]], g[id]);
  const [cost, place] = [words.amount(best.value), words.byAction ? "" : ` at ${words.state(trace.state(best.node))}`];
  const touch = came[best.node] === t ? ` The sides touch${place}, on a path of ${cost}.` : "";
  if (lowest.includes(Infinity)) return `${touch} One side has run dry, so nothing can beat ${cost}.`;
  const sum = ` The two sides’ lowest g add up to ${lowest.map(words.amount).join(" + ")}`;
  return `${touch}${sum}, so ${trace.outcomeAt(t)?.kind === "found" ? "nothing can" : "a path may still"} beat ${cost}.`;
}

/** What step `t` did besides expanding a node: whole sentences, each after a space. */
export function narrateEvents(told: Told, t: number): string {
  const { nouns, trace, spec, words } = told;
  const { twoSided, bound } = ALGORITHMS[spec.algorithm];
  if (twoSided) return touching(told, t);
  const events = trace.events(t).filter(({ kind }) => kind === (bound ? "backed-up" : "discarded"));
  if (events.length === 0) return "";
  const names = events.map(({ node }) => words.state(trace.state(node)));
  if (!bound) {
    const lost = words.byAction || names.length > MOST_NAMED ? counted(names.length, nouns.state) : listed(names);
    return ` The beam holds only ${spec.width}, so ${lost} ${names.length > 1 ? "are" : "is"} thrown away.`;
  }
  const { value } = events[events.length - 1];
  const above =
    events.length > 1 ? `the ${nouns.state} ${counted(events.length - 1, "level")} up` : `this ${nouns.state}`;
  const left = words.byAction ? above : names[names.length - 1];
  return value === Infinity
    ? ` Nothing is left beneath ${left}, so the search backs out of it.`
    : ` The lowest f beneath ${left} is ${words.amount(value)}, over its limit, so the search forgets that branch and backs up ${words.amount(value)}.`;
}
