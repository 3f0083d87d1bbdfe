import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { otherLanguageOf } from "../../../src/problems/custom/program.ts";
import { ValueTable } from "../../../src/problems/custom/runtime/value-table.ts";
import { answer, load, search } from "./own-programs.ts";

// From 1 to 10, where adding one costs 1 and doubling costs 2: 1 2 4 5 10 costs 6, in four actions.
const PY = "start = 1\ndef is_goal(n): return n == 10\n";
const JS = "const start = 1;\nconst isGoal = (n) => n === 10;\n";
const BERKELEY = `class P:
    def getStartState(self): return 1
    def isGoalState(self, n): return n == 10
    def getSuccessors(self, n): return [(n + 1, "add", 1), (n * 2, "double", 2)]
problem = P()\n`;
const AIMA = `class P:
    initial, goal = 1, 10
    def actions(self, n): return ["add", "double"]
    def result(self, n, action): return n + 1 if action == "add" else n * 2
    def h(self, node): return int(node.state != 10)\n`;

describe("every shape", () => {
  test.each([
    ["python", `${PY}def successors(n): return [(n + 1, "add", 1), (n * 2, "double", 2)]`, 6],
    ["python", `${PY}def successors(n):\n yield [n + 1, [1], 1]\n yield n * 2, [2], 2.0`, 6],
    [
      "python",
      `${PY}def successors(n): return [dict(state=n + 1, action="a", cost=1), dict(cost=2, state=n * 2, action="d")]`,
      6,
    ],
    ["python", `${PY}def successors(n): return {"add": n + 1, "double": n * 2}`, 4],
    ["python", "start, goal = 1, int(input())\ndef neighbors(n): return {n + 1, n * 2}", 4],
    ["python", `${BERKELEY}def heuristic(n, problem): return 0 if problem.isGoalState(n) else 1\nstart = 9`, 6],
    [
      "python",
      `${AIMA}    def goal_test(self, n): return n == 10\n    def path_cost(self, c, n, a, m): return c + len(a) // 3\nproblem = P()`,
      6,
    ],
    [
      "python",
      `${AIMA}    def is_goal(self, n): return n == 10\n    def action_cost(self, n, a, m): return len(a) // 3\nproblem = P`,
      6,
    ],
    [
      "python",
      `class P:\n def startState(self): return 1\n def isEnd(self, n): return n == 10\n def successorsAndCosts(self, n): return [("a", n + 1, 1), ("d", n * 2, 2)]\nproblem = P()`,
      6,
    ],
    [
      "python",
      `import numpy as np, matplotlib.pyplot as plt, typing_extensions\n${PY}def neighbours(n, most=np.inf): return [np.hypot(n + 1, 0), n * 2]`,
      4,
    ],
    ["javascript", `${JS}const successors = (n) => [[n + 1, "add", 1], [n * 2, "double", 2]];`, 6],
    [
      "javascript",
      `${JS}function* successors(n) { for (const cost of [1, 2]) yield { state: cost > 1 ? n * 2 : n + 1, action: cost, cost }; }`,
      6,
    ],
    ["javascript", `${JS}const successors = (n) => ({ add: n + 1, double: n * 2 });`, 4],
    ["javascript", `${JS}const successors = (n) => new Map([[1, n + 1], [2, n * 2]]);`, 4],
    ["javascript", "const start = [1], goal = [Number(INPUT)], neighbours = ([n]) => [[n + 1], [n * 2]];", 4],
    [
      "typescript",
      `export const problem: object = { start: 1, by: 2, isGoal: (n: number) => n === 10, key: String,
      successors(n: number) { const all = []; for (const cost of [1, this.by]) all.push({ state: cost > 1 ? n * 2 : n + 1, action: "", cost }); return all; } };`,
      6,
    ],
    [
      "javascript",
      `class P { startState() { return 1 } isEnd(n) { return n === 10 } successorsAndCosts(n) { return [["a", n + 1, 1], ["d", n * 2, 2]] } }\nconst problem = new P();`,
      6,
    ],
  ])("%s %s", async (language, code, cost) => {
    expect(await answer(language, code, { algorithm: "astar" }, { input: "10\n" })).toBe(cost);
  });

  test("files are imported and opened, and an error names its file", async () => {
    const files = {
      "lib/moves.py": "def of(n):\n return [n + int(open('by.txt').read()), 9 // (n - 7)]",
      "by.txt": "3",
    };
    expect(await answer("python", `${PY}from lib.moves import of as neighbours`, {}, { files })).toMatch(
      /^Line 2 of lib\/moves.py: ZeroDivisionError.* The state was 7\.$/,
    );
    const scripts = { "m.ts": "export const of = (n: number) => [n + 3];", "broken.js": "for (" };
    expect(
      await answer("javascript", `import { of } from "./m.js";\n${JS}const neighbours = of;`, {}, { files: scripts }),
    ).toBe(3);
  });
});

