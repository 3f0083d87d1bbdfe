import fc from "fast-check";
import domain from "../../../../src/problems/graph/domain.ts";
import { searchFields } from "../../../../src/scene/fields.ts";
import { specOf } from "../../../../src/scene/spec.ts";
import { ALGORITHM_NAMES } from "../../../../src/search/algorithms.ts";
import { GOAL_TESTS, REPEATS } from "../../../../src/search/conventions.ts";

/** A directed graph from S to G, from `S A 2, A G 1` and a table of estimates. */
export function graphOf(lines, estimates = {}, directed = true) {
  const triples = lines.split(", ").map((line) => line.split(" "));
  const names = [...new Set(["S", ...triples.flatMap((words) => words.slice(0, 2)), "G"])];
  return {
    nodes: names.map((name) => ({ name, estimate: estimates[name] })),
    edges: triples.map(([a, b, cost]) => ({ from: names.indexOf(a), to: names.indexOf(b), cost: +cost, directed })),
    start: 0,
    goals: [names.indexOf("G")],
  };
}

export const TIES = searchFields(domain).ties.choices.map(([name]) => name);

export const spec = (chosen) => specOf(domain, { algorithm: "astar", ...chosen });

export const arcsOf = ({ edges }) =>
  edges.flatMap(({ from, to, cost, directed }, edge) => [
    { from, to, cost, edge },
    ...(directed ? [] : [{ from: to, to: from, cost, edge }]),
  ]);

/** By Bellman-Ford: the cheapest cost from the start to each node, and from each node to a goal. */
export function distances(graph) {
  const fromStart = graph.nodes.map((_, node) =>
    [graph.start, ...(graph.otherStarts ?? [])].includes(node) ? 0 : Infinity,
  );
  const toGoal = graph.nodes.map((_, node) => (graph.goals.includes(node) ? 0 : Infinity));
  for (const _ of graph.nodes) {
    for (const { from, to, cost } of arcsOf(graph)) {
      fromStart[to] = Math.min(fromStart[to], fromStart[from] + cost);
      toGoal[from] = Math.min(toGoal[from], toGoal[to] + cost);
    }
  }
  return { fromStart, toGoal };
}

const NAMES = [..."SABCDEG"];
const anyNode = fc.nat(NAMES.length - 1);

/** With loops, parallel and free edges, and estimates that are a share of the true cost, or over it. */
export const anyGraph = fc
  .record({
    edges: fc.array(fc.record({ from: anyNode, to: anyNode, cost: fc.nat(9), directed: fc.boolean() }), {
      minLength: 6,
      maxLength: 14,
    }),
    goals: fc.constantFrom([6], [6], [5, 6]),
    shares: fc.array(fc.constantFrom(0, 0, 0.5, 1, 1, 1, 3), { minLength: 7, maxLength: 7 }),
  })
  .map(({ edges, goals, shares }) => {
    const { toGoal } = distances({ nodes: NAMES, edges, start: 0, goals });
    const nodes = NAMES.map((name, i) => ({ name, estimate: Math.min(toGoal[i], 20) * shares[i] }));
    return { nodes, edges, start: 0, goals };
  });

export const anySpec = fc
  .record({
    algorithm: fc.constantFrom(...ALGORITHM_NAMES, "astar", "astar", "astar"),
    order: fc.constantFrom("alphabetical", "listed"),
    ties: fc.constantFrom(...TIES),
    goalTest: fc.constantFrom(...GOAL_TESTS),
    repeats: fc.constantFrom(...REPEATS),
    stack: fc.constantFrom("first", "last"),
    limit: fc.nat(4),
    width: fc.constantFrom(1, 2),
  })
  .map(spec);
