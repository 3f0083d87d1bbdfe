import { expect, test } from "vitest";
import { readGraph } from "../../../../src/index.ts";
import { answer, edgesOf } from "./support.ts";

const SQUARE = "0 1 4\n1 2 3\n2 3 2\n0 3 20\n0 2 9";
const MATRIX = "int main() {\nint d[3][3] = {{0, 1, 9}, {1, 0, 2}, {9, 2, 0}};\nfor (i = 0; i < 3; i++) {\n";
const NODES = 'a = Node("S")\nb = Node("A")\nc = Node("G")\n';
const JAVA =
  'Vertex a = new Vertex("S", 0, 0);\nVertex b = new Vertex("A", 1, 0);\nVertex c = new Vertex("G", 2, 0);\n';

test.each([
  ["a source after the number of nodes", `4 0\n${SQUARE}`, 9],
  ["edges counted first, and a source", `5, 4, 1\n${SQUARE.replaceAll(" ", ", ")}`, { start: 5, goal: 4 }],
  ["the last node for a count", `3\n5\n${SQUARE}`, 9],
  ["positions with their nodes", `4 5\n0 0 0\n1 2 0\n2 3 1\n3 5 5\n${SQUARE}\n1 3`, 5],
  ["positions, and then a count", `4\n0 0\n2 0\n3 1\n5 5\n5\n${SQUARE}`, 9],
  ["a first edge that counts the rest", "4\n3 1 2\n1 2 5\n2 3 5\n3 4 1", { edge: 3, header: 5 }],
  ["arcs counted in pairs", "p sp 2 1\na 1 2 4\na 2 1 4", 4],
  ["a matrix that Floyd's loop works on", `${MATRIX}  d[i][j] = d[i][k] + d[k][j];`, 3],
  ["a matrix whose zeros become infinite", `${MATRIX}  if (d[i][j] == 0)\n    d[i][j] = 999;`, 3],
  ["a sign on the next line", "int graph[3][3]\n  = {{0, 1, 9}, {1, 0, 2}, {9, 2, 0}};", 3],
  ["the ends above a matrix", "2 0\n0 1 9\n1 0 2\n7 4 0", 5],
  ["numbered rows under unknown names", "a_id,s_id,e_id,cost\n1,10,11,4\n2,11,12,1", 5],
  ["arcs with no p line", "c roads\na 1 2 4\na 2 3 1\na 3 1 1", 5],
  ["roads", 'city.addRoad("S", "A", 3);\ncity.addRoad("A", "G", 1);', 4],
  ["test cases", "2\n2 1\n1 2 4\n3 2\n1 2 5\n2 3 1", { "case-1": 4, "case-2": 6 }],
  ["test cases with queries", "2\n3 1\n1 2 4\n1 2\n3 2\n1 2 5\n2 3 1\n3 2", { "case-1": 4, "case-2": 1 }],
  ["successors by row", "S,1,2,2,9\nA,2,3,0,1\nG", 5],
  ["rows that may count from 0 or 1", "S 1 2 2 9\nA 2 3\nG", { "from-0": 5, "from-1": -1 }],
  ["numbered successors with costs", "3\n1 2 6 3 20\n2 3 7\n3", 13],
  ["named successors", "S A B\nA B\nB G\nG", 2],
  ["a row of names above edges", "3\nS A G\n2\nS A 1\nA G 2", 3],
  ["a title", "Roads in 2024,,\n,,\nfrom,to,km\nS,A,1\nA,G,2", 3],
  ["a title above a matrix", "Roads,,,\n,S,A,G\nS,0,1,9\nA,1,0,2\nG,9,2,0", 3],
  ["a column of remarks", ",S,A,G,Remarks\nS,0,1,9,ok\nA,1,0,2,\nG,9,2,0,shut", 3],
  ["names in the last column", "G,A,S,\n9,1,0,S\n2,0,7,A\n0,8,9,G", 3],
  ["a header in small letters", ",s,a,g\nS,0,1,9\nA,1,0,2\nG,9,2,0", 3],
  ["a size above names", "3\nS A G\n0 1 9\n1 0 2\n9 2 0", 3],
  ["names one a line", "3\nS\nNew Town\nG\n0 1 9\n1 0 2\n9 2 0", 3],
  ["n m above a matrix", "4 3\n0 1 0 0\n1 0 2 0\n0 2 0 3\n0 0 3 0", 6],
  ["queries beside edges", "Input: n = 3, edges = [[0,1,7],[1,2,1]], query = [[0,2],[1,2]]", 8],
  ["nodes that add their neighbours", `${NODES}a.add_neighbor(b, 2)\nb.add_neighbor(c, 3)`, 5],
  ["nodes that add edges", `${NODES}a.add_edge(b, 2)\nc.add_edge(b, 3)`, { "two-way": 5, "one-way": -1 }],
  ["edges with the cost first", `${JAVA}a.addNeighbour(new Edge(2, a, b));\nb.edges.add(new Edge(3, b, c));`, 5],
  [
    "lists of edges",
    `${JAVA}a.adjacencies = new Edge[]{new Edge(b, 2), new Edge(c, 9)};\nb.adjacencies = new Edge[]{new Edge(c, 3)};`,
    5,
  ],
  ["nodes given to a graph", `${JAVA}g.addEdge(a, b, 2);\ng.addEdge(new Edge(b, c, 3));`, 5],
  [
    "a function that builds it",
    "void createGraph(List<Edge> g[]) {\n  g[0].add(new Edge(0, 1, 2));\n  g[1].add(new Edge(1, 2, 3));\n}\ncreateGraph(g);",
    5,
  ],
  [
    "Cytoscape's calls",
    "var cy = cytoscape({container: document.getElementById('cy'), elements: []});\ncy.add([{data: {id: 'S'}}, {data: {source: 'S', target: 'G', weight: 4}}]);",
    4,
  ],
  [
    "Cytoscape's options",
    "var cy = cytoscape({container: document.getElementById('cy'), elements: [{data: {id: 'S'}}, {data: {source: 'S', target: 'G', weight: 4}}], layout: {name: 'grid'}});",
    4,
  ],
])("%s", (_, text, cost) => expect(answer(text)).toEqual(cost));

