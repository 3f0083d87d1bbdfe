import { describe, expect, test } from "vitest";
import { InputError, readGraph } from "../../../../src/index.ts";
import { amount } from "../../../../src/problems/graph/domain.ts";
import { answer, edgesOf } from "./support.ts";

const between = (from, to) => ({ from: String(from), to: String(to) });
const answers = (rows) =>
  test.each(rows)("%j", (text, expected, options = {}) => expect(answer(text, options)).toEqual(expected));

describe("judges' input", () =>
  answers([
    ["4\n2\n1 2 6\n2 4 2\n1 4", 8, { ...between(1, 4), directed: true }],
    ["4 3\n1 2 6\n2 3 2\n3 4 1\n2 4", 3],
    ["4 3\n2 4\n1 2 6\n2 3 2\n3 4 1", 3],
    ["4 3 2 4\n1 2 6\n2 3 2\n3 4 1", 3],
    ["4 3\n0\n0 1 6\n1 2 2\n2 3 1", 9],
    ["4 3\n1 2 6\n2 3 2\n3 4 1\n3", { start: 1, goal: 8 }],
    ["4 3\n1 2 6\n2 3 2\n3 4 1\n3", 8, { to: "1" }],
    ["4 2 4 3\n1 2 6\n2 3 2\n3 4 1", 3],
    ["3 2\nA B 6\nB C 2\nB C", 2],
    ["2\nA B 6\nB C 2", 8],
    ["Input: V = 3, edges[][] = [[0, 1, 1], [1, 2, 3]], src = 1", 3],
    ["1\n3 2\n1 2 6\n2 3 2\n1 3", 8],
    ["3 2\n1 2 6\n2 3 2\n2\n2 3\n1 3", 2],
    ["4 3 2 0\n0 1 2\n1 2 2\n3 0 2\n1\n2\n0 0 0 0", 2],
    ["3 2\n1 2\n2 3\n3 1", 2],
    ["3\n0 1 6\n1 2 2\n-1", 8],
    ["4 3 1\n1 2 6\n2 3 2\n4 3 9", { header: 17, edge: 9 }, between(1, 4)],
    ["3 4 1\n1 2 6\n2 3 2\n1 3 9\n2 2 1", 8],
    ["1 2 6\n2 3 2\n1 3", { query: 8, edge: 1 }],
    ["5 1\n1 2 6", -1, between(1, 5)],
    ["5 1\n1 2 6", -1, between(0, 1)],
    ["3 2\nS A 1\nA G 2\nA 2", 3],
    ["Input: times = [[2,1,1],[2,3,4],[3,4,1]], n = 4, k = 2\nOutput: 5", 5],
    ["Input: n = 4, flights = [[0,1,7],[1,3,7],[3,0,1]], src = 0, dst = 3, k = 1", 14],
    ["Input: n = 5, edges = [[0,1],[1,2],[3,4]], source = 0, destination = 4", -1],
    ["Input: n = 3, edges = [[0,1],[1,2]], odds = [5,2], start = 0, end = 2", { costs: 7, "no-costs": 2 }],
    ["edges = [[0,1],[1,2]]\nweights = [5, 2]", 7],
  ]));

describe("matrices", () =>
  answers([
    ["NO_EDGE = 500\ng = [[0,3,NO_EDGE],[3,0,NO_EDGE],[NO_EDGE,NO_EDGE,0]]", -1],
    ["from math import inf\nimport heapq\ng = [[0,3,inf],[3,0,8],[None,8,0],]", 11],
    ["M = 10**9\ng = [[0,4,M],[4,0,5],[M,5,0]]", 9],
    ["int[,] g = new int[,] { { 0, 4 }, { 4, 0 } };", 4],
    ["g := [][]int{\n{0, 4},\n{4, 0},\n}", 4],
    ["int[][] g = new int[][] {{0,7},{7,0}};", 7],
    [
      "#include <limits.h>\n#define V 3\n#define INF 99999\nint g[V][V] = { {0, 2, INF},\n {INT_MAX, 0, 3},\n {1, INF, 0} };",
      5,
    ],
    ["const int INF = 1e9 + 7;\nvector<vector<int>> g{{0,2,INF},{2,0,3},{INF,3,0}};", 5],
    ["static final int X = Integer.MAX_VALUE;\nint g[][] = {{0,2,X},{2,0,X},{X,X,0}};", -1],
    [
      'int main() {\n  int g[2][2] = {{0,6},{6,0}};\n  char *cities[2] = {"Ayr", "Ely"};\n  solve(g, 0);\n  return 0;\n}',
      6,
      { to: "Ely" },
    ],
    ["np.array([[0., 2.5], [2.5, 0.]], dtype=float)", 2.5],
    ["[[0. 2. 0.]\n [2. 0. 3.]\n [0. 3. 0.]]", 5],
    ["[0, 2, 0],\n[2, 0, 3],\n[0, 3, 0]", 5],
    ["0,2,0,30,\n2,0,3,0,\n0,3,0,4,\n30,0,4,0,", 9],
    [",0,1,2\n0,0.0,2.0,0.0\n1,2.0,0.0,3.0\n2,0.0,3.0,0.0", 5],
    ["     0    1    2\n0  0.0  2.0  0.0\n1  2.0  0.0  3.0\n2  0.0  3.0  0.0", 5],
    ["4\n0 2 0 0\n2 0 3 0\n0 3 0 4\n0 0 4 0\n0 2", 5],
    ["4\n0 2 0 0\n2 0 3 0\n0 3 0 4\n0 0 4 0\n2 4", 7],
    ["[[0,2,99999],[2,0,99999],[99999,99999,0]]", { "no-edge": -1, "dear-edge": 99999 }],
    ["[[0,2,99999],[2,0,3],[99999,3,0]]", 5],
    ["[[0,0,inf],[inf,0,3],[inf,inf,0]]", { "zero-none": -1, "zero-free": 3 }],
    ["graph = [[1,3],[0,2],[1,3],[0,2]]", { neighbours: 1, edges: -1 }, between(0, 1)],
    ["graph = [[1],[2,3],[],[2]]", 2],
  ]));

