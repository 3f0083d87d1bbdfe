import { describe, expect, test } from "vitest";
import { unpackBoard } from "../../../src/problems/tiles/rules/packing.ts";
import { A_STAR, BOTH_ENDS, LEVELS, LOCK, NETWORK, PUZZLE, planted } from "./bugs.ts";
import { gridOf, TIMEOUT, watch } from "./watching.ts";

const board = (text) => [gridOf(text)];
const DETOUR = [JSON.parse("[[1,3,9],[1,2,2],[2,3,3],[3,4,1]]"), 4, 1];
const GLOBAL_MARKS = [
  ["const marked = new Set([String(first)]);", "marked.add(String(first));"],
  ["const BESIDE", "const marked = new Set(), BESIDE"],
];

const wrongOf = async (source, edit, args, options = {}) => (await watch(planted(source, edit), args, options)).wrong;

describe("the first wrong step", () => {
  test.each([
    ["missed-move", PUZZLE, ["[2, 4]]", "[4]]"], board("135 420"), 1, 15, "never added Up"],
    ["illegal-move", PUZZLE, ["[5, 1]", "[5, 1, 3]"], board("410 253"), 1, 15, "the blank wrapped round a row"],
    ["wrong-order", PUZZLE, ["shift", "pop"], board("123 405"), null, null, null],
    ["wrong-order", PUZZLE, ["shift", "pop"], board("103 425"), 3, 7, "2 moves deep while one 1 move deep was waiting"],
    ["changed-entry", PUZZLE, ["[...tiles]", "tiles"], board("123 045"), 2, 7, "changed after it joined the queue"],
    ["passed-goal", PUZZLE, ["4,5,0", "4,5,6"], board("120 453"), 2, 7, "took the goal here and carried on"],
    ["wrong-count", PUZZLE, ["moves: 0", "moves: 1"], board("120 453"), 2, 8, "your count is one too many"],
    ["wrong-count", PUZZLE, ["return -1", "return 0"], board("123 540"), 360, 18, "line 18 returned 0 in place of -1"],
    ["stopped-early", PUZZLE, ['String(tiles) === "1,2,3,4,5,0"', "!tiles[5]"], board("152 430"), 1, 8, "not the goal"],
    ["threw", PUZZLE, [", [2, 4]]", "]"], board("152 403"), 4, 10, "TypeError"],
    [
      "illegal-move",
      PUZZLE,
      ["after[cell], after[gap]]", "after[cell], after[cell]]"],
      board("123 405"),
      1,
      15,
      "which is no board",
    ],
    ["closed-state", LOCK, ["if here in dead", "if False"], [["0001"], "0002"], 1, 15, "0001, which is a dead end"],
    ["missed-move", LOCK, ["range(4)", "range(1, 4)"], [[], "1000"], 1, 15, "wheel 1 up or wheel 1 down"],
    [
      "dropped-route",
      NETWORK,
      ["time + delay < best.get(target, inf)", "target not in best"],
      DETOUR,
      2,
      4,
      "5 against 9",
    ],
    ["wrong-cost", NETWORK, ["= time + delay", "= delay"], DETOUR, 2, 8, "node 3 with 3, but its route costs 5"],
    ["wrong-cost", NETWORK, ["(best[target], target)", "(delay, target)"], DETOUR, 2, 8, "node 3 with 3, but"],
    ["wrong-count", NETWORK, ["max(", "sum("], DETOUR, 5, 9, "returned 13 where the answer is 6"],
  ])("%s, row %#", async (kind, source, edit, args, step, line, words) => {
    const wrong = await wrongOf(source, edit, args);
    // A bug that does no harm on this case is no wrong step.
    if (step === null) expect(wrong).toBeNull();
    else expect(wrong).toMatchObject({ kind, step, line, sentence: expect.stringContaining(words) });
  });

  test("a negative index is blamed, and not the moves that it hides", async () => {
    const source = `def shortestPathBinaryMatrix(grid):
    side, line = len(grid), deque([(0, 0, 1)])
    grid[0][0] = 1
    while line:
        row, column, cells = line.popleft()
        if row == column == side - 1:
            return cells
        for r in range(row - 1, min(row + 2, side)):
            for c in range(column - 1, min(column + 2, side)):
                if grid[r][c] == 0:
                    grid[r][c] = 1
                    line.append((r, c, cells + 1))
    return -1`;
    const { wrong } = await watch(source, [gridOf("00 00")]);
    expect(wrong).toMatchObject({ step: 1, line: 12, sentence: "Line 12 adds (-1, -1, 2), which is off the grid." });
  });

  test("a count that drifts is told from one that is always out by one", async () => {
    const grid = [gridOf("000 000 000")];
    const drifting = await wrongOf(LEVELS, ["left = line.length; left > 0", "left = 1; left > 0"], grid);
    expect(drifting.sentence).toMatch(/too many: .* On another case it is \d+ too many/);
    expect((await wrongOf(LEVELS, ["cells = 1", "cells = 2"], grid)).sentence).toMatch(/one too many: .* is 3\.$/);
  });

  test("a missed move lights the board and the one that was left out", async () => {
    const { states } = await wrongOf(PUZZLE, ["[2, 4]]", "[4]]"], board("135 420"));
    expect(states.map((key) => unpackBoard({ rows: 2, cols: 3 }, key).tiles.join(""))).toEqual(["135420", "130425"]);
  });

  test("an overestimate is named, and a sound estimate is not blamed for a miscount", async () => {
    const grid = [gridOf("00000 00110 01010 01010 00000").toReversed()];
    const detour = [gridOf("00000 01100 10000 00000 01100")];
    expect(await watch(A_STAR, grid)).toMatchObject({ passed: true, frontier: "heap", waste: [] });
    expect(await wrongOf(A_STAR, ["return best[row, column]", "return best[row, column] - 1"], grid)).toMatchObject({
      kind: "wrong-count",
    });
    expect(await wrongOf(A_STAR, ["max(last - r, last - c)", "3 * (2 * last - r - c)"], detour)).toMatchObject({
      kind: "overestimate",
      step: 1,
      line: 12,
    });
  });

  test("repeats that are never marked", async () => {
    const wrong = await wrongOf(PUZZLE, ["marked.add(String(after));", ""], board("123 540"), { judged: TIMEOUT });
    // The start is marked, so the first way back is from the second level.
    expect(wrong).toMatchObject({ kind: "repeats", step: 4, line: 15 });
  });

  test.each([
    [PUZZLE, ["line.shift()", "line[0]"], board("123 045"), 6],
    [LOCK, ["line.popleft()", "line[0]"], [[], "0001"], 5],
  ])("a loop that never ends is stopped, row %#", async (source, edit, args, line) => {
    expect(await wrongOf(source, edit, args, { judged: TIMEOUT })).toMatchObject({ kind: "never-ends", step: 1, line });
  });

  test("a catch cannot keep endless code going", async () => {
    const source = "function openLock() { for (;;) try { for (;;); } catch {} }";
    expect((await watch(source, [[], "0001"], { judged: TIMEOUT })).wrong).toMatchObject({ kind: "never-ends" });
  });

  test("state left over from an earlier case is named", async () => {
    const inJavaScript = await watch(planted(PUZZLE, ...GLOBAL_MARKS), board("123 045"), {
      earlier: [board("123 405")],
    });
    expect(inJavaScript.wrong).toMatchObject({ kind: "left-over", line: 1, step: 1 });
    expect(inJavaScript.wrong.sentence).toContain("marked (line 1). Run alone, your code gets this case right.");
    const source = planted(
      LOCK,
      ["target):", 'target, depth={"0000": 0}):'],
      [', depth = set(deadends), {"0000": 0}', " = set(deadends)"],
    );
    const { wrong } = await watch(source, [[], "0100"], { earlier: [[[], "0001"]] });
    expect(wrong).toMatchObject({ kind: "left-over", sentence: expect.stringContaining("depth (line 2)") });
  });

  test("a return before the search has no picture, and is still named", async () => {
    const source = planted(PUZZLE, [
      "  const marked",
      "  if (first[0] !== 1 && first[0] !== 4) return -1;\n  const marked",
    ]);
    expect(await watch(source, board("013 425"))).toMatchObject({
      why: "no-steps",
      wrong: { kind: "stopped-early", line: 4 },
    });
  });
});

