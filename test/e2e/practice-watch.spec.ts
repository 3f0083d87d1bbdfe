import { readFileSync } from "node:fs";
import { test } from "@playwright/test";
import { expectAccessible } from "./support/axe.ts";
import { expect, openTool, press, run } from "./support/practice.ts";

const PYTHON = readFileSync("content/solutions/sliding_puzzle.py", "utf8");
const LOCK = readFileSync("content/interviews/open-lock.js", "utf8");

const status = (page) => page.locator("[data-part=headline]");
const region = (page) => page.getByRole("region", { name: "Your search" });
const lit = (page, role) => page.locator(`[data-lit=${role}]`);

test("a missing neighbour opens at its step, beside the lit editor, and goes with an edit", async ({ page }) => {
  const asked = [];
  page.context().on("request", (request) => asked.push(request.url()));
  await openTool(page, "code");
  await press(page, "Python");
  await run(page, PYTHON.replace("[1, 3, 5]", "[3, 5]"));
  await expect(status(page)).toContainText("of 720 boards");
  expect(asked.filter((url) => /YourSearch|record-|\/watch/.test(url))).toEqual([]);

  await press(page, "Watch my code");
  await expect(region(page)).toContainText(/First wrong step.*never added Up/);
  await expect(region(page).locator("[data-part=graph]")).toContainText("not added");
  await expect(region(page).getByRole("group", { name: "Frontier" })).toContainText(/\(.\d{6}., \d\)/);
  await expect(page.locator("[data-part=advice]")).toHaveText(/^Seen in your search/);
  await expect(lit(page, "fault")).toBeInViewport();
  await expectAccessible(page);

  await press(page, "Restart");
  await expect(lit(page, "fault")).toHaveCount(0);
  await page.getByLabel("A correct search beside it").check();
  await expect(region(page).getByRole("img", { name: /The search tree/ })).toHaveCount(2);

  await page.getByLabel("Your code").press(" ");
  await expect(region(page)).toHaveCount(0);
  await expect(page.locator("[data-lit]")).toHaveCount(0);
  await expect(page.locator("[data-part=earlier]")).toContainText("never added Up");
});

test("each problem has its own address and draft, and a right lock is stepped both ways", async ({ page }) => {
  await openTool(page, "code");
  await press(page, "Lock");
  await expect(page).toHaveURL(/\?problem=lock$/);
  await run(page, `export default ${LOCK}`);
  await expect(status(page)).toHaveText(/^Right on all \d+ locks$/);
  await press(page, "Watch my code");
  await expect(lit(page, "take")).toContainText("frontier[head]");
  await press(page, "Step forward");
  await expect(region(page).locator("[data-part=narration]")).toContainText(/took \["1000", 1\]/);
  await press(page, "Step back");
  await expect(region(page).locator("[data-part=narration]")).toContainText(/took \["0000", 0\]/);
  await page.getByLabel("Case").selectOption({ index: 0 });
  await expect(region(page)).toContainText("returned 0");

  await page.goBack();
  await expect(page.getByLabel("Your code")).toHaveValue(/slidingPuzzle/);
  await page.goto("/practice/code/?problem=lock");
  await expect(page.getByLabel("Your code")).toHaveValue(/^export default/);
});

test("code with no frontier is refused with a reason, and keeps its verdict", async ({ page }) => {
  await page.goto("/practice/code/?problem=graph");
  await expect(status(page)).toContainText("networks are waiting");
  await run(
    page,
    `function networkDelayTime(times, n, k) {
      const best = Array.from({ length: n }, (_, i) => (i + 1 === k ? 0 : Infinity));
      for (let pass = 0; pass < n; pass++) for (const [u, v, w] of times) best[v - 1] = Math.min(best[v - 1], best[u - 1] + w);
      return best.includes(Infinity) ? -1 : Math.max(...best);
    }`,
  );
  await press(page, "Watch my code");
  await expect(region(page)).toContainText("There is no picture");
  await expect(status(page)).toContainText("Right on all");
});

test("both ends of a search stay drawn, and one that fits no rules is drawn as any program is", async ({ page }) => {
  await page.goto("/practice/code/?problem=words");
  await expect(status(page)).toContainText("are waiting");
  const bothEnds = `function ladderLength(first, last, words) {
    if (!words.includes(last)) return 0;
    const ends = [first, last].map((word) => ({ line: [word], far: new Map([[word, 1]]) }));
    for (; ends.every(({ line }) => line.length); ends.reverse()) {
      const [{ line, far }, other] = ends;
      for (let left = line.length; left > 0; left--) {
        const word = line.shift();
        for (const next of words) {
          if ([...next].filter((letter, i) => letter !== word[i]).length !== 1 || far.has(next)) continue;
          if (other.far.has(next)) return far.get(word) + other.far.get(next);
          far.set(next, far.get(word) + 1);
          line.push(next);
        }
      }
    }
    return 0;
  }`;
  await run(page, bothEnds);
  await press(page, "Watch my code");
  await page.getByLabel("Case").selectOption({ index: 9 });
  await expect(region(page).locator("[data-part=narration]")).toContainText('took "cat"');
  await press(page, "Step forward");
  await expect(region(page).locator("[data-part=narration]")).toContainText('took "dog"');
  await press(page, "Jump to the end");
  const tree = region(page).getByRole("img", { name: /The search tree/ });
  for (const end of [/c\s*a\s*t/i, /d\s*o\s*g/i]) await expect(tree).toContainText(end);

  await run(page, "function ladderLength() { const q = [7]; while (q[0] < 12) q.push(q.shift() + 1); return 0; }");
  await press(page, "Watch my code");
  await expect(region(page)).toContainText("It is shown as any program would be");
  await expect(tree).toContainText("11");
});

