// Bugs that a learner makes unasked, on the known problems.
import { describe, expect, test } from "vitest";
import { rebuildEvents } from "../../../src/tools/watch/watch.ts";
import { BOTH_ENDS, LEVELS, LOCK, NETWORK, PUZZLE, planted } from "./bugs.ts";
import { CHEAPEST_JS } from "./programs.ts";
import { gridOf, lineWith, PROBLEMS, watch } from "./watching.ts";

const COUNTED = planted(LEVELS, ["[[0, 0]]", "[[0, 0, 1]]"], ["[r, c]", "[r, c, cells + 1]"]);
const TIMES = [JSON.parse("[[2,1,1],[2,3,1],[3,4,1],[4,1,5]]"), 4, 2];
const FROM_0 = `def networkDelayTime(times, n, k):
    out = [[] for _ in range(n)]
    for u, v, w in times:
        out[u - 1].append((v - 1, w))
    heap, best = [(0, k - 1)], {}
    while heap:
        d, u = heappop(heap)
        if u not in best:
            best[u] = d
            for v, w in out[u]:
                heappush(heap, (d + w, v))
    return max(best.values()) if len(best) == n else -1`;

const firstTexts = ({ report }) =>
  report.searches[0]?.entries.slice(0, 2).map(({ text }) => text) ?? report.list.slice(0, 2).map(({ text }) => text);

describe("a reading is not chosen for making a bug look legal", () => {
  test("a row and a column that are swapped as they are put", async () => {
    const { entries, wrong } = await watch(planted(COUNTED, ["[r, c, cells", "[c, r, cells"]), [gridOf("000 110 110")]);
    expect(entries[2]).toMatchObject({ text: "[1, 0, 2]", state: 3 });
    expect(wrong).toMatchObject({ kind: "illegal-move", line: 9, sentence: expect.stringContaining("swapped") });
  });

  test.each([
    [planted(FROM_0, ["k - 1", "k"]), TIMES, ["(0, 2)", "(1, 3)"]],
    [planted(COUNTED, ["[r, c, cells + 1]", "r, c, cells + 1"]), [gridOf("000 110 110")], ["[0, 0, 1]", "0"]],
  ])("raw entries are shown instead, row %#", async (source, args, texts) => {
    expect(firstTexts(await watch(source, args))).toEqual(texts);
  });
});

test.each([
  [planted(LOCK, ['deque(["0000"])', 'deque("0000")']), [[], "0001"], "'0'"],
  [
    planted(LOCK, ["here[wheel + 1:]", "here[wheel:]"], ["if here in dead", "if len(here) > 5"]),
    [[], "0001"],
    "'0000'",
  ],
  [planted(FROM_0, ["(d + w, v)", "(v, d + w)"]), TIMES, "(0, 1)"],
  [planted(FROM_0, ["for v, w in out[u]", "for w, v in out[u % n]"]), TIMES, "(0, 1)"],
  [planted(NETWORK, ["{k: 0}, [(0, k)]", "{1: 0}, [(0, 1)]"]), TIMES, "(0, 1)"],
])("a bug that makes nonsense of the states still gets a picture, row %#", async (source, args, first) => {
  const watched = await watch(source, args);
  expect((watched.entries ?? watched.report.searches[0].entries)[0].text).toBe(first);
  if (!source.includes("{1: 0}")) expect(watched.wrong?.kind).not.toBe("wrong-start");
});

test.each([
  [planted(FROM_0, ["k - 1", "k"]), /from 0.*\(0, 2\), is node 3.*from node 2/],
  [planted(NETWORK, ["{k: 0}, [(0, k)]", "{1: 0}, [(0, 1)]"]), /from 1.*is node 1.*from node 2/],
])("a search from the wrong node is told so, row %#", async (source, words) => {
  const { wrong } = await watch(source, [JSON.parse("[[2,1,1],[2,3,1],[3,4,1],[1,3,5]]"), 4, 2]);
  expect(wrong).toMatchObject({ kind: "wrong-start", sentence: expect.stringMatching(words) });
});

test("a heap with names of its own", async () => {
  const source = `${CHEAPEST_JS.split("const roads")[0]}function networkDelayTime(times, n, k) {
    const pile = new Pile(), best = new Map();
    pile.addOne([0, k]);
    while (pile.all.length) {
      const [time, node] = pile.deleteRoot();
      if (best.has(node)) continue;
      best.set(node, time);
      for (const [from, to, delay] of times) if (from === node) pile.addOne([time + delay, to]);
    }
    return Math.max(...best.values());
  }`;
  expect((await watch(source, TIMES)).steps.map(({ state }) => state + 1)).toEqual([2, 1, 3, 4, 1]);
});