describe("states are equal by value", () => {
  // A ring of five states, which runs dry only if each is known again.
  test.each([
    ["[n, [n]]", "s[0]"],
    ["{'n': n, 'set': {n, 9}}", "s['n']"],
    ["(0, Plain(n))", "s[1].n"],
    ["Data([n])", "s.n[0]"],
    ["Frozen(Plain(n))", "s.n.n"],
    ["Compared(n)", "s.n"],
    ["RING[n]", "s.n"],
  ])("Python's %s", async (make, read) => {
    const space = await load(
      "python",
      `from dataclasses import dataclass
class Plain:
    def __init__(self, n): self.n = n
class Compared:
    def __init__(self, n): self.n, self.stamp = n, object()
    def __eq__(self, other): return self.n == other.n
@dataclass
class Data: n: list
@dataclass(frozen=True)
class Frozen: n: object
RING = [Plain(n) for n in range(5)]
for each in RING: each.ring = RING
make = lambda n: ${make}
start = make(0)
def is_goal(s): return False
def neighbours(s): return [make((${read} + by) % 5) for by in (1, 4)]`,
    );
    const { outcome, size } = search(space, {}, 50).trace();
    expect([outcome.kind, size]).toEqual(["exhausted", 5]);
    expect(space.text(1)).toContain("1");
    expect(space.look(1)).toHaveLength(2);
  });

  test("JavaScript's are, just when Node says so", () => {
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 2 },
        fc.constantFrom(0, 1, 0.5, 2 ** 30, "1", "", null, true, 1n),
        fc.array(tie("value"), { maxLength: 2 }),
        fc.array(tie("value"), { maxLength: 2 }).map((items) => new Set(items)),
        fc
          .array(fc.tuple(fc.constantFrom("a", "b"), tie("value")), { maxLength: 2 })
          .chain((pairs) => fc.constantFrom(new Map(pairs), Object.fromEntries(pairs))),
      ),
    }));
    const values = fc.sample(value, 900);
    const table = new ValueTable();
    const numbers = values.map((each) => table.numberOf(each));
    expect(values.map((each) => numbers.indexOf(table.numberOf(structuredClone(each))))).toEqual(
      values.map((each) => values.findIndex((other) => isDeepStrictEqual(each, other))),
    );
  });

  test("private fields do not make different states one", async () => {
    const code =
      "class S { #n; constructor(n) { this.#n = n } get n() { return this.#n } }\nconst start = new S(0), isGoal = (s) => s.n === 3, neighbours = (s) => [new S(s.n + 1)];";
    expect(await answer("javascript", code)).toBe(3);
  });

  test.each([
    [
      "python",
      "start = (0, 0)\ndef is_goal(s): return False\ndef key(s): return [s[0]]\ndef neighbours(s): return [((s[0] + 1) % 3, s[1] + 1)]",
    ],
    [
      "javascript",
      "const start = [0, 0], isGoal = () => false, key = (s) => [s[0]], neighbours = (s) => [[(s[0] + 1) % 3, s[1] + 1]]",
    ],
  ])("a key decides in %s", async (language, code) => {
    expect(search(await load(language, code)).trace().size).toBe(3);
    const whole = await load(language, code, { ignoreKey: true });
    expect(search(whole, {}, 9).trace().size).toBe(9);
    expect([0, 1, 3].map((state) => whole.keyOf(state).number)).toEqual([0, 1, 0]);
  });
});

