import type { Words } from "../../scene/domain.ts";
import { captionFor, captionKey } from "../../scene/naming.ts";
import { ALGORITHMS, uses } from "../../search/algorithms.ts";
import { isCheaper } from "../../search/costs.ts";
import type { Key } from "../../search/problem.ts";
import type { SearchSpec } from "../../search/spec.ts";
import { STEP_KINDS } from "../../search/step.ts";
import { counted } from "../../text/words.ts";
import type { Trace, TraceStep } from "../../trace/trace.ts";
import type { Round } from "../../trace/trace-data.ts";
import { asTheyCame } from "../panels/as-they-came.ts";
import { type Distance, distancesAt } from "./distances.ts";

/** What a table is made from. The trace's states are keys. */
export interface Tabled {
  readonly trace: Trace<Key>;
  readonly spec: SearchSpec;
  readonly words: Words;
  /** Lists the frontier in order of arrival, which does not say what comes next, and without paths, so that all fits. */
  readonly asking?: boolean;
}

/** A better route to a known state. It is `spurned` if the rules turned it away all the same. */
export type EventKind = "cheaper" | "reopened" | "spurned";

export interface Entry {
  /** The path up to the state, ready to stand before its name: `S→A→`. */
  readonly route: string;
  readonly name: string;
  readonly score: string;
  /** How it joined the frontier, if it did so in this row. */
  readonly arrival?: "new" | "cheaper" | "reopened";
}

/** A step, or the frontier that a search or one of its rounds begins with. */
export interface Row {
  readonly step: number;
  readonly taken: Entry | null;
  /** What became of the node taken, unless it was simply expanded, or else the name of the round: `Limit 2`. */
  readonly remark: string;
  /** The head of the frontier after the step, in removal order, and how many more wait behind it. */
  readonly frontier: readonly Entry[];
  readonly moreWaiting: number;
  /** The last that this round expanded, in order, and how many came before them. */
  readonly explored: readonly string[];
  readonly moreExplored: number;
  readonly events: readonly { readonly kind: EventKind; readonly text: string }[];
  /** How the search ended, on its last row. */
  readonly ending: string;
  /** With no goal: a cell for each state, in place of the frontier and the explored. */
  readonly distances?: readonly Distance[];
}

const MOST_IN_A_ROUTE = 8;
const MOST_ACTIONS = 24;

function routeTo({ trace, words }: Tabled, id: number): string {
  const { parent, depth } = trace.data.nodes;
  const most = words.byAction ? MOST_ACTIONS : MOST_IN_A_ROUTE;
  const line: number[] = [];
  for (let at = id; parent[at] >= 0 && line.length < most; at = parent[at]) line.unshift(at);
  const cut = depth[id] > most ? "…" : "";
  if (!words.byAction) return (cut && "…→") + line.map((at) => `${words.state(trace.state(parent[at]))}→`).join("");
  const actions = line.map((at) => {
    const { action, g, backward } = trace.node(at);
    return words.edge(action, g - trace.data.nodes.g[parent[at]], backward);
  });
  return actions.length > 0 ? `${cut}${actions.join("")}→` : "";
}

function entryOf(tabled: Tabled, id: number, arrival?: Entry["arrival"]): Entry {
  const { trace, spec, words } = tabled;
  const node = trace.node(id);
  const { score, twoSided } = ALGORITHMS[spec.algorithm];
  const shown = score === "f" || twoSided ? captionFor(spec, node, words.amount) : words.amount(node[score]);
  return { route: tabled.asking ? "" : routeTo(tabled, id), name: words.state(node.state), score: shown, arrival };
}

/** What the number beside each path is. */
export const scoreName = (spec: SearchSpec): string => captionKey(spec) || ALGORITHMS[spec.algorithm].score;

function openingRow(tabled: Tabled, { bound, came }: Round): Row {
  const { trace, spec, words } = tabled;
  const name = ALGORITHMS[spec.algorithm].bound;
  const roots = trace.frontier(came);
  return {
    step: came,
    taken: null,
    remark: bound < Infinity ? `${name === "limit" ? "Limit" : "Bound"} ${words.amount(bound)}` : "",
    frontier: roots.map((id) => entryOf(tabled, id, "new")),
    moreWaiting: 0,
    explored: [],
    moreExplored: 0,
    events: [],
    ending: "",
    distances: distancesAt(tabled, came),
  };
}

