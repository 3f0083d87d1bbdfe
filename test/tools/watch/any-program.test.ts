import { describe, expect, test } from "vitest";
import { readCallLine } from "../../../src/tools/watch/call-line.ts";
import { reportOnEvents } from "../../../src/tools/watch/events.ts";
import { BOTH_ENDS, planted } from "./bugs.ts";
import * as code from "./programs.ts";
import { SHAPES } from "./shapes.ts";
import { gridOf, lineWith, watchAny } from "./watching.ts";

const cellsOf = ({ places }, { steps, entries, place }) =>
  steps
    .map(({ entry }) => entries[entry].spot)
    .map((spot) => [Math.floor(spot / places[place].rows[0].length), spot % places[place].rows[0].length].join(" "));
const movesOf = ({ entries }) =>
  entries.flatMap(({ parent, state }) => (parent === null ? [] : `${entries[parent].state}>${state}`));
const ROADS = { input: code.ROADS, args: ["a"] };

describe("a program that is run as it is", () => {
  test("takes what it prints that it takes, on the input's grid, with its output at each step", async () => {
    const report = await watchAny("walk.py", code.WALK, { input: code.MAZE.replaceAll("\n", "\r\n"), expected: "10" });
    const [search] = report.searches;
    expect(report).toMatchObject({ shows: "states", right: true, answer: "Steps: 10", findings: [], cut: false });
    expect(report.places[0].rows.map((row) => `${row.join("")}\n`).join("")).toBe(code.MAZE);
    expect(cellsOf(report, search)).toEqual(report.output.match(/(?<=at ).*/g));
    expect(report.output.slice(0, search.steps[1].printed)).toBe("at 0 0\nat 1 0\n");
    expect(search.entries.map(({ cost }) => cost)).toEqual(search.entries.map(({ depth }) => depth));
    expect([search.steps[0].line, search.entries[1].line]).toEqual([5, 12]);
    const other = await watchAny("walk.js", code.WALK_JS, { input: code.MAZE });
    expect(cellsOf(other, other.searches[0])).toEqual(cellsOf(report, search));
  });

  test.each(Object.entries(SHAPES))("%s makes the same tree", async (_, source) => {
    const call = JSON.stringify(gridOf("00010 01000 00110 10100 00010"));
    const { searches } = await watchAny(/^def /m.test(source) ? "a.py" : "a.js", source, { call });
    const cellOf = (state) => state.match(/\d+/g).reduce((row, column) => row * 5 + Number(column), 0);
    expect(searches).toHaveLength(1);
    expect(
      movesOf(searches[0])
        .map((move) => move.split(">").map(cellOf).join(">"))
        .join(" "),
    ).toBe("0>1 0>5 1>2 1>7 5>10 5>11 2>8 10>16 8>4 8>9 8>14 16>20 16>21 16>22 14>18 14>19 18>24");
  });

  test.each([
    ["a.py", code.FILLS],
    ["a.ts", code.FILLS_TS],
  ])("flood fills are several searches on one grid: %s", async (file, source) => {
    const report = await watchAny(file, source, { call: code.ISLANDS, expected: "3" });
    expect(report).toMatchObject({ right: true, findings: [], places: [{ rows: JSON.parse(code.ISLANDS.slice(7)) }] });
    expect(report.searches.map((search) => cellsOf(report, search)[0])).toEqual(["0 0", "1 3", "3 0"]);
  });

  test("a topological order has several starts, on its graph", async () => {
    const { searches, places, answer } = await watchAny("a.js", code.COURSES, {
      call: "n = 5, needs = [[1,0],[2,1],[2,4],[3,2]]",
    });
    expect(searches).toMatchObject([{ roots: [0, 1], taken: JSON.parse(answer).map(String), place: 0 }]);
    expect(places[0].edges.map(({ from, to }) => `${from}${to}`)).toEqual(["01", "12", "23", "42"]);
  });

  test("the fields of a list of edges are no frontier", async () => {
    const source =
      "const after = [[], [], [], []];\n[[1, 0], [2, 0], [3, 1], [3, 2]].map((edge) => after[edge[0]].push(edge[1]));";
    expect(await watchAny("a.js", source)).toMatchObject({ shows: "list" });
  });

  test("moves that are each written out mark one table", async () => {
    const move = (a, b) => `if (grid[${a}]?.[${b}] === 0) { grid[${a}][${b}] = 1; line.push([${a}, ${b}, n + 1]); }`;
    const source = `function fill(grid) { const line = [[0, 0, 0]]; while (line.length) { const [r, c, n] = line.shift();
      ${move("r + 1", "c")} ${move("r", "c + 1")} } }`;
    const { reading, searches } = await watchAny("a.js", source, { call: "[[0,0,0],[0,1,0],[0,0,0]]" });
    expect([reading.state.chosen, searches[0].place]).toEqual(["0+1", 0]);
  });

  test("both ends are one search", async () => {
    const { searches } = await watchAny("a.py", BOTH_ENDS, {
      call: '"aaa", "bbc", ["baa", "bba", "bbc", "aca", "cbc"]',
    });
    expect(searches.map(({ roots, entries }) => roots.map((root) => entries[root].state))).toEqual([["aaa", "bbc"]]);
  });

  test.each([
    ["a.py", code.CHEAPEST],
    ["a.js", code.CHEAPEST_JS],
  ])("a heap, on the input's graph: %s", async (file, source) => {
    const { searches, places, costName } = await watchAny(file, source, ROADS);
    expect(searches[0]).toMatchObject({ frontier: "heap", taken: [..."acdbe"] });
    expect(places[0].edges.map(({ weight }) => weight).sort()).toEqual([1, 1, 2, 2, 8, 9]);
    expect(costName).toBe("priority");
  });

  test("several files, and nodes with parents", async () => {
    const { searches } = await watchAny("main.py", code.FRIENDS, { input: "Ann" });
    expect(movesOf(searches[0])).toEqual(["Ann>Bo", "Ann>Cy", "Bo>Eve", "Cy>Di"]);
  });

  test("the learner can choose the state and the cost", async () => {
    const ask = (overrides) => watchAny("a.js", code.WALK_JS, { input: code.MAZE, overrides });
    const { reading, searches } = await ask({ state: "y", cost: "x" });
    expect(reading.state.options.map(({ id }) => id)).toContain("x+y");
    expect(searches[0].entries[2]).toMatchObject({ state: "0", cost: 1 });
    expect(await ask({ state: "none" })).toMatchObject({ shows: "entries" });
  });

  test.each([
    ["a.py", "import numpy", "numpy"],
    ["a.js", "require('lodash')", "lodash"],
    ["a.js", "const graph = {};\nfor (const v of graph[1]);", "graph[1] is not iterable"],
  ])("an error is the program's own: %s %s", async (file, source, words) => {
    const { fault } = await watchAny(file, source);
    expect(fault).toEqual({ file, line: source.split("\n").length, message: expect.stringContaining(words) });
  });

  test("a level that is taken whole before it is expanded is only listed", async () => {
    const source =
      "const q = [1];\nwhile (q[0] < 4) { const hand = []; while (q.length) hand.push(q.pop()); hand.map((n) => q.push(2 * n, 2 * n + 1)); }";
    const { shows, list } = await watchAny("a.js", source);
    expect(shows).toBe("list");
    expect(list.slice(0, 3).map(({ kind, text }) => `${kind} ${text}`)).toEqual(["take 1", "put 2", "put 3"]);
  });

  test.each([
    ["a.py", code.WALK],
    ["a.js", code.WALK_JS],
  ])("a long run shows its opening, and still answers: %s", async (file, source) => {
    const report = await watchAny(file, source, { input: code.MAZE }, { limit: 120 });
    expect(report).toMatchObject({ cut: true, answer: "Steps: 10", notes: [expect.stringContaining("opening")] });
  });
});