describe("several starts, and no goal", () => {
  const RING = {
    python: "starts = [0, 6, 0]\ndef neighbours(n): return [(n + 1) % 10]\n",
    javascript: "const starts = [0, 6, 0];\nconst neighbours = (n) => [(n + 1) % 10];\n",
  };
  test.each([
    ["python", "goal = 8"],
    ["javascript", "const goal = 8;"],
  ])("in %s", async (language, goal) => {
    expect(await answer(language, RING[language] + goal)).toBe(2);
    const { outcome } = search(await load(language, RING[language]), { algorithm: "astar" }).trace();
    expect(outcome.mapped).toEqual({ reached: 10, farthest: 5 });
    expect(await answer(language, RING[language], { algorithm: "idastar" })).toContain("needs a goal");
    expect(await answer(language, RING[language].replace("0, 6, 0", ""))).toContain("one state or more");
  });
});

describe("mistakes are named", () => {
  test.each([
    ["python", "def f(:", /^Line 1: SyntaxError/],
    ["python", "start = 1\ndef goal(n): return n\ndef neighbours(n): return []", /Define `is_goal\(state\)`/],
    ["python", `${PY}def successors(n): pass`, /as a list.* were None\. The state was 1\./],
    ["python", `${PY}def successors(n): return [(n + 1, "a", 3 - n)]`, /cost of 'a' is -1.* The state was 4\./],
    ["python", `${PY}def successors(n): return [(2, "a", 1), (3, "b", float("nan"))]`, /cost of 'b' is nan/],
    ["python", `${PY}def successors(n): return [(n + 1, "a", "1")]`, /cost of 'a' is '1'/],
    ["python", `${PY}def successors(n): return [(n + 1, 1)]`, /one was \(2, 1\)/],
    ["python", `${PY}def successors(n): return [("a", n + 1, 1)]`, /its state first/],
    [
      "python",
      "start = goal = (3, 3, 1)\ngoal = 0\ndef successors(s): return [(2, 2, 0)]",
      /name the function `neighbours`/,
    ],
    ["python", `${PY}def neighbours(n): return [None]`, /state is None/],
    [
      "python",
      `${PY}def neighbours(n): return [n + 1]\ndef heuristic(n): return 0 if n < 3 else None`,
      /gave None.* The state was 3\./,
    ],
    [
      "python",
      "start = 1\ndef is_goal(n): return 1 / (n - 3) > 9\ndef neighbours(n): return [2, 3]",
      /^Line 2: Zero.* The state was 3\./,
    ],
    [
      "python",
      "start = []\ndef is_goal(s): return False\ndef neighbours(s):\n s.append(1)\n return [s]",
      /changed the state.* was \[\]\./,
    ],
    ["python", `${AIMA}    def path_cost(self, c, n, a, m): return max(c, m)\nproblem = P()`, /cost so far plus/],
    ["python", `import numpy\n${PY}def neighbours(n): return numpy.array([2])`, /^Line 4: .*numpy.array is not here/],
    ["python", "start = (1,)\ndef successors(s): return {(2,): 'up'}", /from action to state.*\(2,\) to 'up'/],
    ["javascript", `${JS}const successors = (n) => new Map([[2, "up"]])`, /from action to state.*2 to "up"/],
    ["javascript", "let (;", /^Line 1: SyntaxError/],
    ["javascript", "", /nothing to search/],
    [
      "javascript",
      `${JS}const neighbours = (n) =>\n n < 3 ? [n + 1] : n.x.y;`,
      /^Line 4: TypeError.* The state was 3\./,
    ],
    ["javascript", `${JS}const successors = (n) => [{ state: 2, action: "a" }]`, /cost of "a" is undefined/],
    ["javascript", `${JS}const successors = (n) => [["a", 2, 1]]`, /its state first/],
    ["javascript", `${JS}function* neighbours(n) { for (;;) yield n }`, /more than 100,000/],
    ["javascript", "const start = [], isGoal = () => false, neighbours = (s) => [(s.push(1), s)]", /changed the state/],
  ])("%s %s", async (language, code, message) => {
    expect(await answer(language, code, { algorithm: "astar" })).toMatch(message);
  });

  test.each([
    ["python", `${PY}\ndef successors(n):\n return [(2, "a", -1)]`, "Line 4: The cost"],
    ["python", `${PY}def neighbours(n): pass`, "Line 3: The successors must"],
    ["python", `${PY}def neighbours(n): return [2]\ndef key(n): return n % 2 or None`, "Line 4: `key` gave"],
    ["python", `${AIMA}    def action_cost(self, n, a): return -1\nproblem = P()`, "Line 6: The cost"],
    ["javascript", `${JS}\nfunction successors(n) {\n for (;;) return [[2, 1]] }`, "Line 4: Each successor"],
    ["typescript", `${JS}const successors = (n: number) => [[2, "a", -n]];`, "Line 3: The cost"],
    ["javascript", `${JS}export function neighbours(n) {}`, "Line 3: The successors must"],
    ["javascript", `${JS}const actions = () => [1];\nconst result = () => {};`, "Line 4: A successor's state"],
  ])("a bad cost or shape has the line of the function that gave it: %s %s", async (language, code, opening) => {
    const message = await answer(language, code);
    expect(message.slice(0, opening.length)).toBe(opening);
    expect(message).toMatch(/The state was 1\.$/);
  });

  test.each([
    ["python", `${PY}def neighbours(n):\n while n == 5: pass\n return [n + 1]`],
    [
      "typescript",
      `${JS}function neighbours(n: number) {\n while (n === 5) try { for (;;); } catch {}\n return [n + 1] }`,
    ],
  ])("an endless loop in %s keeps the steps before it", async (language, code) => {
    const searched = search(await load(language, code, { seconds: 1.5 }));
    expect(searched.error.message).toMatch(/^Line 4: This was still running after 1.5 s.* The state was 5\.$/);
    expect(searched.trace().length).toBe(4);
  });

  test("Python's fault in a state beyond the goal is never reported", async () => {
    const code = `start = 0\ndef is_goal(n): return n == 3000\ndef neighbours(n):\n assert n < 3000\n return [2 * n + 1, 2 * n + 2]`;
    expect(await answer("python", code, { algorithm: "bfs" })).toBe(11);
  });
});