test("positions and a matrix's estimates are kept", () => {
  expect(readGraph(`4 5\n0 0 0\n1 2 0\n2 3 1\n3 5 6\n${SQUARE}`).nodes[3]).toEqual({ name: "3", position: [5, 6] });
  const { nodes } = readGraph(",S,A,G,h\nS,0,1,9,3\nA,1,0,2,2\nG,9,2,0,0");
  expect(nodes.map(({ estimate }) => estimate)).toEqual([3, 2, 0]);
});

test("a chain of edges under a count is no block of positions", () =>
  expect(edgesOf(readGraph("3\n0 1 4\n1 2 5\n2 0 1\n1 0 2\n0 2 7", { directed: true, reading: "edge" }))).toBe(
    "0>1 4, 1>2 5, 2>0 1, 1>0 2, 0>2 7",
  ));

test.each([
  [`${MATRIX}  if (d[i][j] == 2)\n    d[i][j] = 999;`, "may change the graph"],
  ["p sp 3 1\na 1 2 4\na 2 3 4", "counts 1 edge"],
  [`4 6\n${SQUARE}`, "counts 6 edges"],
  [`4 3\n${SQUARE}`, "counts 3 edges"],
  [",S,A,G,B\nS,0,1,9,1\nA,1,0,2,0\nG,9,2,0,1", 'no row for "B"'],
  [`${NODES}a.add_neighbor(b, 2)\nb.add_neighbor(c, far(b, c))`, "line 5"],
  ["a = Node(4)\nb = Node(4)\nc = Node(0)\na.add_edge(b, 1)\nb.add_edge(c, 1)", "Several nodes"],
])("%j is refused", (text, message) => expect(() => readGraph(text)).toThrow(message));

test.each([
  "(1,2) (2,3) (3,4)",
  "(1, 2), (2, 3), (3, 4)",
  "1-2 2-3 3-4",
  "1,2 2,3 3,4",
  "1 2, 2 3, 3 4",
  "1 2; 2 3; 3 4",
])("%j is three edges", (text) => expect(edgesOf(readGraph(text))).toBe("1-2 1, 2-3 1, 3-4 1"));

test("a first pair that counts the others is asked about", () =>
  expect(answer("4 3, 1 2, 2 3, 1 4", { from: "3", to: "4" })).toEqual({ edge: 1, header: 3 }));

test.each(["1 2 2 3 3 4", "1-2 2-3 3-4 5", "(1,2) (2,3) (3,4) (4)"])("%j is not taken for pairs", (text) =>
  expect(() => readGraph(text)).toThrow("line 1"),
);

test("rows of successors may all have one width", () => {
  const rows = "1 2 6 3 8\n2 3 1 4 12\n3 4 2 5 20\n4 5 3 1 6\n5 1 4 2 4";
  expect(answer(rows, { from: "1", to: "4" })).toEqual({ matrix: 10, pairs: 9 });
  expect(answer(`${rows}\n6 1 5 5 30`, { from: "6", to: "5" })).toBe(17);
});

test("a row of names may stand above rows of successors", () =>
  expect(edgesOf(readGraph("p q r s\np q r\nq s\nr q\ns"))).toBe("p>q 1, p>r 1, q>s 1, r>q 1"));

test("under `n source`, some nodes may have no edges", () => {
  expect(answer(`7 1\n${SQUARE}`, { to: "3" })).toBe(5);
  expect(() => readGraph(`7 2\n${SQUARE}`)).toThrow("counts 2 edges");
});
