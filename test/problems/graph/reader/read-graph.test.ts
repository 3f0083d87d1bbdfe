import { describe, expect, test } from "vitest";
import { graphProblem, InputError, readGraph } from "../../../../src/index.ts";
import { edgesOf } from "./support.ts";

const endsOf = ({ nodes, start, goals }) => [start, ...goals].map((node) => nodes[node].name);
const estimatesOf = ({ nodes }) =>
  Object.fromEntries(nodes.flatMap((n) => ("estimate" in n ? [[n.name, n.estimate]] : [])));

describe("one graph in every form", () => {
  test.each([
    "S A 3\nS G 9.5\nA G",
    "\uFEFF# roads\r\nS  A\t3 // dear\r\n\r\n  S G 9.5\r\nA G 1\r\nEND OF INPUT",
    "S -> A 3\nS->G: 9.5\nA → G",
    "S -> A (3)\nG <- S, 9.5\nA --> G = 1;",
    "S-A 3\nS-G: 9.5\nA-G 1",
    "1. S-A 3\n2. S-G 9.5\n3. A-G 1",
    "1) S A 3\n2) S G 9.5\n3) A G 1",
    "• S -> A 3\n• S -> G 9.5\n• A -> G 1",
    "- S A 3\n- S G 9.5\n- A G 1",
    "S - A 3\nS - G 9.5\nA - G 1",
    "(S, A, 3)\n(S, G, 9.5)\n(A, G, 1)",
    "3 3\nS A 3\nS G 9.5\nA G 1",
    "S–A(3), S–G(9.5), A–G(1).",
    "S A 3; S G 9.5; A G 1",
    "S -3-> A\nS -- 9.5 --> G\nG <-1- A",
    "S --3--> A, S -(9.5)-> G, A-[1]->G",
    "S-3->A\nS-9.5->G\nA-1->G",
    "S -3- A; S –9.5→ G; A -1- G",
    "graph LR\n  S -->|3| A;\n  S-->|9.5|G\n  A --> G",
    "S-A=3\nS-G = 9.5\nA-G=1",
    "S-A=3, S-G=9.5, A-G=1",
    "(S,A,3), (S, G, 9.5),\n('A', 'G', 1)",
    "S to A 3\nS to G 9.5, A to G 1",
    "c(S,A)=3, c(S, G) = 9.5\ncost(A,G): 1",
    "Nodes:\nS: (0,1)\nA\nG: 0\nEdges:\n(S,A): 3\n(S,G): 9.5\n(A,G): 1\nOrigin:\nS\nDestinations:\nG",
    "S,A,3\nS,G,9.5\nA,G,",
    'from,to,cost\n"S","A","3"\nS, G, 9.5\n,,\nA,G,1',
    "Weight\tSource\tTarget\tNote\n3\tS\tA\tx\n9.5\tS\tG\n1\tA\tG",
    "sep=;\nVon;Nach;km\nS;A;3\nS;G;9,5\nA;G;1",
    "| from | to | cost |\n|---|---|---|\n| S | A | 3 |\n| S | G | 9.5 |\n| A | G | 1 |",
    "Nodes: S A G\nEdges:\nS A 3\nS G 9.5\nA G 1",
    "S: A,3 G,9.5\nA: G\nG:",
    "S: A 3, G 9.5\nA: G 1",
    "S: A(3), G(9.5)\nA: [(G, 1)]",
    "S -> A:3, G:9.5\nA -> G",
    "graph = {\n  'S': {'A': 3, 'G': 9.5},  # it's dear\n  'A': {'G': 1},\n}",
    "graph: dict = {'S': [('A', 3), ('G', 9.5)], 'A': ['G'], 'G': []}",
    "{'S': {(3, 'A'), (9.5, 'G')}, 'A': {'G'}, 'G': set()}",
    "romania = UndirectedGraph(dict(S=dict(A=3, G=9.5), A=dict(G=1)))",
    "edges = [('S', 'A', 3), ('S', 'G', {'weight': 9.5}), ('A', 'G')]",
    "{('S', 'A'): 3, ('S', 'G'): 9.5, ('A', 'G'): 1}",
    "/* mine */\nconst graph = {\n  S: [['A', 3], ['G', 9.5]], // dear\n  A: [{ node: 'G', cost: 1 }],\n};",
    "const graph = new Map([['S', { A: 3, G: 9.5 }], ['A', { G: 1 }]]);",
    '{"nodes": [{"id": "S"}], "links": [{"source": "S", "target": "A", "weight": 3}, ["S", "G", 9.5], ["A", "G"]]}',
    "INF = float('inf')\nm = [[0, 3, 9.5], [INF, 0, 1], [float('inf'), None, -1]]\nnames = ['S', 'A', 'G']",
    "  S A G\nS 0 3 9.5\nA inf 0 1\nG -1 - 0",
    ",S,A,G\nS,,3,9.5\nA,,,1\nG,,,",
    "\tS\tA\tG\nS\t\t3\t9.5\nA\t\t\t1\nG\t\t\t",
    "node,S,A,G\nS,0.00E+00,3,9.5\nG,0,0,0\nA,0,0,1",
    "S A G\n0 3 9.5\n0 0 1\n0 0 0",
    "S 0 3 9.5\nA 0 0 1\nG 0 0 0",
    '// mine\ndigraph G\n{\n  rankdir=LR; S -> A [label="3", weight=7]\n  subgraph x { S -> G [weight=9.5] }\n  G -> A [dir=back]\n}',
    '# A test\nclass: "GraphSearchTest"\ndiagram: """\n S -> [G\n"""\ngraph: """\nstart_state: S\ngoal_states: G\nS 0:S->A A 3.0\nS 1 G 9.5\nA 0 G\n"""',
    "start_state: S\ngoal_states: G\nS Up A 3.0\nS Down G 9.5\nA Up G 1",
  ])("%j", (text) => {
    const graph = readGraph(text, { directed: true });
    expect([edgesOf(graph), endsOf(graph)]).toEqual(["S>A 3, S>G 9.5, A>G 1", ["S", "G"]]);
  });
});

