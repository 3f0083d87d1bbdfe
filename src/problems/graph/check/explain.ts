import { ALGORITHMS, uses } from "../../../search/algorithms.ts";
import { isCheaper } from "../../../search/costs.ts";
import type { SearchSpec } from "../../../search/spec.ts";
import { counted } from "../../../text/words.ts";
import { amount } from "../domain.ts";
import type { WeightedGraph } from "../rules/graph.ts";
import { oncePerGraph } from "../rules/network.ts";
import type { Mark, Marks } from "../view/marks.ts";
import { type Cause, type CauseName, causeOf } from "./causes.ts";
import { cheapestRoute, type Route, routeOf, routeText } from "./routes.ts";
import { stepsWithin } from "./run-within.ts";

export interface Explanation {
  /** Null if there is no path. */
  readonly cheapest: number | null;
  /** The names along a cheapest path: the search's own, if that is one. */
  readonly path: readonly string[];
  /** Whether the search is known to return more than the cheapest, or nothing. */
  readonly missed: boolean;
  readonly cause?: CauseName;
  /** What the search returns, and why. Empty if there is no path. */
  readonly sentence: string;
  /** The cheapest path and the cause, if the search missed. */
  readonly marks: Marks;
}

/** Enough for a graph search of any graph that is drawn, and little enough to run on each edit. */
const BUDGET = 10_000;

/** What a search has done that ends with no path. A beam's running dry says nothing of whether there is one. */
export const withoutPath = ({ algorithm }: SearchSpec): string =>
  uses(algorithm, "width") ? "runs dry" : "finds no path";

function marksOf(best: Route, cause: Cause | null): Marks {
  const edges: Record<number, Mark> = Object.fromEntries(best.slice(1).map(({ edge }) => [edge, { tone: "good" }]));
  if (cause?.edge) edges[cause.edge[0]] = { tone: "fault", text: cause.edge[1] };
  return { edges, nodes: cause?.node ? { [cause.node[0]]: { tone: "fault", text: cause.node[1] } } : {} };
}

function workOut(graph: WeightedGraph, spec: SearchSpec): Explanation {
  const best = ALGORITHMS[spec.algorithm].sweeps ? null : cheapestRoute(graph);
  if (!best) return { cheapest: null, path: [], missed: false, sentence: "", marks: {} };
  const names = (route: Route): string[] => route.map(({ node }) => graph.nodes[node].name);
  const end = (route: Route): { g: number; depth: number } => ({ g: route[route.length - 1].g, depth: route.length });
  const plain = { cheapest: end(best).g, path: names(best), missed: false, marks: {} };
  const { label } = ALGORITHMS[spec.algorithm];

  const steps = [...stepsWithin(graph, spec, BUDGET)];
  const { outcome } = steps[steps.length - 1];
  if (!outcome) return { ...plain, sentence: `${label} is still going after ${counted(steps.length, "step")}.` };
  const found = outcome.kind === "found" ? routeOf(graph, outcome) : null;
  if (found && !isCheaper(end(best), end(found)))
    return { ...plain, path: names(found), sentence: `${label} finds it.` };

  const cause = causeOf({ graph, spec, steps, best, found });
  const result = found ? `returns ${amount(end(found).g)}, by ${routeText(names(found))}` : withoutPath(spec);
  const sentence = `${label} ${result}.${cause ? ` ${cause.why}` : ""}`;
  return { ...plain, missed: true, cause: cause?.name, sentence, marks: marksOf(best, cause) };
}

const explained = oncePerGraph(() => new Map<string, Explanation>());

/** The cheapest cost, and why this search returns more, if it does. The same question gets the same object. */
export function explain(graph: WeightedGraph, spec: SearchSpec): Explanation {
  const [known, key] = [explained(graph), JSON.stringify(spec)];
  if (!known.has(key)) known.set(key, workOut(graph, spec));
  return known.get(key) as Explanation;
}