describe("a search is called right only if it is", () => {
  test.each([
    ["000 000 000", 3],
    // The one entry that it passes over is the start again.
    ["001 110 110", 3],
  ])("a stack that finds a shortest route on %s by luck is blamed for its order", async (grid, step) => {
    const wrong = await wrongOf(LEVELS, ["shift", "pop"], [gridOf(grid)]);
    expect(wrong).toMatchObject({ kind: "wrong-order", step, line: 5 });
  });

  test("a miscount is named, without praise for a search that also leaves out moves", async () => {
    const [grid, miscount] = [[gridOf("000 000 000")], ["cells = 1", "cells = 0"]];
    expect((await wrongOf(LEVELS, miscount, grid)).sentence).toMatch(/^Your search is right, and your count/);
    const { wrong } = await watch(planted(LEVELS, miscount, ["Math.max(row - 1, 0)", "row"]), [gridOf("010 000 000")]);
    expect(wrong.sentence).toMatch(/^Your search found a shortest route, and your count is one too few/);
  });

  test("a recursion that keeps the first route to each node drops the cheaper one", async () => {
    const source = `function networkDelayTime(times, n, k) {
      const heard = new Map();
      (function tell(node, time) {
        if (heard.has(node)) return;
        heard.set(node, time);
        for (const [from, to, delay] of times) if (from === node) tell(to, time + delay);
      })(k, 0);
      return Math.max(...heard.values());
    }`;
    const { wrong } = await watch(source, [DETOUR[0].slice(0, 3), 3, 1]);
    expect(wrong).toMatchObject({ kind: "dropped-route", step: 4, sentence: expect.stringContaining("5 against 9") });
  });

  test("a plain queue with costs is told of both its order and the route that it drops", async () => {
    const source = planted(
      NETWORK,
      ["heappop(heap)", "heap.pop(0)"],
      ["heappush(heap, ", "heap.append("],
      ["time + delay < best.get(target, inf)", "target not in best"],
    );
    const { wrong } = await watch(source, DETOUR);
    expect(wrong.sentence).toMatch(/at cost 9 while one at cost 2 was waiting. Step 3 then drops/);
  });

  test("an answer that is the cost of a beaten entry", async () => {
    const { sentence } = await wrongOf(NETWORK, ["max(best.values())", "time"], DETOUR);
    expect(sentence).toContain("a dearer route to node 3");
  });
});

