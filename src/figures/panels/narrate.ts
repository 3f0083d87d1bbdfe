import { isRaised } from "../../scene/naming.ts";
import { ALGORITHMS, uses } from "../../search/algorithms.ts";
import { sortsStates, type Ties } from "../../search/conventions.ts";
import { isCheaper } from "../../search/costs.ts";
import type { Fate, Found } from "../../search/step.ts";
import type { Recording } from "../../sources/recording.ts";
import { counted, listed, number } from "../../text/words.ts";
import type { TraceChild, TraceStep } from "../../trace/trace.ts";
import { describeMap, describePath } from "./describe-path.ts";
import { narrateEvents } from "./narrate-events.ts";

type Told = Pick<Recording, "doubt" | "nouns" | "trace" | "spec" | "words" | "request">;
/** `spurned` is a cheaper route that the rules turned away all the same. `back` is a repeat that needs no memory. */
type Telling = Fate | "spurned" | "back";

/** A sentence names no more successors than this of one kind. */
const MOST_NAMED = 5;

function tieReason(ties: Ties, sameG: boolean, sameH: boolean): string {
  if (ties.startsWith("low-h") && !sameH) return "its lower h broke a tie";
  if (ties.startsWith("high-h") && !sameH) return "its higher h broke a tie";
  if (ties.startsWith("low-g") && !sameG) return "its lower g broke a tie";
  return `it won a tie by ${sortsStates(ties) ? "sorting first" : ties === "lifo" ? "arriving last" : "waiting longest"}`;
}

function tieNote({ trace, spec }: Told, t: number): string {
  const [first, second] = trace.frontier(t - 1, 2);
  const { priority, g, h } = trace.data.nodes;
  if (second === undefined || priority[first] !== priority[second]) return "";
  if (!uses(spec.algorithm, "ties")) return " (a tie goes to the deepest, and then the oldest)";
  return ` (${tieReason(spec.ties, g[first] === g[second], h[first] === h[second])})`;
}

/** Which node was taken, and why that one. */
function choice(told: Told, t: number, id: number): string {
  const { nouns, trace, spec, words } = told;
  const { frontier, score, twoSided, sweeps } = ALGORITHMS[spec.algorithm];
  const { state: noun, action } = nouns;
  const { depth, parent, backward, ...node } = trace.node(id);
  if (parent < 0 && backward) return "the goal, to search backwards from it";
  if (parent < 0 && sweeps) return `the first ${noun} not yet reached, to fill a new region from it`;
  const isAlone = trace.counts(0).frontier === 1;
  if (parent < 0 && isAlone) return `the start, the only ${noun} waiting`;
  const [g, h, priority, sum] = [node.g, node.h, node.priority, node.g + node.h].map(words.amount);
  const away = `${counted(depth, action)} from ${backward ? "the goal" : (isAlone || twoSided) && !sweeps ? "the start" : "its start"}`;
  if (frontier === "queue") return `the ${noun} that had waited longest, ${away}`;
  if (frontier === "stack")
    return `the ${noun} on top of the stack, ${score === "f" ? `with f = ${g} + ${h} = ${sum}` : away}`;
  const guess = uses(spec.algorithm, "weight") ? `${number(spec.weight)} × ${h}` : h;
  const parts = score !== "f" ? "" : isRaised(spec, trace.node(id)) ? `raised from ${sum} to ` : `${g} + ${guess} = `;
  const side = twoSided ? ` from the ${backward ? "goal" : "start"}` : "";
  const limit = trace.events(t).find(({ kind, value }) => kind === "limited" && value < Infinity);
  const under = limit ? `, under a limit of ${words.amount(limit.value)}` : "";
  return `the ${noun} with the lowest ${score}, ${parts}${priority}${side}${tieNote(told, t)}${under}`;
}

const byActionClauses = (noun: string, remembersAll: boolean): Record<Telling, [one: string, many: string]> => ({
  new: remembersAll
    ? [`gives a new ${noun}`, `gives new ${noun}s`]
    : [`gives a ${noun} for the frontier`, `gives ${noun}s for the frontier`],
  cheaper: [`gives a shorter way to a waiting ${noun}`, `gives shorter ways to waiting ${noun}s`],
  reopened: [`gives a shorter way to an explored ${noun}`, `gives shorter ways to explored ${noun}s`],
  spurned: [
    `gives a shorter way to a known ${noun}, which is thrown away`,
    `gives shorter ways to known ${noun}s, which are thrown away`,
  ],
  seen: [`gives a ${noun} seen before`, `gives ${noun}s seen before`],
  back: [`goes back to a ${noun} on its own path`, `goes back to ${noun}s on its own path`],
});

const BY_NAME_CLAUSES: Readonly<Record<Telling, [one: string, many: string]>> = {
  new: ["joins the frontier", "join the frontier"],
  cheaper: ["now waits by a cheaper route", "now wait by cheaper routes"],
  reopened: ["is reopened by a cheaper route", "are reopened by cheaper routes"],
  spurned: ["has a cheaper route that is thrown away", "have cheaper routes that are thrown away"],
  seen: ["was seen before", "were seen before"],
  back: ["is already on its path", "are already on its path"],
};

