import fc from "fast-check";
import { expect, test } from "vitest";
import { attempt } from "../../../../src/editing/reading.ts";
import domain from "../../../../src/problems/graph/domain.ts";
import { networkOf } from "../../../../src/problems/graph/rules/network.ts";
import * as edits from "../../../../src/problems/graph/view/drawing/edits.ts";
import { pinned } from "../../../../src/problems/graph/view/layout/positions.ts";
import { editGraph } from "../../../../src/problems/graph/writer/edit-graph.ts";
import { readInput } from "../../../../src/problems/graph/writer/read-input.ts";

const TEXTS = [
  "S A 3\nA G 1\nS G 9\nh: S 2, A 1",
  "S: B,1 A,2\nA: G,3 S,2\nB: G,4 S,1\nG: B,4 A,3",
  "{'S': {'A': 1}, 'A': {'G': 2}, 'G': {}}\nh = {'S': 3, 'A': 2}",
  "S\nG",
  "# roads\nS A 3 # toll\nA G 1\nstart: S\ngoal: G",
  "digraph {\n  // roads\n  S -> A [label=2]; // toll\n  A -> G [label=2];\n}",
  "# roads\ng = [\n [0, 4, 0], # toll\n [4, 0, 5],\n [0, 5, 0],\n]",
];
const NAMES = ["São Paulo", "start", "12", 'a "b"', "x, y", "<b>", "A -> B", "#1", "h"];

const EDITS = [
  (graph, a, b) => edits.addNode(graph, [a, 0 - b / 4]),
  (graph, a, b) => edits.changeNode(graph, a % graph.nodes.length, { position: [b, a] }),
  (graph, a, b) => edits.changeNode(graph, a % graph.nodes.length, { estimate: b % 3 ? b / 10 : undefined }),
  (graph, a, b) => {
    const name = NAMES[b % NAMES.length];
    return graph.nodes.some((node) => node.name === name) ? graph : edits.rename(graph, a % graph.nodes.length, name);
  },
  (graph, a) =>
    edits.canRemove(graph, a % graph.nodes.length) ? edits.removeNode(graph, a % graph.nodes.length) : graph,
  (graph, a) =>
    edits.isOnlyGoal(graph, a % graph.nodes.length) ? graph : edits.toggleGoal(graph, a % graph.nodes.length),
  (graph, a) => ({ ...graph, start: a % graph.nodes.length }),
  (graph, a, b) => edits.addEdge(graph, a % graph.nodes.length, b % graph.nodes.length),
  (graph, a, b) =>
    graph.edges.length
      ? edits.changeEdge(graph, a % graph.edges.length, { cost: b / 4, directed: b % 2 === 0 })
      : graph,
  (graph, a) => (graph.edges.length ? edits.removeEdge(graph, a % graph.edges.length) : graph),
  (graph, a) => edits.directAll(graph, a % 2 === 0),
];

/** A graph by names, with each node's edges as a search in listed order meets them. */
function plain(graph) {
  const { nodes, edges, start, goals } = graph;
  const arcs = (node) =>
    networkOf(graph)
      .outgoing(node)
      .map((arc) => [nodes[arc.node].name, arc.cost, edges[arc.edge].directed]);
  return {
    nodes: new Map(nodes.map(({ name, estimate, position }, node) => [name, { estimate, position, arcs: arcs(node) }])),
    start: nodes[start].name,
    goals: new Set(goals.map((goal) => nodes[goal].name)),
  };
}

test("after any run of edits, the text reads as the graph that was drawn, and has its comments", async () => {
  const run = fc.array(fc.tuple(fc.nat(EDITS.length - 1), fc.nat(99), fc.nat(99)), { maxLength: 14 });
  const check = async (graph, steps) => {
    let instance = await domain.read({ graph });
    for (const [edit, a, b] of steps) {
      const drawn = EDITS[edit](pinned(instance), a, b);
      instance = await domain.read(domain.input(domain.write(editGraph(instance, drawn))));
      expect(plain(instance)).toEqual(plain(drawn));
    }
    expect(instance.input.graph.match(/roads|toll/g)).toEqual(graph.match(/roads|toll/g));
  };
  await fc.assert(fc.asyncProperty(fc.constantFrom(...TEXTS), run, check), { numRuns: 100 });
});

const at = (graph, name) => graph.nodes.findIndex((node) => node.name === name);
const between = (graph, [a, b]) =>
  graph.edges.findIndex(({ from, to }) => from === at(graph, a) && to === at(graph, b));
