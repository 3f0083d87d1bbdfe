import { ALGORITHMS, uses } from "../../../search/algorithms.ts";
import type { SearchSpec } from "../../../search/spec.ts";
import type { Outcome, StepKind } from "../../../search/step.ts";
import type { WeightedGraph } from "../rules/graph.ts";
import { routeOf } from "./routes.ts";
import { stepsWithin } from "./run-within.ts";

/** What a student wrote. Either list may be empty. */
export interface Attempt {
  readonly order: readonly string[];
  readonly path: readonly string[];
}

/** How an attempt stands beside one run. */
export interface Comparison {
  /** `short` is right as far as it goes, and `unknown` outlasts the budget. */
  readonly order: "right" | "short" | "wrong" | "unknown";
  /** How many of its names are right, and the steps that took the last of those and that take the next, if any. */
  readonly matched: number;
  readonly after: number;
  readonly step: number | null;
  /** The rest is known only if the run was followed to its end. */
  readonly outcome: Outcome | null;
  readonly found: readonly string[] | null;
  readonly steps: number;
  readonly fits: boolean;
}

/** One of the ways in which people list a run. */
interface Listing {
  readonly kinds: readonly StepKind[];
  readonly fromLimit: number;
  matched: number;
  after: number;
  step: number | null;
}

/** Some list the nodes that were cut off or dropped and some do not, and some begin deepening at 1. */
function listingsFor({ algorithm }: SearchSpec): Listing[] {
  const { bound } = ALGORITHMS[algorithm];
  const kinds: StepKind[][] = bound ? [["expanded", "cut"], ["expanded"]] : [["expanded"], ["expanded", "dropped"]];
  const limits = bound === "limit" && !uses(algorithm, "limit") ? [0, 1] : [0];
  return limits.flatMap((fromLimit) =>
    kinds.map((each) => ({ kinds: each, fromLimit, matched: 0, after: 0, step: null })),
  );
}

const same = (a: readonly string[], b: readonly string[]): boolean =>
  a.length === b.length && a.every((name, i) => name === b[i]);

/** A path may leave out the start or the goal. */
const isPath = (typed: readonly string[], found: readonly string[]): boolean =>
  [found, found.slice(1), found.slice(0, -1)].some((form) => same(typed, form));

/** Follows the run only as far as some way of listing it agrees with the order. */
export function compare(graph: WeightedGraph, spec: SearchSpec, { order, path }: Attempt, budget: number): Comparison {
  const listings = listingsFor(spec);
  let [steps, round] = [0, 0];
  let outcome: Outcome | null = null;
  for (const step of stepsWithin(graph, spec, budget)) {
    steps++;
    outcome = step.outcome;
    for (const listing of listings) {
      if (listing.step !== null || round < listing.fromLimit || !listing.kinds.includes(step.kind)) continue;
      if (order[listing.matched] !== step.node.state) listing.step = steps;
      else Object.assign(listing, { matched: listing.matched + 1, after: steps });
    }
    if (step.restart) round++;
    if (order.length > 0 && listings.every((listing) => listing.step !== null)) break;
  }
  const route = outcome?.kind === "found" ? routeOf(graph, outcome) : null;
  const found = route?.map(({ node }) => graph.nodes[node].name) ?? null;

  const verdicts = listings.map(({ matched: before, after, step }) => {
    const ended = step === null && outcome !== null;
    const matched = before + (ended && found && order[before] === found.at(-1) ? 1 : 0);
    if (order.length === 0 || (ended && matched === order.length))
      return { order: "right", matched, after, step } as const;
    if (step === null && !ended) return { order: "unknown", matched, after, step } as const;
    return { order: matched === order.length ? "short" : "wrong", matched, after, step } as const;
  });
  const best =
    verdicts.find((each) => each.order === "right") ??
    verdicts.reduce((most, each) => (each.matched > most.matched ? each : most));
  const fits = best.order === "right" && (path.length === 0 || (found !== null && isPath(path, found)));
  return { ...best, outcome, found, steps, fits };
}