test.each([
  "Râmnicu Vâlcea, L'Aquila, 80",
  "Râmnicu Vâlcea\tL'Aquila\t80",
  "Râmnicu Vâlcea -> L'Aquila 80".normalize("NFD"),
  '"Râmnicu Vâlcea" L\'Aquila 80',
  "“Râmnicu Vâlcea” L'Aquila 80",
  "Râmnicu Vâlcea: L'Aquila,80",
  `{"R\\u00e2mnicu Vâlcea": [("L'Aquila", 80)]}`,
  'digraph { "Râmnicu Vâlcea" -> "L\'Aquila" [label=80] }',
])("names keep their spaces and accents in %j", (text) => {
  const graph = readGraph(`${text}\nRâmnicu Vâlcea 193`, { directed: true });
  expect([edgesOf(graph), estimatesOf(graph)]).toEqual(["Râmnicu Vâlcea>L'Aquila 80", { "Râmnicu Vâlcea": 193 }]);
});

test.each([
  ["Room 1 -> Room 2\nRoom 2 -> Room 3 5", "Room 1>Room 2 1, Room 2>Room 3 5"],
  ["Arad: Rimnicu Vilcea,80 New York,9", "Arad>Rimnicu Vilcea 80, Arad>New York 9"],
  ["1 2\n2 3\n3 4", "1>2 1, 2>3 1, 3>4 1"],
  ["1 2 5\n2 3\n3 4 2", "1>2 5, 2>3 1, 3>4 2"],
  ["0 1 4\n1 2 3\n0 2 9", "0>1 4, 1>2 3, 0>2 9"],
  ["1: 2,3 4,5\n2: 4,1", "1>2 3, 1>4 5, 2>4 1"],
  ["1: 2, 3\n2: 3", "1>2 1, 1>3 1, 2>3 1"],
  ["[[0, 1, 4], [1, 2, 3], [0, 2, 9]]", "0>1 4, 1>2 3, 0>2 9"],
  ["[[0, 1, 4], [0, 0, 3], [0, 0, 0]]", "0>1 1, 0>2 4, 1>2 3"],
  ["Start: A,3 h,4\nh: Goal\nA: Goal,2\nGoal:", "Start>A 3, Start>h 4, h>Goal 1, A>Goal 2"],
  ["Start A\nA Goal", "Start>A 1, A>Goal 1"],
  ["Bus Stop 1, Bus Stop 2", "Bus Stop 1>Bus Stop 2 1"],
  ["3\n0 1 4\n0 0 3\n0 0 0", "0>1 1, 0>2 4, 1>2 3"],
  ["Gate-1->Gate-2\nGate-2->Exit", "Gate-1>Gate-2 1, Gate-2>Exit 1"],
  ["Gate-1 -> Exit\nGate-2->Exit 4", "Gate-1>Exit 1, Gate-2>Exit 4"],
  ['"S -2" -> A\n"S-2"->A', "S -2>A 1, S-2>A 1"],
  ["Room 1 -2-> Room 2\nSaint-Denis -4-> New York", "Room 1>Room 2 2, Saint-Denis>New York 4"],
  ["Paris - Saint-Denis 9\nParis -- Aix-en-Provence 2", "Paris>Saint-Denis 9, Paris-Aix-en-Provence 2"],
  ["Road to Rome -> Rome 2\nRoad to Rome, Ostia, 3", "Road to Rome>Rome 2, Road to Rome>Ostia 3"],
  ["(Start,Timisoara,118), (Timisoara,Goal,3)", "Start>Timisoara 118, Timisoara>Goal 3"],
  ["u v\nv w", "u>v 1, v>w 1"],
  ["__proto__ constructor 2", "__proto__>constructor 2"],
])("names that look like something else: %j", (text, edges) => {
  expect(edgesOf(readGraph(text, { directed: true }))).toBe(edges);
});