describe("successors are directed, and a key is only a name", () =>
  answers([
    ["g = {'S': {'A': 2, 'B': 6}, 'A': {'G': 20}, 'B': {'G': 30}, 'C': {'S': 1, 'G': 1}}", 22],
    ["{'S': [('A', 2)], 'A': [('G', 7)], 'G': [('S', 1)]}", 9],
    ["S: A,2\nA: G,7\nG: S,1", 9],
    ["UndirectedGraph({'S': {'A': 2}, 'G': {'A': 7}})", 9],
    ["g = {'S': {'graph': 2}, 'graph': {'G': 2}}", 4],
    ["g = {'edges': [('G', 2)], 'S': [('edges', 1)]}", 3],
    ["g = {'start': {'h': 6}, 'h': {'goal': 1}, 'goal': {}}", 7],
    ["S H\nvalues G\nH values", 3],
    ["S A 7\nA S 1\nA G 3\nG A 2", 10],
    ["1\t2,6\t3,30\n2\t3,5\n3", 11],
    ["1 2 3 4\n2 1\n3 5\n4 1\n5 3", 2],
    ["S:\n  A: 3\n  G: 20\nA:\n  G: 5", 8],
    ["start: B\ngraph:\n  B:\n    - A\n  A: [G]\nheuristics:\n  A: 1", 2],
    ["edges:\n- from: S\n  to: A\n  weight: 3\n- {from: A, to: G, weight: 4}", 7],
    ["{(0, 0): {(0, 1): 2}, (0, 1): {(1, 1): 3}}", 5, between("(0,0)", "1,1")],
    ["g = {(0, 0): [(0, 1)], (0, 1): [(1, 1), (0, 0)]}\nstart = (0, 1)\ngoal = (1, 1)", 1],
    ["defaultdict(<class 'list'>, {'S': [('A', 2)], 'A': [('G', 3)]})", 5],
    ["g = defaultdict(list)\ng['S'].append(('A', 2))\ng['A'].append(('G', 3))", 5],
    ["g = {}\ng['S'] = {}\ng['S']['A'] = 2\ng['A'] = {'G': 3}", 5],
    ["adj[0].push_back({1, 2});\nadj[1].emplace_back(2, 3);", 5],
    ["adj.get(0).add(new Node(1, 2));\nadj.get(1).add(new Node(2, 3));", 5],
    ['map<string, vector<pair<string, int>>> g = {{"S", {{"A", 2}}}, {"A", {{"G", 3}}}};', 5],
    ["{'S': {'neighbors': {'G': 2}, 'h': 1}, 'G': {'neighbors': {}, 'h': 0}}", 2],
    ["g = {0: [(7, 1)], 1: [(9, 2)], 2: []}", { "node-first": -1, "cost-first": 16 }, between(0, 2)],
    [
      "import heapq\n\ndef ucs(g, start):\n    pq = [(0, start)]\n    dist = {start: 0}\n    while pq:\n        d, u = heapq.heappop(pq)\n\ng = {'S': {'G': 2}}\nprint(ucs(g, 'S'))",
      2,
    ],
    ["a = {'S': {'G': 1}}\nb = {'S': {'G': 2}}", { "line-1": 1, "line-2": 2 }],
  ]));