function eventsOf({ trace, spec, words }: Tabled, { taken, children }: TraceStep): Row["events"] {
  const { frontier } = ALGORITHMS[spec.algorithm];
  const depth = trace.data.nodes.depth[taken] + 1;
  return children.flatMap(({ fate, g, rival }): Row["events"] => {
    if (fate === "new" || frontier !== "heap") return [];
    const old = trace.node(rival);
    const [name, change] = [words.state(old.state), `g = ${words.amount(g)}, not ${words.amount(old.g)}`];
    if (fate === "cheaper") return [{ kind: fate, text: `Cheaper route to ${name}: ${change}` }];
    if (fate === "reopened") return [{ kind: fate, text: `${name} is reopened: ${change}` }];
    return isCheaper({ g, depth }, old)
      ? [{ kind: "spurned", text: `Cheaper route to ${name} thrown away: ${change}` }]
      : [];
  });
}

/** What a search that backs up, throws away or touches its other side did in step `t`. */
function otherEventsOf({ trace, spec, words }: Tabled, t: number): Row["events"] {
  const { bound } = ALGORITHMS[spec.algorithm];
  return trace.events(t).flatMap(({ kind, node, value }): Row["events"] => {
    const [name, amount] = [words.state(trace.state(node)), value < Infinity ? words.amount(value) : "∞"];
    if (kind === "touched") return [{ kind: "cheaper", text: `The sides touch at ${name}: best so far ${amount}` }];
    if (kind === "backed-up") return [{ kind: "reopened", text: `${name} backs up ${amount}` }];
    return kind === "discarded" && !bound ? [{ kind: "spurned", text: `${name} (${amount}) is thrown away` }] : [];
  });
}

function endingOf(tabled: Tabled, t: number): string {
  const { trace, spec, words } = tabled;
  const outcome = trace.outcomeAt(t);
  if (!outcome) return "";
  if (outcome.kind === "exhausted") {
    const { mapped } = outcome;
    if (!mapped) return "There is no path";
    return mapped.regions
      ? counted(mapped.regions, "region")
      : `The greatest distance is ${words.amount(mapped.farthest)}`;
  }
  if (outcome.kind === "cutoff" && uses(spec.algorithm, "width")) return "The beam ran dry, which proves nothing";
  if (outcome.kind === "cutoff") return "No path within the limit";
  if (outcome.kind === "budget") return "Stopped at the budget, with no answer";
  const cost = `cost ${words.amount(outcome.cost)}`;
  if (words.byAction || outcome.path.length > MOST_ACTIONS) return `Found a path of ${cost}`;
  return `Found ${outcome.path.map((id) => words.state(trace.state(id))).join("→")}, ${cost}`;
}

function stepRow(tabled: Tabled, t: number, most: number): Row {
  const { trace, spec, words } = tabled;
  const step = trace.step(t) as TraceStep;
  const { taken, kind } = trace.data.steps;
  const { came } = trace.round(t);
  const explored: string[] = [];
  for (let at = t; at > came && explored.length < most; at--) {
    if (STEP_KINDS[kind[at]] === "expanded") explored.unshift(words.state(trace.state(taken[at])));
  }
  // The next round's start is on the frontier already, but has a row of its own.
  const waiting = trace.restart(t) ? 0 : trace.counts(t).frontier;
  const arrivals = new Map(step.children.map(({ id, fate }) => [id, fate === "seen" ? undefined : fate]));
  const frontier =
    waiting > 0
      ? (tabled.asking ? asTheyCame(trace, spec, t).slice(0, most) : trace.frontier(t, most)).map((id) =>
          entryOf(tabled, id, arrivals.get(id)),
        )
      : [];
  const cut = ALGORITHMS[spec.algorithm].bound === "limit" ? "at the limit" : "over the bound";
  const limit = trace.events(t).find((event) => event.kind === "limited")?.value;
  const expanded = limit === undefined ? "" : `limit ${limit < Infinity ? words.amount(limit) : "∞"}`;
  return {
    step: t,
    taken: entryOf(tabled, step.taken),
    remark: { expanded, goal: "goal", cut, dropped: "a copy, dropped" }[step.kind],
    frontier,
    moreWaiting: waiting - frontier.length,
    explored,
    moreExplored: trace.counts(t).expanded - trace.counts(came).expanded - explored.length,
    events: [...eventsOf(tabled, step), ...otherEventsOf(tabled, t).slice(-most)],
    ending: endingOf(tabled, t),
    distances: distancesAt(tabled, t),
  };
}

/** The rows that step `t` adds: its own, and the opening of any round that follows. Lists stop at `most` items. */
export function rowsAt(tabled: Tabled, t: number, most: number): Row[] {
  const round = t === 0 ? tabled.trace.round(0) : tabled.trace.restart(t);
  return [...(t > 0 ? [stepRow(tabled, t, most)] : []), ...(round ? [openingRow(tabled, round)] : [])];
}

/** The table from its beginning to step `t`. */
export const rowsUpTo = (tabled: Tabled, t: number, most: number): Row[] =>
  Array.from({ length: t + 1 }, (_, step) => rowsAt(tabled, step, most)).flat();