describe("direction", () => {
  test.each([
    ["S A 1\nA G 2", "S-A 1, A-G 2", true],
    ["S -> A 1\nA G 2", "S>A 1, A-G 2", true],
    ["S -> A 1\nA -- G 2", "S>A 1, A-G 2", false],
    ["S -1-> A\nA --2-- G\nG <-3-> S", "S>A 1, A-G 2, G-S 3", false],
    ["S to A 1\nc(A,G) = 2\nG -3- S", "S-A 1, A-G 2, G-S 3", true],
    ["directed\nS A 1\nA G 2", "S>A 1, A>G 2", false],
    ["S A 1\nA S 1\nA G 2\nA G 2", "S-A 1, A-G 2, A-G 2", true],
    ["S: A,1\nA: G,2", "S>A 1, A>G 2", false],
    ["S: A,1\nA: S,1 G,2\nG: A,2", "S-A 1, A-G 2", false],
    ["S: A,1\nA: G,2\nG:", "S>A 1, A>G 2", false],
    ["{S: {A: 1}, A: {S: 1, G: 2}}", "S>A 1, A>S 1, A>G 2", false],
    ["{S: {G: 1}, G: {S: 5}}", "S>G 1, G>S 5", false],
    [",S,G\nS,0,2\nG,2,0", "S-G 2", false],
    [",S,G\nS,0,2\nG,0,0", "S>G 2", false],
    ["graph { S -- G }", "S-G 1", false],
  ])("of %j", (text, edges, assumed) => {
    const graph = readGraph(text);
    expect([edgesOf(graph), graph.directionAssumed]).toEqual([edges, assumed]);
  });

  test("the switch decides all that arrows do not, and says when it has no effect", () => {
    expect(edgesOf(readGraph("S: G,2\nG:", { directed: false }))).toBe("S-G 2");
    expect(readGraph("S G", { directed: false })).toMatchObject({ directionAssumed: false, notes: [] });
    const marked = readGraph("S -> G", { directed: false });
    expect([edgesOf(marked), marked.directionMarked]).toEqual(["S>G 1", true]);
    expect(marked.notes).toEqual([expect.stringContaining("changes nothing")]);
  });

  test("merging two-way edges keeps each node's own order, even where no order of edges could", () => {
    const graph = readGraph("S: A B\nA: B S\nB: S A");
    const { successors } = graphProblem(graph, { order: "listed" });
    expect(graph.edges).toHaveLength(3);
    expect(
      [..."SAB"].map((name) =>
        successors(name)
          .map(({ state }) => state)
          .join(""),
      ),
    ).toEqual(["AB", "BS", "SA"]);
  });
});

test.each([
  "S 7\nA: 2.5",
  "S = 7, A = 2.5",
  "h(S)=7 h(A)=2.5",
  "Heuristics:\nS\t7\nA,2.5",
  "h: S 7, A 2.5",
  "node;h(n)\nS;7\nA;2,5",
  "H_table = {\n'S': 7, 'A': 2.5}",
  '{"S": 7, "A": 2.5}',
])("estimates as %j, in the same text or a second", (estimates) => {
  const ways = { "S A 1\nA G 2": "S-A 1, A-G 2" };
  for (const text of ["S A 1\nA G 2", "S: A,1\nA: G,2", "g = {'S': [('A', 1)], 'A': [('G', 2)]}"]) {
    for (const graph of [readGraph(`${text}\n${estimates}`), readGraph(text, { estimates })]) {
      expect([edgesOf(graph), estimatesOf(graph)]).toEqual([ways[text] ?? "S>A 1, A>G 2", { S: 7, A: 2.5 }]);
    }
  }
});

