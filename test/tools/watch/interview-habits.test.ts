// What a candidate brings from LeetCode.
import { expect, test } from "vitest";
import { planted } from "./bugs.ts";
import { watchAny } from "./watching.ts";

const SPREAD = `function spread(row) {
  const line = [0, row.length - 1];
  while (line.length) {
    const at = line.shift();
    for (const next of [at - 1, at + 1]) if (row[next] === 1) { row[next] = 2; line.push(next); }
  }
  return row.length;
}`;

const DELAY = `function delay(times, n, k) {
  const out = Array.from({ length: n + 1 }, () => []);
  for (const [u, v, w] of times) out[u].push([v, w]);
  const best = new Map(), line = [[0, k]];
  while (line.length) {
    const [d, u] = line.sort((a, b) => a[0] - b[0]).shift();
    if (best.has(u)) continue;
    best.set(u, d);
    for (const [v, w] of out[u]) line.push([d + w, v]);
  }
  return Math.max(...best.values());
}`;
const TIMES = "times = [[1,2,9],[1,3,2],[3,2,3],[2,4,1]]";

test.each([
  ["shift", "queue"],
  ["pop", "stack"],
])("with two starts, %s makes a %s", async (end, frontier) => {
  const { searches } = await watchAny("a.js", planted(SPREAD, ["shift", end]), { call: "[2,1,1,1,1,1,2]" });
  expect(searches).toMatchObject([{ frontier }]);
});

test("the spare row of a table for nodes 1 to n is no node, and a node 0 with no edges is one", async () => {
  const nodesOf = async (source, n) =>
    (await watchAny("a.js", source, { call: `${TIMES}, n = ${n}, k = 1` })).places[0].nodes.join("");
  expect(await nodesOf(DELAY, 4)).toBe("1234");
  expect(await nodesOf(planted(DELAY, ["n + 1", "n"]), 5)).toBe("01234");
});

test("an example that is pasted whole as the input calls a bare function", async () => {
  const input = `Input: ${TIMES}, n = 4, k = 1\nOutput: 6\nExplanation: by node 3.`;
  expect(await watchAny("a.js", DELAY, { input, expected: "6" })).toMatchObject({ answer: "6", right: true });
});
