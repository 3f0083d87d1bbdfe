import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import domain from "../../../src/problems/graph/domain.ts";
import { writeGraph } from "../../../src/problems/graph/writer/write-graph.ts";
import { searchOf } from "../../../src/scene/spec.ts";
import { GRAPH_SIZES, seededGraphs } from "../../../src/tools/worksheet/graph/seeded-graphs.ts";
import { arcsOf, distances, spec } from "../../problems/graph/check/support.ts";

const SIZES = GRAPH_SIZES.map(Number);

test("a seed gives the graphs that it has always given", () => {
  const { graph, estimates } = writeGraph(seededGraphs(7, 1, 1)[0]);
  expect(`${graph}\n${estimates}`.replaceAll("\n", ", ")).toBe(
    "S -> A 1, S -> B 5, S -> C 2, A -> D 2, A -> E 2, B -> A 3, B -> E 6, C -> B 7, C -> E 2, D -> G 9, E -> G 8, S 8, A 7, B 10, C 8, D 6, E 6, G 0",
  );
  const all = SIZES.map((size) => seededGraphs(size, 5, 2027));
  expect(createHash("sha256").update(JSON.stringify(all)).digest("hex").slice(0, 16)).toBe("cbddf4b4e45559f9");
});

test.each(SIZES)("on graphs of %i nodes the searches really differ", (size) => {
  const graphs = seededGraphs(size, 6, size);
  expect(seededGraphs(size, 2, size)).toEqual(graphs.slice(0, 2));
  for (const graph of graphs) {
    const [cheapest] = distances(graph).toGoal;
    const run = (algorithm, rules) => [...searchOf(domain, graph, spec({ algorithm, rules }))];
    const cost = (...search) => run(...search).at(-1).outcome.cost;
    const h = (node) => graph.nodes[node].estimate;
    expect(graph.nodes).toHaveLength(size);
    expect(arcsOf(graph).filter(({ from, to, cost }) => h(from) > cost + h(to))).toEqual([]);
    for (const rules of Object.keys(domain.rules)) expect(cost("astar", rules)).toBe(cheapest);
    for (const algorithm of ["bfs", "dfs", "greedy"]) expect(cost(algorithm)).toBeGreaterThan(cheapest);
    const steps = run("astar");
    expect(steps.flatMap(({ children }) => children.map(({ fate }) => fate))).toContain("cheaper");
    expect(steps.slice(1).some(({ node }, t) => node.parent.state !== steps[t].node.state)).toBe(true);
  }
});