const cost = (ends, cost) => (graph) => edits.changeEdge(graph, between(graph, ends), { cost });
const estimate = (name, estimate) => (graph) => edits.changeNode(graph, at(graph, name), { estimate });
const join =
  ([a, b]) =>
  (graph) =>
    edits.addEdge(graph, at(graph, a), at(graph, b));
const part = (ends) => (graph) => edits.removeEdge(graph, between(graph, ends));

const DICT =
  "graph = {\n  'S': {'A': 2, 'G': 9},  # 2 ways\n  'A': {'G': 2},\n  'G': {},\n}\nh = {'S': 2, 'A': 2}\nstart = 'S'";
const LINES = "# roads\nS A 2 # toll\nA G 2\nS G 9";
const MATRIX = "[[0, 4, 0],\n [4, 0, 4],\n [0, 4, 0]]";
const DOT = "digraph {\n  S -> A [label=2];\n  A -> G [label=2];\n}";

test.each([
  [DICT, cost("AG", 7), "{'G': 2}", "{'G': 7}"],
  [DICT, estimate("A", 1.5), "'A': 2}\nstart", "'A': 1.5}\nstart"],
  [DICT, estimate("G", 0), "'A': 2}\nstart", "'A': 2, 'G': 0}\nstart"],
  [DICT, estimate("S", undefined), "{'S': 2, ", "{"],
  [DICT, part("SG"), ", 'G': 9", ""],
  [DICT, join("AS"), "{'G': 2}", "{'G': 2, 'S': 1}"],
  [DICT, join("GA"), "'G': {}", "'G': {'A': 1}"],
  [DICT, (graph) => ({ ...graph, start: at(graph, "A") }), "= 'S'", "= 'A'"],
  [DICT, (graph) => edits.rename(graph, at(graph, "A"), "Le Mans"), "'A'", "'Le Mans'"],
  [DICT, (graph) => ({ ...graph, nodes: [...graph.nodes, { name: "B" }] }), "'G': {},", "'G': {},\n  'B': {},"],
  ["{'S': {'G': 3}, 'G': {'S': 3}}", cost("SG", 5), "3", "5"],
  ["{'S': [('A', 3), ('G', 3)], 'A': [('G', 3)], 'G': []}", part("SA"), "('A', 3), ", ""],
  [LINES, cost("AG", 7), "A G 2", "A G 7"],
  [LINES, part("SA"), "S A 2 ", ""],
  [LINES, join("AA"), "S G 9", "S G 9\nA A 1"],
  [LINES, (graph) => edits.changeEdge(graph, 1, { directed: true }), "A G 2", "A -> G 2"],
  [MATRIX, cost("12", 6), "4],\n [0, 4", "6],\n [0, 6"],
  [MATRIX, part("01"), "4, 0],\n [4", "0, 0],\n [0"],
  [DOT, cost("AG", 7), "G [label=2]", "G [label=7]"],
  [DOT, join("SG"), "\n}", "\n  S -> G [label=1];\n}"],
  ["from,to,cost\nS,A,2\nA,G,2", join("SG"), "A,G,2", "A,G,2\nS,G,1"],
])("edit %# is made in place", async (graph, edit, old, put) => {
  const instance = await domain.read({ graph });
  expect(editGraph(instance, edit(instance)).input).toEqual({ graph: graph.replaceAll(old, put) });
});

test("positions that the text does not hold go in their own field", async () => {
  const instance = await domain.read({ graph: TEXTS[2] });
  const { input } = editGraph(instance, edits.changeNode(pinned(instance), 1, { position: [5, 7] }));
  expect(input.graph).toBe(TEXTS[2]);
  expect(input.positions).toContain("A 5 7");
});

test("an estimate that both the text and its field give is taken from both, in place", async () => {
  const instance = await domain.read({ graph: TEXTS[2], estimates: "A 1\nG 0" });
  const { input } = editGraph(instance, edits.changeNode(instance, 1, { estimate: undefined }));
  expect(input).toEqual({ graph: TEXTS[2].replace(", 'A': 2}", "}"), estimates: "G 0" });
});

test("the editor drops the position of a node that has gone from the text, and keeps the others", async () => {
  const { input } = await readInput({ graph: 'S "New York" 1', positions: 'S 0 0\nA 1 1\n"New York" 2 0' });
  expect(input.positions).toBe('S 0 0\n"New York" 2 0');
});

test("the editor tells a fault by its field and line", async () => {
  expect((await attempt(readInput, { graph: "{'S': {'G': 1}}", estimates: "S 1\nQ 2" })).fault).toEqual({
    field: "estimates",
    text: expect.stringMatching(/^Line 2: .*Q/),
  });
  expect((await attempt(readInput, { graph: "S G", from: "Q" })).fault.field).toBe("from");
});
