import type { Found } from "../../../search/step.ts";
import { sumIn, trueCosts } from "../rules/facts.ts";
import { startsIn, type WeightedGraph } from "../rules/graph.ts";
import { networkOf, oncePerGraph } from "../rules/network.ts";

/** A node on a path from the start: the edge that led to it, or -1, and the cost so far. */
export interface Stop {
  readonly node: number;
  readonly edge: number;
  readonly g: number;
}

export type Route = readonly Stop[];

/** The path that these edges make from a start. */
function routeAlong(graph: WeightedGraph, start: number, edges: readonly number[]): Route {
  const route: Stop[] = [{ node: start, edge: -1, g: 0 }];
  for (const edge of edges) {
    const [{ from, to, cost }, { node, g }] = [graph.edges[edge], route[route.length - 1]];
    route.push({ node: from === node ? to : from, edge, g: sumIn(graph, g, cost) });
  }
  return route;
}

/** The path that a search returned, where its actions are edges. */
export const routeOf = (graph: WeightedGraph, { from = 0, actions }: Found): Route =>
  routeAlong(graph, startsIn(graph)[from], actions.map(Number));

/** Of the cheapest paths, one with the fewest edges. Null if there is no path. */
export const cheapestRoute = oncePerGraph((graph): Route | null => {
  const [costs, { outgoing }, goals] = [trueCosts(graph), networkOf(graph), new Set(graph.goals)];
  const least = startsIn(graph).reduce((lowest, start) => Math.min(lowest, costs[start]), Infinity);
  if (least === Infinity) return null;
  type Way = { readonly from: number; readonly edge: number } | null;
  const ways = new Map<number, Way>(
    startsIn(graph).flatMap((start) => (costs[start] === least ? [[start, null]] : [])),
  );
  for (const from of ways.keys()) {
    if (goals.has(from)) {
      const edges: number[] = [];
      let start = from;
      for (let way = ways.get(from); way; way = ways.get(way.from)) {
        edges.push(way.edge);
        start = way.from;
      }
      return routeAlong(graph, start, edges.reverse());
    }
    for (const { node, edge, cost } of outgoing(from)) {
      if (!ways.has(node) && sumIn(graph, cost, costs[node]) === costs[from]) ways.set(node, { from, edge });
    }
  }
  throw new Error("The true costs lead to no goal.");
});

const MOST_NAMED = 14;

/** `S → A → G`, with the middle of a long one left out. */
export function routeText(names: readonly string[]): string {
  const half = MOST_NAMED / 2;
  return (names.length > MOST_NAMED ? [...names.slice(0, half), "…", ...names.slice(-half)] : names).join(" → ");
}
