import { costsToGoal } from "../../../search/check/costs-to-goal.ts";
import { rounded, scaleOf } from "../../../search/costs.ts";
import type { Facts } from "../../../search/guarantees.ts";
import type { WeightedGraph } from "./graph.ts";
import { networkOf, oncePerGraph } from "./network.ts";

/** The cheapest cost from each node to a goal, or Infinity if there is no way. */
export const trueCosts = oncePerGraph((graph): readonly number[] => {
  const { incoming, decimals } = networkOf(graph);
  return costsToGoal({
    ...{ size: graph.nodes.length, goals: graph.goals, decimals },
    incoming(here, sink) {
      for (const { node, cost } of incoming(here)) sink.add(node, "", cost);
    },
  }).costs;
});

/** The sum of a cost and an estimate, as exactly as a search would have it. */
export function sumIn(graph: WeightedGraph, a: number, b: number): number {
  return rounded(a + b, scaleOf(networkOf(graph)));
}

/** Each fact is worked out only if a guarantee turns on it, since admissibility can take a search of its own. */
function factsWith(graph: WeightedGraph, h: (node: number) => number): Facts {
  const known = new Map<string, boolean>();
  const once = (name: string, work: () => boolean): boolean =>
    known.get(name) ?? (known.set(name, work()).get(name) as boolean);
  return {
    get equalCosts() {
      return once("equal", () => graph.edges.every(({ cost }) => cost === graph.edges[0].cost));
    },
    get admissible() {
      return once("admissible", () => this.consistent || trueCosts(graph).every((cost, node) => h(node) <= cost));
    },
    get consistent() {
      const keeps = (from: number): boolean =>
        h(from) === 0 ||
        networkOf(graph)
          .outgoing(from)
          .every(({ node, cost }) => h(from) <= sumIn(graph, cost, h(node)));
      return once(
        "consistent",
        () => graph.goals.every((goal) => h(goal) === 0) && graph.nodes.every((_, from) => keeps(from)),
      );
    },
    get exactBesideGoal() {
      const [goals, { incoming }] = [new Set(graph.goals), networkOf(graph)];
      return once("exact", () =>
        graph.goals.every((goal) => incoming(goal).every(({ node, cost }) => goals.has(node) || h(node) >= cost)),
      );
    },
  };
}

export const factsOf = oncePerGraph(
  (graph): Readonly<Record<string, Facts>> => ({
    given: factsWith(graph, (node) => graph.nodes[node].estimate ?? 0),
    zero: factsWith(graph, () => 0),
  }),
);