describe("a cause is named only if one change gives the expected answer", () => {
  const maze = { input: code.MAZE, expected: "10" };
  const roads = { ...ROADS, expected: "6" };
  const walls = { call: "grid = [[0,0,0],[1,1,0],[0,0,0],[0,1,1],[0,1,0],[1,1,1],[0,0,0]], k = 2", expected: "8" };
  const breaks = { call: "grid = [[0,0],[1,0],[1,0],[0,0],[1,1],[0,0]], k = 2", expected: "6" };
  const wide = { input: `S${".".repeat(11)}\n${`${".".repeat(12)}\n`.repeat(10)}${".".repeat(11)}E`, expected: "22" };
  const late = ["    if town in done: continue\n    done.add(town)\n", ""];
  test.each([
    ["wrong-end", "a.py", code.WALK, [["popleft", "pop"]], maze, "line.pop"],
    ["wrong-end", "a.js", code.WALK_JS, [["shift", "pop"]], maze, "line.pop"],
    [
      "wrong-order",
      "a.py",
      code.CHEAPEST,
      [
        ["heapq.heappop(heap)", "heap.pop(0)"],
        ["heapq.heappush(heap, ", "heap.append("],
      ],
      roads,
      "heap.pop",
    ],
    ["wrong-order", "a.js", code.CHEAPEST_JS, [["a[0] - b[0]", "0"]], roads, "pile.deleteRoot"],
    [
      "early-marking",
      "a.py",
      code.CHEAPEST,
      [late, ["heapq.heappush(", "done.add(other); heapq.heappush("]],
      roads,
      "done.add",
    ],
    [
      "early-marking",
      "a.js",
      code.CHEAPEST_JS,
      [
        ["    done[town] = true;\n", ""],
        ["{ pile.add", "{ done[b] = true; pile.add"],
      ],
      roads,
      "done[b] =",
    ],
    ["small-state", "a.py", code.BREAKS, [["key = (a, b, left - grid[a][b])", "key = (a, b)"]], breaks, "seen.add"],
    [
      "overestimate",
      "a.py",
      code.GUESSES,
      [["return 2 * len(rows) - 2 - r - c", "return 9 * (2 * len(rows) - 2 - r - c)"]],
      { input: "1199\n2199\n2999\n1111", expected: "8" },
      "heappop",
    ],
    ["no-visited", "a.js", code.WALK_JS, [['    seen.add(a + "," + b);\n', ""]], wide, "line.push"],
    [null, "a.py", code.WALK, [["steps + 1", "steps + 2"]], maze, null],
    [null, "a.py", code.BREAKS, [["return steps", "return steps - 2"]], walls, null],
  ])("%s, row %#", async (kind, file, source, edits, ask, words) => {
    expect(await watchAny(file, source, ask)).toMatchObject({ right: true });
    const wrong = planted(source, ...edits);
    const { right, findings } = await watchAny(file, wrong, ask, { seconds: 1, limit: 20_000 });
    expect(right).toBe(false);
    expect(findings.filter(({ proved }) => proved)).toMatchObject(kind ? [{ kind, line: lineWith(wrong, words) }] : []);
  });

  test("the runs part where a stack first takes the newer entry, and with nothing expected that is only seen", async () => {
    const files = { ...code.FRIENDS, "main.py": planted(code.FRIENDS["main.py"], ["Queue()", "Stack()"]) };
    expect((await watchAny("main.py", files, { input: "Ann", expected: "2 links" })).findings).toMatchObject([
      { kind: "wrong-end", step: 2, proved: true },
    ]);
    const { findings } = await watchAny("a.py", planted(code.WALK, ["popleft", "pop"]), { input: code.MAZE });
    expect(findings).toMatchObject([{ kind: "out-of-order", step: 3, proved: false }]);
  });
});

