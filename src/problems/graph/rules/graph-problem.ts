import type { Problem } from "../../../search/problem.ts";
import { checkOptionNames, oneOf } from "../../../text/checks.ts";
import { startsIn, type WeightedGraph } from "./graph.ts";
import { type Arc, networkOf } from "./network.ts";

const ORDERS = ["alphabetical", "listed"] as const;
const HEURISTICS = ["given", "zero"] as const;

export interface GraphOptions {
  /** The order in which a node's successors are tried. */
  readonly order?: (typeof ORDERS)[number];
  readonly heuristic?: (typeof HEURISTICS)[number];
}

/** A weighted graph as something to search: a state is a node's name, and so is the action that leads to it. */
export function graphProblem(graph: WeightedGraph, options: GraphOptions = {}): Problem<string> {
  checkOptionNames(options);
  const order = oneOf("order of successors", options.order ?? "alphabetical", ORDERS);
  const heuristic = oneOf("heuristic", options.heuristic ?? "given", HEURISTICS);
  const { nodes } = graph;
  const { indexOf, keys, byKey, outgoing, incoming, decimals } = networkOf(graph);
  const nodeOf = (name: string): number => indexOf.get(name) as number;
  // A search asks for the successors' keys in turn, and following along spares it a look-up by name for each.
  let [latest, next]: [readonly Arc[], number] = [[], 0];
  function inOrder(arcs: Arc[]): readonly Arc[] {
    [latest, next] = [order === "listed" ? arcs : arcs.sort((a, b) => keys[a.node] - keys[b.node]), 0];
    return latest;
  }
  const goals = new Set(graph.goals.map((goal) => nodes[goal].name));
  return {
    start: nodes[graph.start].name,
    starts: graph.otherStarts && startsIn(graph).map((start) => nodes[start].name),
    goals: [...goals],
    decimals,
    isGoal: (name) => goals.has(name),
    successors: (name) => inOrder(outgoing(nodeOf(name))),
    predecessors: (name) => inOrder(incoming(nodeOf(name))),
    key: (name) => keys[latest[next]?.state === name ? latest[next++].node : nodeOf(name)],
    keyLimit: nodes.length,
    states: () => byKey.map((node) => nodes[node].name),
    neighbours: (name) =>
      inOrder([...outgoing(nodeOf(name)), ...incoming(nodeOf(name)).filter(({ edge }) => graph.edges[edge].directed)]),
    heuristic: (name) => (heuristic === "given" ? (nodes[nodeOf(name)].estimate ?? 0) : 0),
  };
}