describe("depth first", () => {
  const RECURSION = `def ladderLength(first, last, words):
    used = {first}
    def climb(word):
        if word == last:
            return 1
        for other in words:
            if other not in used and sum(map(ne, word, other)) == 1:
                used.add(other)
                rest = climb(other)
                if rest:
                    return rest + 1
        return 0
    return climb(first)`;

  test("a recursion that answers with the first route is shown where that goes astray", async () => {
    const { wrong } = await watch(RECURSION, ["cat", "cog", ["cut", "cot", "cog"]]);
    expect(wrong).toMatchObject({ kind: "wrong-order", step: 1, line: 9 });
  });

  test("one that never has to turn back is drawn too", async () => {
    const greedy = planted(RECURSION, ["in words:", "in sorted(words, key=lambda w: sum(map(ne, w, last))):"]);
    expect(await watch(greedy, ["cat", "cog", ["cot", "cog"]])).toMatchObject({ frontier: "recursion", passed: true });
  });

  test("a cached recursion with no end is watched before it overflows the stack", async () => {
    const source = planted(RECURSION, ["other not in used and ", ""], ["    def climb", "    @cache\n    def climb"]);
    const judged = { kind: "error", message: "RecursionError", line: null };
    const { wrong, steps } = await watch(source, ["cat", "cog", ["cot", "cut", "cog"]], { judged });
    expect(steps).toHaveLength(200);
    expect(wrong).toMatchObject({ kind: "repeats", step: 3, line: 10 });
  });

  test("two stacks from both ends", async () => {
    const words = "aab baa bba bbb cbb ccb ccc acb acc abc".split(" ").map((word) => `${word}a`);
    const args = ["aaaa", "dddd", [...words, "cccd", "ccdd", "cddd", "dddd", "dcdd", "dccd"]];
    expect(await watch(BOTH_ENDS, args)).toMatchObject({ passed: true });
    expect(await wrongOf(BOTH_ENDS, ["popleft", "pop"], args)).toMatchObject({ kind: "wrong-order", line: 5 });
  });
});