describe("calls", () =>
  answers([
    ['g.add_edge("S", "A", 3)\ng.add_edge("A", "G", 8)', 11],
    ['g.add_edge("S", "A", 3)\ng.add_edge("G", "A", 8)', { "two-way": 11, "one-way": -1 }],
    ['import networkx as nx\nG = nx.Graph()\nG.add_edge("S", "A", weight=3)\nG.add_edge("G", "A", weight=8)', 11],
    ['G = nx.DiGraph()\nG.add_weighted_edges_from([("S", "G", 1), ("G", "S", 1), ("S", "G", 6)])', 6],
    ['es = [("S", "A", 3), ("G", "A", 1)]\nG = nx.DiGraph()\nG.add_weighted_edges_from(es)', -1],
    ["int main() {\n  Graph g(4);\n  g.addEdge(0, 1, 3);\n  g.addEdge(1, 2, 3);\n  g.solve(0);\n}", -1],
    [
      "void addEdge(vector<P> adj[], int u, int v, int w) {\n  adj[u].push_back({v, w});\n}\nint main() {\n  addEdge(adj, 0, 1, 3);\n  addEdge(adj, 1, 2, 4);\n}",
      7,
    ],
  ]));

describe("costs under other names", () =>
  answers([
    ['[{from:"S",to:"A",label:"3"},{from:"A",to:"G",label:"8"}]', 11],
    ['[{from:"S",to:"G",toll:3,id:9}]', 3],
    ['[{from:"S",to:"G",time:3,distance:9}]', { "cost-time": 3, "cost-distance": 9 }],
    [
      'var nodes = new vis.DataSet([{id: 1, label: "G"}, {id: 2, label: "S"}]);\nvar edges = new vis.DataSet([{from: 1, to: 2, label: "3 km", arrows: "from"}]);',
      3,
    ],
    [
      '{"elements": {"nodes": [{"data": {"id": "S"}}], "edges": [{"data": {"id": "e", "source": "S", "target": "G", "weight": 3}}]}}',
      3,
    ],
    ['{"elements": [{"data": {"id": "S"}}, {"data": {"id": "e", "source": "S", "target": "G", "weight": 3}}]}', 3],
    ['{"nodes": [{"name": "G"}, {"name": "S"}], "links": [{"source": 1, "target": 0, "value": 3}]}', 3],
    ['{"source":{"0":"S","1":"A"},"target":{"0":"A","1":"G"},"weight":{"0":3,"1":8}}', 11],
    [",source,target,weight\n0,S,A,3\n1,A,G,8", 11],
    ["  source target  weight\n0      S      A       3\n1      A      G       8", 11],
    ["source,target,kind,toll\nS,G,road,3", 3],
    ["from,to,cost\nS,#7,3\n#7,G,2\nS,G,20", 5, { directed: true }],
    ["S,Bay #7,3\nBay #7,G,2 # dear\n# S,G,1", 5],
    ["S A {'weight': 3}\nA G {'weight': 8, 'name': 'High St, north'}", 11],
    ["0,1,2\nS,A,3\nA,G,8", 11],
    [",0,1,2\n0,S,A,3\n1,A,G,8", 11],
    ["S,A,3,G,20\nA,G,8", 11],
    ['[{from:"S",to:"G",info:{toll:3}}]', 3],
    ["S-A(2), S-B(6), B-G(3)", 9],
    ["digraph{S->A[xlabel=3];A->G[xlabel=3];S->G[xlabel=8]}", 6],
    ['digraph{S->G[label="cost: 3" penwidth=9]}', 3],
  ]));

describe("DOT, Mermaid and the exchange formats", () =>
  answers([
    ["strict digraph{S->G[weight=2];S->G[weight=7]}", 7],
    ["digraph{S->A[label=3];A->G[label=3];S->G[style=invis]}", 6],
    ["digraph{S -> A, B; B -> /* why */ G}", 2],
    ['digraph{n0[label="S"]; n1[label="G\\nh=0"]; n2; n0->n1[label=3]}', 3],
    ["graph TD\nS --> A(5)\nA --> G(6)", 2],
    ["graph TD\nS --> A & B\nB --> G", 2],
    ["graph TD\nS((S)) -->|6| G((G))", 6],
    [
      '```mermaid\n%% mine\nflowchart LR; S[Home] -- 2 --> A{"a (b)"} -. 3 km .-> B:::c\nsubgraph one [One]\n  G ===|"4"| B\nend\nS ~~~ G\nstyle S fill:#f9f\n```',
      9,
    ],
    ["*Vertices 3\n*Arcs\n1 2 6\n2 3 2\n3 1 1", 8],
    ['*Vertices 3\n1 "G" 0.1 0.2 0.5\n2 "S"\n*Edges\n1 2 6 c Blue', 6],
    ["c roads\np sp 3 2\na 1 2 6\na 3 2 1", -1],
    ["p edge 3 2\ne 1 2\ne 3 2", 2],
    [
      '<graphml><key id="d" for="edge" attr.name="weight"><default>5</default></key><graph edgedefault="directed"><edge source="S" target="A"/><edge source="A" target="G"><data key="d">2</data></edge></graph></graphml>',
      7,
    ],
  ]));

