import { describe, expect, test } from "vitest";
import domain from "../../../src/problems/graph/domain.ts";
import { answerOf } from "../../../src/problems/graph/rules/answer.ts";
import { doubtOf, searchOf, specOf } from "../../../src/scene/spec.ts";

async function run(input, choice) {
  const graph = await domain.read(domain.input(input));
  const spec = specOf(domain, choice);
  const { outcome, taken, expanded } = answerOf(searchOf(domain, graph, spec), graph, Infinity);
  return {
    expanded,
    cost: outcome.cost,
    path: outcome.actions.join(" "),
    taken: taken.join(" "),
    scores: [...searchOf(domain, graph, spec)].map(({ node }) => node.priority),
    doubt: doubtOf(domain, graph, spec),
  };
}

const directed = (edges, estimates) => ({ graph: edges.replaceAll(", ", "\n"), estimates, directed: "yes" });
const SHORT_CUT = directed("S G 10, S A 1, A G 1");
const INCONSISTENT = directed("S A 2, S B 1, A C 1, B C 4, C G 6", "A 7");
const doubted = (cost, why) => ({ cost, doubt: expect.stringContaining(why) });

test.each([
  [SHORT_CUT, { algorithm: "ucs" }, { cost: 2, doubt: null }],
  [SHORT_CUT, { algorithm: "bfs" }, doubted(10, "counts edges")],
  [SHORT_CUT, { algorithm: "bidirectional" }, doubted(10, "counts edges")],
  [SHORT_CUT, { algorithm: "ucs", goalTest: "generate" }, doubted(10, "tested on generating")],
  [INCONSISTENT, { algorithm: "astar" }, { cost: 9, taken: "S B C A C G", doubt: null }],
  [INCONSISTENT, { algorithm: "astar", repeats: "explored" }, doubted(11, "inconsistent")],
  [directed("S A 1, S G 5, A G 3", "A 6"), { algorithm: "ucs" }, { cost: 4, doubt: null }],
  [directed("S A 1, S G 5, A G 3", "A 6"), { algorithm: "astar" }, doubted(5, "overestimate")],
  [directed("S A 0.1, A B 0.2, S C 0.15, C B 0.15, B G 1"), { algorithm: "astar" }, { cost: 1.3, path: "A B G" }],
  [directed("S A 0, A B 0, B S 0, A G 1"), { algorithm: "idastar", repeats: "parent" }, { cost: 1, doubt: null }],
])("%j with %j", async (input, choice, expected) => {
  expect(await run(input, choice)).toMatchObject(expected);
});

// Russell and Norvig, Artificial Intelligence: A Modern Approach, chapter 3.
describe.each(Object.keys(domain.rules))("Romania under the %s rules", (rules) => {
  test.each([
    [
      "Arad",
      { algorithm: "astar" },
      { taken: "Arad Sibiu Rimnicu Fagaras Pitesti Bucharest", scores: [366, 393, 413, 415, 417, 418], doubt: null },
    ],
    ["Arad", { algorithm: "greedy" }, { taken: "Arad Sibiu Fagaras Bucharest", cost: 450 }],
    ["Arad", { algorithm: "ucs" }, { expanded: 12, cost: 418 }],
    ["Sibiu", { algorithm: "ucs" }, { cost: 278 }],
    ["Sibiu", { algorithm: "ucs", goalTest: "generate" }, doubted(310, "tested on generating")],
    [
      "Lugoj",
      { algorithm: "astar" },
      { taken: "Lugoj Mehadia Drobeta Craiova Timisoara Pitesti Bucharest", cost: 504 },
    ],
  ])("from %s with %j", async (from, choice, expected) => {
    expect(await run({ from }, { ...choice, rules })).toMatchObject(expected);
  });
});

// The graphs and answers of three autograder cases of UC Berkeley's CS188 (DeNero, Klein and others, ai.berkeley.edu).
const FORKS = directed("A B 1, A G 2, A D 4, B D 8, D G 16");
const GUIDED = {
  graph: "S: A,2 B,3 D,5\nA: C,3 S,2\nB: D,4 S,3\nC: A,3 D,1 G,2\nD: B,4 C,1 G,5 S,5",
  estimates: "S 6\nA 2.5\nB 5.25\nC 1.125\nD 1.0625",
};

test.each([
  [FORKS, { algorithm: "dfs" }, { taken: "A D G", path: "D G" }],
  [FORKS, { algorithm: "dfs", stack: "first" }, { taken: "A B D G", path: "B D G" }],
  [directed("A G 10, A B 1, B C 1, C G 1"), { algorithm: "ucs" }, { taken: "A B C G", path: "B C G" }],
  [GUIDED, { algorithm: "astar" }, { taken: "S A D C G", path: "A C G" }],
])("Berkeley's %j with %j", async (input, choice, expected) => {
  expect(await run({ to: "G", ...input }, { ...choice, rules: "cs188" })).toMatchObject(expected);
});

test.each([
  ["exam", "bfs", "S A B C G"],
  ["aima", "bfs", "S B G"],
  ["cs188", "bfs", "S B A G"],
  ["exam", "dfs", "S A C B G"],
  ["aima", "dfs", "S A C B G"],
])("the %s rules have %s take %s", async (rules, algorithm, taken) => {
  expect(await run(directed("S B, S A, A C, B G"), { rules, algorithm })).toMatchObject({ taken });
});