describe("a bug does not hide the search", () => {
  test("rows are told from columns when the search gets no further than a step or two", async () => {
    const wrong = await wrongOf(LEVELS, ["Math.max(row - 1, 0)", "Math.max(row - 1, 1)"], [gridOf("001 110 110")]);
    expect(wrong).toMatchObject({ kind: "missed-move", step: 1, sentence: expect.stringContaining("added Right") });
  });

  test.each([
    ["Math.min(column + 1, last)", "column", "Right"],
    ["Math.min(row + 1, last)", "row", "Down"],
  ])("or when %s is cut short, with a count beside the cell", async (from, to, move) => {
    const counted = planted(LEVELS, ["[[0, 0]]", "[[0, 0, 1]]"], ["[r, c]", "[r, c, cells + 1]"]);
    const wrong = await wrongOf(counted, [from, to], [gridOf("00 00")]);
    expect(wrong).toMatchObject({ step: 1, sentence: expect.stringContaining(`never added ${move} or Down-right`) });
  });

  test("a queue is followed when most of its moves are not legal", async () => {
    const source = planted(
      LOCK,
      ["            for wheel, by", "            there = here\n            for wheel, by"],
      ["here[:wheel] +", "there[:wheel] +"],
    );
    const { wrong } = await watch(source, [[], "0001"]);
    expect(wrong).toMatchObject({ kind: "illegal-move", step: 1, sentence: expect.stringContaining("2 wheels") });
  });

  test("a list of neighbours that begins with the start does not pass for the queue", async () => {
    const source = `function slidingPuzzle(rows) {
      const beside = (text) => [[1], [0, 2], [1], [4], [3, 5], [4]][text.indexOf("0")].map((cell) =>
        text.replace(new RegExp("[0" + text[cell] + "]", "g"), (tile) => (tile === "0" ? text[cell] : "0")));
      const line = beside(rows.flat().join("")), marked = new Set(line);
      while (line.length > 0)
        for (const next of beside(line.shift())) if (!marked.has(next)) { marked.add(next); line.push(next); }
      return -1;
    }`;
    const { steps, wrong } = await watch(source, board("152 403"));
    expect(steps.map(({ put }) => put.length)).toEqual([2, 1, 0, 0]);
    expect(wrong.sentence).toContain("never added Up, although");
  });

  test("code that throws out cells off the grid is blamed where it fails to", async () => {
    const source = `function shortestPathBinaryMatrix(grid) {
      const line = [[0, 0]];
      for (const [row, column] of line) {
        if (row < 0 || row > grid.length || grid[row][column] !== 0) continue;
        grid[row][column] = 1;
        for (const down of [-1, 0, 1]) for (const right of [-1, 0, 1]) line.push([row + down, column + right]);
      }
      return -1;
    }`;
    const { wrong } = await watch(source, [gridOf("00 01")]);
    expect(wrong).toMatchObject({ kind: "threw", line: 4, sentence: expect.stringContaining("[2, -1], which is off") });
  });

  test("a huge error is cut", async () => {
    const { wrong } = await watch("function openLock() { throw new Error('no'.repeat(1e5)) }", [[], "0001"]);
    expect(wrong.sentence.length).toBeLessThan(400);
  });
});

describe("wasted work in right code", () => {
  test("marking late, beside the 360 boards that there are", async () => {
    const source = planted(
      PUZZLE,
      ["new Set([String(first)])", "new Set()"],
      ["      marked.add(String(after));\n", ""],
      ["const gap", "marked.add(String(tiles));\nconst gap"],
    );
    const { wrong, waste, entries } = await watch(source, board("123 540"));
    expect(wrong).toBeNull();
    expect(entries.length).toBeGreaterThan(360);
    expect(waste.map(({ kind }) => kind)).toEqual(["repeats", "late-marking"]);
    expect(waste[1]).toMatchObject({ done: entries.length, needed: 360 });
  });

  test("going on past the goal", async () => {
    const source = planted(
      PUZZLE,
      ["return moves", "found = moves"],
      ["return -1", "return found"],
      ["const first", "let found = -1, first"],
    );
    expect((await watch(source, board("120 453"))).waste).toMatchObject([
      { kind: "passed-goal", done: 360, needed: 2 },
    ]);
  });
});