test("a Dijkstra that skips stale entries has its own distances on the network", async ({ page }) => {
  await page.goto("/practice/code/?problem=graph");
  await expect(status(page)).toContainText("networks are waiting");
  await run(
    page,
    `function networkDelayTime(times, n, k) {
      const [settled, heap] = [new Map(), [[0, k]]];
      while (heap.length > 0) {
        heap.sort((a, b) => a[0] - b[0]);
        const [delay, node] = heap.shift();
        if (settled.has(node)) continue;
        settled.set(node, delay);
        for (const [u, v, w] of times) if (u === node) heap.push([delay + w, v]);
      }
      return settled.size === n ? Math.max(...settled.values()) : -1;
    }`,
  );
  await press(page, "Watch my code");
  await page.getByLabel("Case").selectOption({ label: "✓ 6 nodes, 11 links, from 6: gave 18" });
  await expect(region(page)).toContainText("12 entries");
  await press(page, "Jump to the end");
  await expect(region(page).locator("[data-part=caption]")).toHaveText([9, 13, 17, 18, 11, 0].map((g) => `g ${g}`));
});

test("a global set is not blamed on return -1", async ({ page }) => {
  await openTool(page, "code");
  const source = readFileSync("content/solutions/sliding-puzzle.ts", "utf8");
  await run(
    page,
    `const reached = new Set();\n${source.replace("const reached = new Set([start])", "reached.add(start)")}`,
  );
  await expect(page.locator("[data-part=advice]")).toHaveText(/^It is right on this case alone/);
  await press(page, "Watch my code");
  await expect(region(page)).toContainText(/left over.*reached/);
});

test("a grid's cells are named by row and column, as in the code", async ({ page }) => {
  await page.goto("/practice/code/?problem=grid");
  await expect(status(page)).toContainText("grids are waiting");
  await run(page, readFileSync("content/interviews/binary-matrix.js", "utf8"));
  await press(page, "Watch my code");
  await page.getByLabel("Case").selectOption({ label: "✓ 001/110/110: gave 4" });
  await expect(region(page).getByRole("group", { name: "Frontier" })).toContainText(/\(0, 1\).*\[0, 1/);
});

test("a lock's close-up keeps the repeat that it points at in sight", async ({ page }) => {
  await page.goto("/practice/code/?problem=lock");
  await expect(status(page)).toContainText("locks are waiting");
  await run(
    page,
    `function openLock(deadends, target) {
      const done = new Set(deadends), line = [["0000", 0]];
      for (const [code, turns] of line) {
        if (done.has(code)) continue;
        if (code === target) return turns;
        done.add(code);
        for (let i = 0; i < 4; i++)
          for (const by of [1, 9]) line.push([code.slice(0, i) + ((+code[i] + by) % 10) + code.slice(i + 1), turns + 1]);
      }
      return -1;
    }`,
  );
  await press(page, "Watch my code");
  await expect(region(page)).toContainText("Mark each combination as you add it");
  await expect(region(page).locator("[data-picture]").getByText("start again")).toBeInViewport();
});

test("on a phone the finding is in sight when the picture comes", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openTool(page, "code");
  await run(page, readFileSync("content/solutions/sliding-puzzle.ts", "utf8").replace("[1, 3, 5]", "[3, 5]"));
  await press(page, "Watch my code");
  await expect(region(page).locator("[data-picture]")).toBeInViewport();
  await expect(region(page).locator("[data-part=remark]")).toBeInViewport({ ratio: 1 });
});

test("Stop shows the verdict so far", async ({ page }) => {
  await openTool(page, "code");
  await run(page, "function slidingPuzzle() { for (const end = Date.now() + 100; Date.now() < end; ); return 0 }");
  await expect(page.getByText(/\b([2-9]|\d\d+) boards tried/)).toBeVisible();
  await press(page, "Stop");
  await expect(status(page)).toHaveText(/^Stopped: right on 1 of the \d+ boards tried$/);
  await expect(page.locator("[data-part=against]")).toHaveText("Expected 1, got 0");
});

for (const [problem, answer] of [
  ["lock&target=0002&deadends=0001", "4 turns"],
  ["words&from=cat&to=dog&words=cot,cog,dog", "3 changes"],
]) {
  test(`the playground opens ${problem}`, async ({ page }) => {
    await page.goto(`/playground/?problem=${problem}&step=end`);
    await expect(page.locator("[data-part=verdict]")).toContainText(answer);
    await expect(page.locator("[data-part=narration]")).toContainText(`the path has ${answer}`);
  });
}