test.each(["0 4 5\n4 0 2\n5 2 0\nh = [5, 2, 0]", "m = [[0, 4, 5], [4, 0, 2], [5, 2, 0]]\nguesses = [5, 2, 0]"])(
  "a list gives the estimates of numbered nodes in %j",
  (text) => expect(estimatesOf(readGraph(text))).toEqual({ 0: 5, 1: 2, 2: 0 }),
);

test("DOT gives estimates and positions, and second texts replace them", () => {
  const dot = 'graph { S [h=4, pos="1,-2!"]; G [label="G\\nh = 0" pos="3,4"]; S -- G }';
  expect(readGraph(dot, { positions: "G 5 6.5", estimates: "S 3" }).nodes).toEqual([
    { name: "S", estimate: 3, position: [1, -2] },
    { name: "G", estimate: 0, position: [5, 6.5] },
  ]);
});

test.each([
  ["A S\nG B", {}, "S G", 0],
  ["A Start\nGoal B", {}, "Start Goal", 0],
  ["A B\nB C", {}, "A C", 2],
  ["S G1\nS G2", {}, "S G1 G2", 1],
  ["start: B\nGoals: A, C\nA B\nB C", {}, "B A C", 0],
  ["start B\ngoal A\nA B 1\nB C 1", {}, "B A", 0],
  ["B\nA C\nA: B,1\nB: C,1", {}, "B A C", 0],
  ["start: 2\ngoal: 1\n1 2 5\n2 3 5", {}, "2 1", 0],
  ["g = {'A': ['B']}\nstart, goal = 'B', 'A'", {}, "B A", 0],
  ["g = {'A': ['B']}\nstart_node = 'B'\ngoals = ['A']", {}, "B A", 0],
  ["start: B\nA B\nB C", { from: "C", to: "A, B" }, "C A B", 0],
  ['S "G,H"', { to: "G,H" }, "S G,H", 0],
  ["A B\nB C", { from: "A", to: ["B", "C"] }, "A B C", 0],
])("the ends of %j with %j", (text, options, ends, notes) => {
  const graph = readGraph(text, options);
  expect([endsOf(graph).join(" "), graph.notes.filter((note) => note.startsWith("No ")).length]).toEqual([ends, notes]);
});

test.each([
  ["S A 2\na G 3", '"A" and "a" are two nodes, as letter case counts.'],
  ["S Arad 2\nARAD G 3", '"ARAD" and "Arad" are two nodes, as letter case counts.'],
  ["S-2->G", "On line 1, S-2 was read as a node and a cost. A name like that needs quotes."],
])("what may be a slip in %j is pointed out", (text, note) => expect(readGraph(text).notes).toEqual([note]));

test("a title that passes for an edge is pointed out", () => {
  expect(readGraph("Exercise one\nS G 4").notes).toEqual(["An edge on line 1 has no cost, so it costs 1."]);
});

