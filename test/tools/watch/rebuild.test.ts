import { describe, expect, test } from "vitest";
import { NEVER_QUEUED, REFUSED, SHAPES, WHOLE_LEVELS } from "./shapes.ts";
import { gridOf, lineWith, watch } from "./watching.ts";

const GRIDS = ["00010 01000 00110 10100 00010", "0001 0101 0011 1110", "00 00"].map(gridOf);

/** The cells that breadth-first search takes, and each cell that it adds with its parent. */
function plainSearch(grid) {
  const n = grid.length;
  const parents = new Map([[0, null]]);
  const taken = [];
  for (const cell of parents.keys()) {
    taken.push(cell);
    if (cell === n * n - 1) break;
    for (let next = 0; next < n * n; next++) {
      const near = Math.abs((next % n) - (cell % n)) < 2 && Math.abs(Math.floor(next / n) - Math.floor(cell / n)) < 2;
      if (near && !grid.flat()[next] && !parents.has(next)) parents.set(next, cell);
    }
  }
  return { taken, added: [...parents] };
}

const drawn = ({ steps, entries }) => ({
  taken: steps.map(({ state }) => state),
  added: entries.map(({ state, parent }) => [state, entries[parent]?.state ?? null]),
});

function expectLines(source, { steps, entries }) {
  expect(new Set(steps.map(({ line }) => line))).toEqual(new Set([lineWith(source, " take")]));
  expect(new Set(entries.slice(1).map(({ line }) => line))).toEqual(new Set([lineWith(source, " put")]));
}

describe("a breadth-first search is rebuilt, with the learner's lines", () => {
  test.each(Object.entries(SHAPES))("%s", async (_, source) => {
    for (const grid of GRIDS) {
      const watched = await watch(source, [grid]);
      expect(watched).toMatchObject({ kind: "search", passed: true, wrong: null, waste: [] });
      expect(drawn(watched)).toEqual(plainSearch(grid));
      expectLines(source, watched);
    }
  });

  test.each(Object.entries(WHOLE_LEVELS))("%s", async (_, source) => {
    const watched = await watch(source, [GRIDS[1]]);
    expect(drawn(watched)).toEqual(plainSearch(GRIDS[1]));
    expectLines(source, watched);
  });

  test("a start that is never queued", async () => {
    expect(drawn(await watch(NEVER_QUEUED, [GRIDS[0]]))).toEqual(plainSearch(GRIDS[0]));
  });

  test("entries are shown as the code holds them", async () => {
    const texts = async (shape) => (await watch(SHAPES[shape], [GRIDS[2]])).entries[1].text;
    expect(await texts("a deque")).toBe("((0, 1), 2)");
    expect(await texts("objects")).toBe("{length: 2, cell: 1}");
    expect(await texts("nodes with parents")).toMatch(/^Node\(parent=Node\(.*\), cell=\(0, 1\), length=2\)$/);
  });
});

test("a search from both ends has two sides", async () => {
  const source = `def ladderLength(first, last, words):
    near, far, left, length = {first}, {last}, set(words) - {last}, 1
    while near:
        length += 1
        later = set()
        for word in sorted(near):
            for other in sorted(left | far):
                if sum(a != b for a, b in zip(word, other)) == 1:
                    if other in far:
                        return length
                    left.remove(other)
                    later.add(other)
        near, far = far, later
    return 0`;
  const { entries, steps } = await watch(source, ["aaa", "bbc", ["baa", "bba", "bbc", "aca", "cbc"]]);
  expect(steps.map(({ state, entry }) => `${state} ${entries[entry].side}`).join()).toBe(
    "aaa start,bbc goal,aca start,baa start",
  );
  expect(entries.filter(({ side }) => side === "goal").map(({ state }) => state)).toEqual(["bbc", "bba", "cbc"]);
});

test("a recursion's calls are its entries", async () => {
  const source = `function networkDelayTime(times, n, k) {
    const best = Array(n + 1).fill(Infinity);
    const visit = (time, node) => {
      if (time >= best[node]) return;
      best[node] = time;
      for (const [from, to, cost] of times) if (from === node)
        visit(time + cost, to);
    };
    visit(0, k);
    const last = Math.max(...best.slice(1));
    return last < Infinity ? last : -1;
  }`;
  const watched = await watch(source, [JSON.parse("[[1,3,9],[1,2,2],[2,3,3]]"), 3, 1]);
  expect(watched.frontier).toBe("recursion");
  expect(watched.entries.map(({ text, parent, line }) => [text, parent, line])).toEqual([
    ["[0, 1]", null, 3],
    ["[9, 3]", 0, 7],
    ["[2, 2]", 0, 7],
    ["[5, 3]", 2, 7],
  ]);
});

test("x and y are told from row and column, and cells that are thrown out later are no fault", async () => {
  const source = `def shortestPathBinaryMatrix(grid):
    n, queue = len(grid), deque([(0, 0, 1)])
    while queue:
        x, y, length = queue.popleft()
        if not (0 <= x < n and 0 <= y < n) or grid[y][x]:
            continue
        if x == y == n - 1:
            return length
        grid[y][x] = 1
        queue.extend([(x + a, y + b, length + 1) for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b])
    return -1`;
  const { steps, entries, wrong, waste } = await watch(source, [gridOf("000 110 110")]);
  expect(steps.filter(({ put }) => put.length > 0).map(({ state }) => state)).toEqual([0, 1, 2, 5]);
  expect(entries[1]).toMatchObject({ text: "(-1, -1, 2)", state: null });
  expect(wrong).toBeNull();
  expect(waste.map(({ kind }) => kind)).toContain("closed-state");
});

describe("refusals", () => {
  test.each(Object.entries(REFUSED))("%s", async (why, source) => {
    expect(await watch(source, [GRIDS[0]])).toMatchObject({ kind: "refusal", why, wrong: null });
  });

  test("Bellman-Ford has no frontier", async () => {
    const source = `def networkDelayTime(times, n, k):
    best = {node: inf for node in range(1, n + 1)}
    best[k] = 0
    for _ in range(n):
        for a, b, cost in times:
            best[b] = min(best[b], best[a] + cost)
    return -1 if inf in best.values() else max(best.values())`;
    expect(await watch(source, [[[1, 2, 4]], 2, 1])).toMatchObject({ why: "no-frontier", wrong: null });
  });

  test("a run that is not the judged one is not shown", async () => {
    expect(await watch(SHAPES.splice, [GRIDS[2]], { judged: 7 })).toMatchObject({ why: "different-answer" });
  });

  test("code that does not load", async () => {
    const judged = { kind: "error", message: "SyntaxError", line: 1 };
    for (const source of ["function openLock( {", "def openLock(:"])
      expect(await watch(source, [[], "0001"], { judged })).toMatchObject({ why: "not-loaded" });
  });
});