test("an error does not show the hooks", async () => {
  const { wrong } = await watch(planted(PUZZLE, [", [2, 4]]", "]"]), [gridOf("152 403")]);
  expect(wrong.sentence).toContain("BESIDE[gap] is not iterable");
});

describe("recursion", () => {
  const deep = (body) => `def shortestPathBinaryMatrix(grid):
    last, seen, memo = len(grid) - 1, set(), {}
    def go(r, c):
        if not (0 <= r <= last and 0 <= c <= last) or grid[r][c] or (r, c) in seen:
            return inf
        if r == c == last:
            return 1
${body}
        return best
    return go(0, 0)`;
  const around =
    "        seen.add((r, c))\n        best = 1 + min(go(r + a, c + b) for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b)";

  test("a plain visited check drops a shorter route", async () => {
    const { wrong } = await watch(deep(around), [gridOf("000 000 000")]);
    expect(wrong).toMatchObject({ kind: "dropped-route" });
  });

  test("a memo is not said to drop what it uses", async () => {
    const source = deep(
      `        if (r, c) in memo:\n            return memo[r, c]\n${around}\n        seen.remove((r, c))\n        memo[r, c] = best`,
    );
    const { passed, wrong } = await watch(source, [gridOf("0000 0010 0010 0000")]);
    expect(passed).toBe(false);
    expect(wrong).toMatchObject({ kind: "stale-memo", sentence: expect.stringContaining("reuses") });
  });

  test("going back for ever shorter routes is wasted work", async () => {
    const source = `function slidingPuzzle(rows) {
      const best = new Map();
      (function go(board, moves) {
        if (best.get(board) <= moves) return;
        best.set(board, moves);
        for (const cell of [[3, 1], [4, 0, 2], [5, 1], [0, 4], [1, 3, 5], [2, 4]][board.indexOf("0")])
          go(board.replace(new RegExp("[0" + board[cell] + "]", "g"), (tile) => (tile === "0" ? board[cell] : "0")), moves + 1);
      })(rows.flat().join(""), 0);
      return best.get("123450") ?? -1;
    }`;
    const { waste } = await watch(source, [gridOf("123 540")]);
    expect(waste[0]).toMatchObject({ kind: "repeats", needed: 360 });
  });
});

test("code that marks on adding is only told to mark the start", async () => {
  const { waste } = await watch(planted(PUZZLE, ["new Set([String(first)])", "new Set()"]), [gridOf("413 205")]);
  expect(waste.at(-1).sentence).toContain("Mark the start");
});

describe("both ends", () => {
  test("an end word that is not listed", async () => {
    const { wrong } = await watch(BOTH_ENDS, ["aaa", "abb", ["aab"]]);
    expect(wrong).toMatchObject({
      kind: "closed-state",
      sentence: expect.stringContaining("abb, which is not in the word list"),
    });
  });

  test("dead ends that are ignored", async () => {
    const source = `def openLock(deadends, target):
    near, far, seen, turns = {"0000"}, {target}, {"0000", target}, 0
    while near:
        later, turns = set(), turns + 1
        for code in sorted(near):
            for wheel, by in product(range(4), (1, -1)):
                other = code[:wheel] + str((int(code[wheel]) + by) % 10) + code[wheel + 1:]
                if other in far:
                    return turns
                if other not in seen:
                    seen.add(other)
                    later.add(other)
        near, far = far, later
    return -1`;
    const { wrong } = await watch(source, [["0001"], "0002"]);
    expect(wrong).toMatchObject({
      kind: "closed-state",
      line: lineWith(source, "later.add"),
      sentence: expect.stringContaining("0001"),
    });
  });
});

test("a printed log gets its first wrong step", () => {
  const events = "start 0 0,take 0 0,put 0 1,put 1 1,take 0 1,put 0 2,take 1 1,put 2 2,take 0 2,take 2 2"
    .split(",")
    .map((text, line) => {
      const [kind, ...cell] = text.split(" ");
      return { kind, text: cell.join(" "), value: cell.map(Number), line: line + 1 };
    });
  const { wrong } = rebuildEvents(PROBLEMS.shortestPathBinaryMatrix, [gridOf("000 110 110")], events, 3);
  expect(wrong).toMatchObject({ kind: "closed-state", step: 1, line: 4 });
});