test.each([
  ["", {}, "Graph: There are no edges"],
  ["SA 1\nAG 2", {}, 'read as an estimate for "SA"'],
  ["S A 1\nA G 2,5", {}, "write its cost with a point"],
  ["S A 1\n\nA G -2", {}, "Graph, line 3: The cost -2 is negative"],
  ["S -> A 1\nA -> G −2", {}, "line 2: The cost −2 is negative"],
  ["S: A,1\nA: G,-2", {}, "line 2: The cost -2 is negative"],
  ["# x\ng = {'S': [('A', 1)],\n 'A': [('G', -2)]}", {}, "line 3: The cost -2 is negative"],
  ["\ndigraph {\nS -> G [label=-2] }", {}, "line 3: The cost -2 is negative"],
  [",S,G\nS,0,-2\nG,0,0", {}, "line 2: The cost -2 is negative"],
  ["S A 1\nRimnicu Vilcea Sibiu 80", {}, 'line 2: "Rimnicu Vilcea Sibiu 80" is not understood'],
  ["S,A,x\nA,G,1", {}, 'line 1: The cost "x" is not a number'],
  ["S;A;1.200\nA;G;1,5", {}, "line 1: The point in 1.200 could mark thousands"],
  ['from,to,cost\n"New\nYork",G,1', {}, "A quote must close"],
  ["S,A,2\nfrom,to,cost\nS,G,1", {}, "A header must come first"],
  ["S;G;1,234", {}, "could be 1234 or 1.234"],
  ["S -> A -> G", {}, 'line 1: "S -> A -> G" is not understood'],
  ["S -x-> G", {}, 'The cost "x" is not a number'],
  ["S -(-2)-> G", {}, "The cost -2 is negative"],
  ["S -2-> G 5", {}, "Give an edge one cost"],
  ["S -2 km-> G", {}, "is not understood"],
  ["S -2-> A -3-> G", {}, "is not understood"],
  ["S -->|2 km| G", {}, "is not understood"],
  ["1 -- 2 -- 3", {}, "is not understood"],
  ["S -- A -- G", {}, "is not understood"],
  ["(0,0), (0,1)", {}, "is not understood"],
  ["S G 1\nX 5", {}, 'Graph, line 2: There is an estimate for "X", but no node'],
  [
    "S G 1",
    { estimates: "S 1\ng 0" },
    'Estimates, line 2: There is an estimate for "g", but no node has that name. Did you mean "G"?',
  ],
  ["S G 1", { estimates: "S 1\nS 2" }, 'line 2: "S" already has an estimate, on line 1'],
  ["S G 1", { estimates: "S inf" }, "The estimate is infinite"],
  ["S G 1", { estimates: "S -1" }, "The estimate -1 is negative"],
  ["S G 1", { positions: "S 1" }, "Positions, line 1:"],
  ["S G 1", { from: "X" }, 'From: The start is "X"'],
  ["S G 1", { to: "G,X" }, 'To: The goal is "X"'],
  ["S G 1\nstart: X", {}, 'Graph, line 2: The start is "X"'],
  ["S G 1", { form: "S" }, 'no option "form"'],
  ["1 2 5\n2 3 5\n1 9\n2 4", {}, "line 3: This could be an edge from 1 to 9, or an estimate"],
  ["  S G\nS 0 1\nG 0", {}, "line 3: This row has 1 cell"],
  ["g = {'S': [('G', 1)]", {}, "line 1: A bracket that opens here is never closed"],
  ["g = {'S': [('G', 1)]\n 'G': []}", {}, `line 2: This is not valid data: "'" stands where a comma or } should be`],
  ['{"S": {"G": 1}\n "G": {}}', {}, "line 2: This is not valid data"],
  ["digraph {\nS -> ;\n}", {}, "line 2: This is not valid DOT"],
  ["g = {'S': [('G', cost(1))]}", {}, '"cost(1)" is not plain data'],
  ["const g = {S: {G: 1 + 2}}", {}, '"1 + 2" is not plain data'],
  ["my graph\ng = {'S': ['G']}", {}, 'line 1: "my graph" is not understood'],
  ["a = {'S': ['G']}\nb = {'S': ['A']}", {}, "more than one graph"],
])("a fault in %j with %j is named", (text, options, message) => {
  expect(() => readGraph(text, options)).toThrow(InputError);
  expect(() => readGraph(text, options)).toThrow(message);
});

test.each([
  ["10 MB", () => "S G 1\n".repeat(2_000_000)],
  ["3 MB", () => `[${'["S","G"],'.repeat(400_000)}]`],
  ["20", () => "[".repeat(5000)],
  ["100 characters", () => `S ${"G".repeat(101)} 1`],
  ["1e15", () => "S G 1e400"],
])("input past the limit of %s is refused", (limit, text) => {
  expect(() => readGraph(text())).toThrow(`limit of ${limit}`);
});

test.each([
  "Node S A G\nh(n) 4 1 0",
  "S A G\n4 1 0",
  "\tS\tA\tG\r\nh\t4\t1\t0",
  "| n | S | A | G |\n|---|---|---|---|\n| h(n) | 4 | 1 | 0 |",
])("estimates in two rows: %j", (estimates) => {
  expect(estimatesOf(readGraph("S A 3\nA G 1", { estimates }))).toEqual({ S: 4, A: 1, G: 0 });
});

test("two lines of estimates for numbered nodes are no table", () => {
  expect(estimatesOf(readGraph("1 2 3", { estimates: "1 3\n2 0" }))).toEqual({ 1: 3, 2: 0 });
});
