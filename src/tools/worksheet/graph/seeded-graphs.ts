// Links to worksheets depend on every draw and every test in this file, so none of them may change.

import { trueCosts } from "../../../problems/graph/rules/facts.ts";
import type { Edge, WeightedGraph } from "../../../problems/graph/rules/graph.ts";
import { graphProblem } from "../../../problems/graph/rules/graph-problem.ts";
import { aStar, greedy, uniformCost } from "../../../search/best-first.ts";
import { breadthFirst, depthFirst } from "../../../search/graph-search.ts";
import { type Random, seededRandom } from "../../../search/random.ts";
import type { Found, Search, Step } from "../../../search/step.ts";

/** How many nodes stand in each column, from the start to the goal, for each number of nodes. */
const COLUMNS: Readonly<Record<number, readonly number[]>> = {
  6: [1, 2, 2, 1],
  7: [1, 3, 2, 1],
  8: [1, 3, 3, 1],
  9: [1, 2, 3, 2, 1],
  10: [1, 3, 2, 3, 1],
};
export const GRAPH_SIZES = Object.keys(COLUMNS);

const INNER_NAMES = "ABCDEFHJ";

/** Edges run to the next column or within their own, and never cross. */
function drawEdges(columns: readonly (readonly number[])[], random: Random): Edge[] {
  const edges: Edge[] = [];
  const join = (from: number, to: number): number =>
    edges.push({ from, to, cost: 1 + Math.floor(9 * random()), directed: true });
  columns.slice(1).forEach((right, column) => {
    const left = columns[column];
    for (let [i, j] = [0, 0]; i < left.length && j < right.length; ) {
      join(left[i], right[j]);
      if (j === right.length - 1 || (i < left.length - 1 && random() < 0.5)) i++;
      else j++;
    }
    for (let j = 1; j < right.length; j++) {
      const draw = random();
      if (draw < 0.4) join(right[j - 1], right[j]);
      else if (draw < 0.8) join(right[j], right[j - 1]);
    }
  });
  return edges.sort((a, b) => a.from - b.from || a.to - b.to);
}

function drawGraph(size: number, random: Random): WeightedGraph {
  const names = ["S", ...INNER_NAMES.slice(0, size - 2), "G"];
  let next = 0;
  const columns = COLUMNS[size].map((length) => Array.from({ length }, () => next++));
  const nodes = columns.flatMap((column, x) =>
    column.map((node, i) => ({ name: names[node], position: [150 * x, 110 * ((column.length - 1) / 2 - i)] as const })),
  );
  const graph = { nodes, edges: drawEdges(columns, random), start: 0, goals: [size - 1] };
  // The true costs of the same graph with cheaper edges are consistent, so every course's A* finds the cheapest path.
  const eased = graph.edges.map((edge) => ({ ...edge, cost: Math.ceil(edge.cost * (0.3 + 0.7 * random())) }));
  const estimates = trueCosts({ ...graph, edges: eased });
  return { ...graph, nodes: nodes.map((node, i) => ({ ...node, estimate: estimates[i] })) };
}

/** A* backs up, finds a cheaper route and does less than uniform-cost, and the other searches all return more. */
function isTelling(graph: WeightedGraph): boolean {
  const problem = graphProblem(graph, { order: "alphabetical", heuristic: "given" });
  const byHand = { ties: "key", goalTest: "take", repeats: "reached" } as const;
  const steps = [...aStar(problem, byHand)];
  const costOf = (run: Iterable<Step<string>>): number => ([...run].slice(-1)[0].outcome as Found).cost;
  const misses = (search: Search<string>): boolean => costOf(search) > costOf(steps);
  return (
    steps.some(({ node }, t) => t > 0 && node.parent !== steps[t - 1].node) &&
    steps.some(({ children }) => children.some(({ fate }) => fate === "cheaper")) &&
    misses(greedy(problem, byHand)) &&
    misses(breadthFirst(problem, byHand)) &&
    misses(depthFirst(problem, { ...byHand, repeats: "explored", stack: "first" })) &&
    [...uniformCost(problem, byHand)].length > steps.length
  );
}

/** Directed graphs from S to G on which the searches differ. A larger count only adds to the list. */
export function seededGraphs(size: number, count: number, seed: number): WeightedGraph[] {
  const random = seededRandom(seed);
  const graphs: WeightedGraph[] = [];
  while (graphs.length < count) {
    const graph = drawGraph(size, random);
    if (isTelling(graph)) graphs.push(graph);
  }
  return graphs;
}