describe("no path is not reported when the goal test is at fault", () => {
  const RINGS = {
    python: "start = (0,)\ndef neighbours(s): return [[(s[0] + 1) % 3]]\n",
    javascript: "const start = [0], neighbours = ([n]) => [[(n + 1) % 3]];\n",
  };
  test.each([
    ["python", "def is_goal(s): return s == (2,)", /reached \[2\].*though \(2,\) is/],
    ["python", "goal = (2,)", /never equals a tuple/],
    ["python", "def is_goal(s): s[0] == 2", /no `return`/],
    ["python", "def is_goal(s):\n if s == (7,): return True", /^exhausted$/],
    ["python", "is_goal = lambda s: s[0] == 7", /^exhausted$/],
    ["python", "def is_goal(s): return s[0] == 7 or bool(s + type(s)()) and False", /^exhausted$/],
    ["javascript", "const isGoal = (s) => s === [2]", /has `=== \[2\]`/],
    ["javascript", "function isGoal([n]) { n === 2 }", /no `return`/],
    ["javascript", "const isGoal = (s) => { s[0] === 2 }", /no `return`/],
    ["javascript", "const isGoal = (s) => s.join() === [7].join()", /^exhausted$/],
    ["javascript", "const isGoal = ({ length }) => length > 1", /^exhausted$/],
    ["javascript", "const isGoal = Number.isNaN", /^exhausted$/],
    ["javascript", "function isGoal(s) { /* s == [7] */ if (s[0] === 7) return true }", /^exhausted$/],
  ])("%s %s", async (language, test, ending) => {
    expect(await answer(language, RINGS[language] + test)).toMatch(ending);
  });

  test("the steps before the verdict are kept", async () => {
    const searched = search(await load("javascript", `${RINGS.javascript}const isGoal = (s) => s === [2]`));
    expect(searched.trace().length).toBeGreaterThan(1);
    expect(searched.trace().outcome?.kind).not.toBe("exhausted");
  });
});

test.each([
  [
    "python",
    `class P:\n def successors(self, n): return [(n + 1, "", 1)]\n def is_goal(self, n): return n == 10\nproblem = P()\n${PY}`,
    "def neighbours(n): return [n + 3]",
  ],
  [
    "javascript",
    `${JS}const problem = { isGoal, successors: (n) => [[n + 1, "", 1]] };\n`,
    "const neighbours = (n) => [n + 3]",
  ],
])("in %s, a problem with no start gives way to the top level", async (language, code, neighbours) => {
  expect(await answer(language, code)).toBe(9);
  expect(await answer(language, code + neighbours)).toBe(3);
});