function expansion({ nouns, trace, spec, words }: Told, { taken, children }: TraceStep): string {
  if (children.length === 0) return "it has no successors";
  const { byAction } = words;
  const { depth, backward } = trace.node(taken);
  const remembersAll = spec.repeats === "reached" || spec.repeats === "first";
  function tellingOf({ fate, g, rival }: TraceChild): Telling {
    if (fate === "reopened" && trace.status(rival, trace.length) === "discarded") return "new";
    if (fate !== "seen") return fate;
    if (spec.repeats === "parent" || spec.repeats === "path") return "back";
    return isCheaper({ g, depth: depth + 1 }, trace.node(rival)) ? "spurned" : fate;
  }
  function nameOf(child: TraceChild): string {
    if (byAction) return byAction.way(child.action, backward);
    const name = words.state(trace.state(child.id < 0 ? child.rival : child.id));
    const improves = child.rival >= 0 && !["seen", "back"].includes(tellingOf(child));
    return improves ? `${name} (${words.amount(child.g)}, not ${words.amount(trace.node(child.rival).g)})` : name;
  }
  const table = byAction ? byActionClauses(nouns.state, remembersAll) : BY_NAME_CLAUSES;
  const clauses = Object.entries(table).flatMap(([telling, [one, many]]) => {
    const all = children.filter((child) => tellingOf(child) === telling);
    const named = all.slice(0, all.length > MOST_NAMED ? MOST_NAMED - 1 : MOST_NAMED).map(nameOf);
    const others = named.length < all.length ? [`${number(all.length - named.length)} others`] : [];
    return all.length === 0 ? [] : `${listed([...named, ...others])} ${all.length > 1 ? many : one}`;
  });
  const joined = clauses.length > 1 ? `${clauses.slice(0, -1).join(", ")}, and ${clauses.at(-1)}` : clauses[0];
  return byAction ? `${byAction.doing} ${joined}` : joined;
}

function pathWords(told: Told, found: Found): string {
  const { size, guarantee, doubt } = describePath(told, found);
  return `${size}, ${guarantee}${doubt ? ` because ${doubt}` : ""}`;
}

/** Whether the path was seen earlier than the step that returns it, which only proves it the best. */
const endsLater = ({ trace }: Told, { kind }: TraceStep): boolean => kind === "expanded" && Boolean(trace.data.events);

function whatCameOfIt(told: Told, step: TraceStep, t: number): string {
  const { nouns, trace, spec, words } = told;
  const { twoSided, bound: boundName } = ALGORITHMS[spec.algorithm];
  const { state: noun, action } = nouns;
  const outcome = trace.outcomeAt(t);
  if (outcome?.kind === "found" && !endsLater(told, step)) {
    const met = twoSided ? `one ${action} on, the two sides meet` : `one ${action} on is the goal`;
    return `${step.kind === "goal" ? "it is the goal" : met}, so the path has ${pathWords(told, outcome)}`;
  }
  if (step.kind === "dropped") return `it is a copy of an explored ${noun}, so it is dropped`;
  if (step.kind === "expanded") return expansion(told, step);
  const bound = words.amount(trace.round(t).bound);
  return boundName === "limit"
    ? `it is at the depth limit of ${bound}, so it is not expanded`
    : `that is over the bound of ${bound}, so it is cut off`;
}

function aftermath(told: Told, step: TraceStep, t: number): string {
  const { trace, spec, words, request } = told;
  const end = trace.outcomeAt(t);
  if (end?.kind === "found") return endsLater(told, step) ? ` The path has ${pathWords(told, end)}.` : "";
  if (end?.kind === "exhausted" && end.mapped) return ` That is all: it has reached ${describeMap(told, end.mapped)}.`;
  const { twoSided, bound } = ALGORITHMS[spec.algorithm];
  const restart = trace.restart(t);
  const outcome = end?.kind;
  if (outcome === "budget")
    return ` That uses up the budget of ${counted(request.budget, "node")}, which says nothing about whether there is a path.`;
  if (outcome === "exhausted")
    return ` ${twoSided ? "One side’s" : "The"} frontier is now empty, so there is no path: the answer is -1.`;
  if (outcome === "cutoff" && !bound)
    return " The beam has run dry, which proves nothing: it does not keep every node.";
  if (outcome === "cutoff")
    return " The frontier is now empty, but the limit cut some routes off: there may be a deeper path.";
  return restart
    ? ` That ends the round, so the search restarts with a ${bound} of ${words.amount(restart.bound)}.`
    : "";
}

/** What step `t` did, and why it took the node that it did. */
export function narrate(told: Told, t: number): string {
  const { trace, spec, words } = told;
  const step = trace.step(t);
  if (!step) {
    if (ALGORITHMS[spec.algorithm].sweeps)
      return `Nothing has been taken yet: the first fill begins at the first ${told.nouns.state}.`;
    const starts = trace.waiting(0).filter((id) => !trace.data.nodes.backward[id]).length;
    const held = starts > 1 ? `all ${number(starts)} starts` : "the start";
    return `Nothing has been taken yet: the frontier holds ${ALGORITHMS[spec.algorithm].twoSided ? `${held} and the goal` : starts > 1 ? held : `only ${held}`}.`;
  }
  const name = words.byAction ? "" : `${words.state(trace.state(step.taken))}, `;
  return `Took ${name}${choice(told, t, step.taken)}: ${whatCameOfIt(told, step, t)}.${narrateEvents(told, t)}${aftermath(told, step, t)}`;
}