test("printed events make searches", () => {
  const events = "start 0 0,take 0 0,put 1 0,put 0 1,take 1 0,put 2 0,start 0 4,take 0 4".split(",").map((line) => {
    const [kind, ...cell] = line.split(" ");
    return { kind, text: cell.join(" "), value: cell.map(Number) };
  });
  const { searches } = reportOnEvents(events, { input: code.MAZE });
  expect(searches.map(({ taken }) => taken)).toEqual([["(0, 0)", "(1, 0)"], ["(0, 4)"]]);
  expect(reportOnEvents(events.slice(1))).toMatchObject({ shows: "list", searches: [] });
});

test.each([
  'Input: words = ["a = b","c"], k = -2',
  "['a = b', 'c',], -2",
  '["a = b","c"]\n-2\n',
  "Solution().f(('a = b', “c”), k=-2)",
])("the call line %s", (line) => {
  expect(readCallLine(line).values).toEqual([["a = b", "c"], -2]);
});

test("takes from many lines are one frontier's", () => {
  const turns = Array.from({ length: 30 }, (_, i) => [
    { kind: "take", text: `${i}`, line: i + 1 },
    { kind: "put", text: `${i + 1}` },
  ]);
  expect(reportOnEvents([{ kind: "start", text: "0" }, ...turns.flat()]).searches[0].steps).toHaveLength(30);
});