test.each([
  ["4 3\n1 2 6\n2 3 2", "line 1: This line counts 3 edges, but the text has 2"],
  ["3 2\n1 2 6\n2 7 2", "counts 3 nodes, but the edges name nodes from 1 to 7"],
  ["3 3\nS A 1\nA G 2", "counts 3 edges"],
  ["3\n2 1\n1 2 4\n2 1\n1 2 5", "may count test cases"],
  ["S -> G [label=4]", "DOT needs digraph"],
  ["g = {'S': ['G']}\ncost = {'S': 0, 'G': 5}", "does not say which edge"],
  ["g = {'S': ['A'], 'A': ['G']}\ncosts = {'SA': 3, 'AG': 5}\nprint(ucs(g))", "does not say which edge"],
  ["p sp 2 2\na 1 2 4", "counts 2 edges"],
  ["p sp 2 1\na 1 3 4", 'line 2: There is no node "3"'],
  ["n = 2, edges = [[0,1],[1,5]]", "gives 2 nodes"],
  ["0 1 2 3\n1 0 2 3\n1 2 0\n1 2 3 0", "This row has"],
  ["g = {'S': ['A', 3]}", "3 stands among names"],
  ["g = {'S': {'G': 1}}\nfor n in g:\n    g[n]['X'] = cost(n)", "line 3: "],
  ['G.add_edge("S", "G", 1)\nfor a, b in more:\n    G.add_edge(a, b)', "line 3: "],
  ['digraph{S->A[label="2 km"]; A->G[label="300 m"]}', "in one unit"],
  ['digraph{S->G[label="2/5"]}', "several numbers"],
  ["digraph{S -- G}", "a digraph's edges are ->"],
  ["graph LR\nS --> A 3", 'line 2: This is not valid Mermaid: "3"'],
  ["<graphml><graph></graphml>", "not valid XML"],
  ["graph [\n  node [ id 1 ]\n]", "a GML file"],
  ['{"height": 2, "layers": [], "tilewidth": 16}', "a Tiled map"],
  ['<?xml version="1.0"?>\n<svg></svg>', "an image"],
  ['class: "PacmanSearchTest"\nlayout: """\n%%%%\n%P.%\n%%%%\n"""', "--problem grid"],
  ["S..\n.#.\n..G", "--problem grid"],
  ["S -> A 1e15; A -> G 0.7; S -> B 1e15; B -> G 0.2", "cannot be added exactly"],
  ["S A 10000000\nA G 0.0000000009", "cannot be added exactly"],
  ["S G 999999999999999.99", "more digits than can be held"],
])("%j is refused", (text, message) => {
  expect(() => readGraph(text)).toThrow(InputError);
  expect(() => readGraph(text)).toThrow(message);
});

test.each([
  ["S A 1\nG A 2", "If the edges were directed, there would be no path."],
  ["S A 3\nA G 3\nG S 1", "If the edges were directed, the cheapest path would cost 6."],
  ['[{from:"S",to:"G",toll:3}]', 'The numbers under "toll" were read as costs.'],
  ['[{from:"S",to:"G",weight:3,toll:4}]', 'The edges\' numbers under "toll" were not used.'],
  ["k = 3\ng = {'S': ['G']}", 'Not used: "k" on line 1.'],
  ["g = {'S': ['G']}\nprint(bfs(g))", "Code is never run, so line 2 was not used."],
  ["S A 1.4142135623730951\nA G 1", expect.stringContaining("too many digits to add exactly")],
])("what was assumed or left of %j is said", (text, note) => expect(readGraph(text).notes).toContainEqual(note));

test("a question names the option that settles it, and one that answers nothing is pointed out", () => {
  expect(() => readGraph("1 2 6\n2 3 2\n1 3")).toThrow('the start and the goal, pass { reading: "query" }');
  expect(readGraph("S -> G", { reading: "query" }).notes).toEqual([
    expect.stringContaining('"query" answers no question'),
  ]);
});

test("only the pair that has two costs is split, unless the switch says undirected", () => {
  const text = "S A 7\nA S 1\nA G 3";
  expect(edgesOf(readGraph(text))).toBe("S>A 7, A>S 1, A-G 3");
  expect(edgesOf(readGraph(text, { directed: false }))).toBe("S-A 7, A-S 1, A-G 3");
});

test.each([
  [9876543210987.5, "9876543210987.5"],
  [100000000000000.1, "100000000000000.1"],
  [Math.SQRT2, "1.4142135623730951"],
  [0.1 + 0.2, "0.3"],
  [1000.1 - 1000, "0.1"],
])("the cost %d is printed as %s", (cost, text) => expect(amount(cost)).toBe(text));
