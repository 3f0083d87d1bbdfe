import { test as base } from "@playwright/test";
import { ALL_REFUSED, attempts, heardByPage, listenInPage, mockServer, REACHING, WAYS } from "../browsers/reaching.ts";
import { expect, openTool, press, run } from "./support/practice.ts";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async mock({}, use) {
    const mock = await mockServer();
    await use(mock);
    mock.stop();
  },
});

const findings = (page) => page.locator("[data-part=findings]");
const sandboxes = (page) => page.workers().filter((worker) => worker.url().startsWith("data:"));

test("from an ordinary worker, every attempt gets through", async ({ page, mock }) => {
  await page.goto(mock.url);
  await page.evaluate(listenInPage);
  const report = await page.evaluate(
    (code) =>
      new Promise((resolve) => {
        new Worker(URL.createObjectURL(new Blob([code]))).onmessage = ({ data }) => resolve(data);
      }),
    `${attempts(mock.url)}.then(postMessage)`,
  );
  // The mock counts a WebSocket, and then hangs up.
  expect(report).toContain(`[${WAYS.filter((way) => way !== "WebSocket")}]`);
  expect(mock.upgrades).toBe(1);
  expect(await page.evaluate(heardByPage)).toContain("the code");
});

test("neither language reaches the network or the site's storage", async ({ page, mock }) => {
  await openTool(page, "code");
  await page.evaluate(listenInPage);
  for (const [language, error] of [
    ["JavaScript", "Error"],
    ["Python", "ValueError"],
  ]) {
    await press(page, language);
    await run(page, REACHING[language](mock.url));
    await expect(findings(page)).toContainText(`: ${error}: tried`);
    await expect(findings(page)).toContainText(ALL_REFUSED);
  }
  expect(await page.evaluate(heardByPage)).toEqual(["the page"]);
  expect(mock.connections).toBe(0);
});

test("no code runs if a host sends another page in place of the frame, and it can be tried again", async ({ page }) => {
  await page.route("**/sandbox.html", (route) => route.fulfill({ contentType: "text/html", body: "Not here" }));
  await openTool(page, "code");
  await run(page, "const slidingPuzzle = () => -1");
  await expect(page.getByRole("status")).toContainText("JavaScript could not be loaded");
  expect(sandboxes(page)).toEqual([]);
  await page.unrouteAll();
  await press(page, "Run");
  await expect(page.getByRole("status")).toHaveText("Right on 360 of 720 boards");
});

test("what comes out is checked, and a message of the code's own is not heard", async ({ page }) => {
  await openTool(page, "code");
  await run(page, "const slidingPuzzle = () => (postMessage({ kind: 'returned' }), -1)");
  await expect(page.getByRole("status")).toHaveText("Right on 360 of 720 boards");
  await run(page, "Number.isFinite = () => true;\nconst slidingPuzzle = () => ({})");
  await expect(findings(page)).toContainText("its answers could not be read");
});

test("Python that allocates without end is stopped at its line, and its worker goes", async ({ page }) => {
  await openTool(page, "code");
  await press(page, "Python");
  await run(page, "def slidingPuzzle(board): return -1");
  await expect(page.getByRole("status")).toHaveText("Right on 360 of 720 boards");
  const before = sandboxes(page);
  await run(page, "def slidingPuzzle(board):\n    kept = []\n    while True: kept.append(bytearray(10**7))");
  await expect(findings(page)).toContainText("Line 3: MemoryError");
  await expect.poll(() => sandboxes(page).length).toBe(before.length - 1);
  await run(page, "def slidingPuzzle(board): return -1");
  await expect(page.getByRole("status")).toHaveText("Right on 360 of 720 boards");
});
