import { isCheaper } from "../../../search/costs.ts";
import { counted, listed, number } from "../../../text/words.ts";
import { amount } from "../domain.ts";
import { sumIn, trueCosts } from "../rules/facts.ts";
import type { WeightedGraph } from "../rules/graph.ts";
import { networkOf, oncePerGraph } from "../rules/network.ts";
import type { Mark, Marks } from "../view/marks.ts";

export interface NodeAudit {
  readonly node: number;
  readonly h: number;
  /** The cheapest cost to a goal, which is the most that an admissible h may be. */
  readonly cost: number;
  readonly admissible: boolean;
  /** The range of h that keeps this node's edges consistent, with the other estimates as they are. It may be empty. */
  readonly least: number;
  readonly most: number;
  readonly consistent: boolean;
}

/** An edge, in the direction in which h falls by more than its cost. */
export interface Fall {
  readonly edge: number;
  readonly from: number;
  readonly to: number;
}

export interface Audit {
  /** In alphabetical order. */
  readonly nodes: readonly NodeAudit[];
  readonly falls: readonly Fall[];
  readonly marks: Marks;
}

export const auditOf = oncePerGraph((graph): Audit => {
  const { byKey, outgoing, incoming } = networkOf(graph);
  const [costs, goals] = [trueCosts(graph), new Set(graph.goals)];
  const h = (node: number): number => graph.nodes[node].estimate ?? 0;
  const exceeds = (a: number, b: number): boolean => isCheaper({ g: b, depth: 1 }, { g: a, depth: 1 });
  const falls: Fall[] = [];
  const nodes = byKey.map((node): NodeAudit => {
    let [least, most] = [0, goals.has(node) ? 0 : Infinity];
    for (const { node: from, cost } of incoming(node)) {
      if (from !== node) least = Math.max(least, sumIn(graph, h(from), -cost));
    }
    for (const { node: to, cost, edge } of outgoing(node)) {
      const allowed = sumIn(graph, cost, h(to));
      if (to !== node) most = Math.min(most, allowed);
      if (exceeds(h(node), allowed)) falls.push({ edge, from: node, to });
    }
    const [admissible, consistent] = [
      !exceeds(h(node), costs[node]),
      !exceeds(h(node), most) && !exceeds(least, h(node)),
    ];
    return { node, h: h(node), cost: costs[node], admissible, least, most, consistent };
  });
  const fault = (text: string): Mark => ({ tone: "fault", text });
  const marks = {
    nodes: Object.fromEntries(
      nodes.flatMap(({ node, h, cost, admissible }) =>
        admissible ? [] : [[node, fault(`h ${amount(h)} > ${amount(cost)}`)]],
      ),
    ),
    edges: Object.fromEntries(
      falls.map(({ edge, from, to }) => [
        edge,
        fault(`h falls ${amount(sumIn(graph, h(from), -h(to)))}, cost ${amount(graph.edges[edge].cost)}`),
      ]),
    ),
  };
  return { nodes, falls, marks };
});

const MOST_NAMED = 4;

const some = (names: readonly string[]): string =>
  listed(
    names.length > MOST_NAMED
      ? [...names.slice(0, MOST_NAMED - 1), `${number(names.length - MOST_NAMED + 1)} more`]
      : names,
  );

export interface Finding {
  readonly holds: boolean;
  readonly name: string;
  readonly why: string;
}

/** Whether the estimates are admissible, and whether they are consistent. */
export function findingsOf(graph: WeightedGraph): [Finding, Finding] {
  const { nodes, falls } = auditOf(graph);
  const name = (node: number): string => graph.nodes[node].name;
  const high = nodes.filter(({ admissible }) => !admissible).map(({ node }) => name(node));
  const raised = graph.goals.filter((goal) => graph.nodes[goal].estimate).map(name);
  const edges = falls.map(({ from, to }) => `${name(from)} → ${name(to)}`);
  const inconsistency =
    edges.length > 0
      ? `h falls by more than the cost on ${counted(edges.length, "edge")}: ${some(edges)}.`
      : raised.length > 0 && `h is not 0 at the goal ${some(raised)}.`;
  return [
    high.length > 0
      ? { holds: false, name: "Not admissible", why: `h is over the true cost at ${some(high)}.` }
      : { holds: true, name: "Admissible", why: "no h is over its true cost." },
    inconsistency
      ? { holds: false, name: "Not consistent", why: inconsistency }
      : { holds: true, name: "Consistent", why: "on no edge does h fall by more than the cost." },
  ];
}
