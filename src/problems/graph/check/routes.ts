import { sumIn, trueCosts } from "../rules/facts.ts";
import type { WeightedGraph } from "../rules/graph.ts";
import { networkOf, oncePerGraph } from "../rules/network.ts";

/** A node on a path from the start: the edge that led to it, or -1, and the cost so far. */
export interface Stop {
  readonly node: number;
  readonly edge: number;
  readonly g: number;
}

export type Route = readonly Stop[];

/** The path that these edges make from the start. */
export function routeAlong(graph: WeightedGraph, edges: readonly number[]): Route {
  const route: Stop[] = [{ node: graph.start, edge: -1, g: 0 }];
  for (const edge of edges) {
    const [{ from, to, cost }, { node, g }] = [graph.edges[edge], route[route.length - 1]];
    route.push({ node: from === node ? to : from, edge, g: sumIn(graph, g, cost) });
  }
  return route;
}

/** Of the cheapest paths, one with the fewest edges. Null if there is no path. */
export const cheapestRoute = oncePerGraph((graph): Route | null => {
  const [costs, { outgoing }, goals] = [trueCosts(graph), networkOf(graph), new Set(graph.goals)];
  if (costs[graph.start] === Infinity) return null;
  type Way = { readonly from: number; readonly edge: number } | null;
  const ways = new Map<number, Way>([[graph.start, null]]);
  for (const from of ways.keys()) {
    if (goals.has(from)) {
      const edges: number[] = [];
      for (let way = ways.get(from); way; way = ways.get(way.from)) edges.push(way.edge);
      return routeAlong(graph, edges.reverse());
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