test("code in the wrong language is recognised", () => {
  expect(otherLanguageOf({ language: "javascript", code: PY })).toBe("python");
  expect(otherLanguageOf({ language: "python", code: JS })).toBe("javascript");
  expect(otherLanguageOf({ language: "python", code: PY })).toBeUndefined();
  expect(otherLanguageOf({ language: "typescript", code: JS })).toBeUndefined();
});

describe("a path is called cheapest only if that is proved", () => {
  const graph = (edges, more = "") =>
    load(
      "javascript",
      `const start = "S", goal = "G", E = ${JSON.stringify(edges)}, successors = (s) => (E[s] ?? []).map(([t, c]) => [t, t, c]); ${more}`,
    );

  test("on any graph, by any search", async () => {
    const edge = fc.tuple(fc.constantFrom(..."SABCG"), fc.constantFrom(1, 1, 1, 1, 1, 0, 3));
    const edges = fc.record(Object.fromEntries([..."SABC"].map((name) => [name, fc.array(edge, { maxLength: 3 })])));
    let proved = 0;
    for (const each of fc.sample(edges, 150)) {
      const costs = { S: 0 };
      for (let round = 0; round < 5; round++)
        for (const from of Object.keys(costs))
          for (const [to, c] of each[from] ?? []) costs[to] = Math.min(costs[to] ?? Infinity, costs[from] + c);
      const space = await graph(each, "const heuristic = (s) => (s === 'A' ? 9 : 0)");
      for (const algorithm of ["bfs", "ucs", "astar", "iddfs", "idastar", "dfs"]) {
        for (const [goalTest, heuristic] of [
          ["take", "zero"],
          ["generate", "zero"],
          ["take", "own"],
        ]) {
          const searched = search(space, {
            algorithm,
            goalTest,
            heuristic,
            repeats: algorithm.startsWith("id") ? "path" : "reached",
          });
          const { outcome } = searched.trace();
          if (outcome.kind !== "found" || searched.doubt()) continue;
          expect(outcome.cost).toBe(costs.G);
          proved++;
        }
      }
    }
    expect(proved).toBeGreaterThan(200);
  });

  test("the reason is a true one", async () => {
    const space = await graph({ S: [["G", 1]] }, "const heuristicFar = () => 0");
    expect(search(space, { algorithm: "bfs" }).doubt()).toBeNull();
    expect(search(space, { algorithm: "bfs", goalTest: "generate" }).doubt()).toMatch(/did not try/);
    expect(search(space, { algorithm: "astar", heuristic: "far" }).doubt()).toMatch(/on trust/);
    expect(() => search(space, { algorithm: "astar", heuristic: "near" })).toThrow(/own, far or zero/);
    expect(() => search(space, { algorithm: "bidirectional" })).toThrow(/predecessors/);
  });
});

test.each([
  [
    "python",
    "start, goal = (0, 0), (40, 25)\ndef neighbours(s): return [(s[0] + x, s[1] + y) for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1))]\npredecessors = neighbours\ndef heuristic(s): return abs(40 - s[0]) + abs(25 - s[1])",
  ],
  [
    "javascript",
    "const start = [0, 0], goal = [40, 25], neighbours = ([a, b]) => [[1, 0], [0, 1], [-1, 0], [0, -1]].map(([x, y]) => [a + x, b + y]), predecessors = neighbours, heuristic = ([a, b]) => Math.abs(40 - a) + Math.abs(25 - b)",
  ],
])("%s searches an endless plane in every way, and ties go by value", async (language, code) => {
  const space = await load(language, code);
  for (const algorithm of ["astar", "bfs", "bidirectional", "ucs", "greedy", "idastar"])
    expect(
      search(space, { algorithm, repeats: algorithm === "idastar" ? "path" : "reached" }).trace().outcome.cost,
    ).toBe(65);
  const trace = search(space, { ties: "key" }, 30).trace();
  expect([2, 3, 4, 5].map((t) => space.plain(trace.state(trace.step(t).taken)))).toEqual([
    [-1, 0],
    [0, -1],
    [0, 1],
    [1, 0],
  ]);
});
