// A text with two fair readings is asked about wherever it is typed.
import { expect, test } from "@playwright/test";
import { expectAccessible } from "./support/axe.ts";
import { button, openPlayground } from "./support/playground.ts";

/** The way round the 1s has 4 moves, and there is none round the 0s. */
const MAP = "1 0 0\n1 1 0\n0 1 1";
/** Its 99999 is an edge, or stands for none. */
const GRAPH = "[[0, 4, 99999],\n [4, 0, 99999],\n [99999, 99999, 0]]";

const readings = (page) => page.locator("[data-part=reading]");
const given = (page) => page.locator("[data-part=given-answer]");
const verdict = (page) => page.locator("[data-part=verdict]");
const answers = (page) => page.locator("[data-part=question]").getByRole("button");

test("each reading is drawn with its answer, and the choice is on show, in the link, and goes with its text", async ({
  page,
  context,
}) => {
  await openPlayground(page, "problem=graph");
  const edges = page.getByLabel("Edges", { exact: true });
  await edges.fill(GRAPH);
  await expect(readings(page).locator("[data-part=drawn-graph] svg")).toHaveCount(2);
  await expectAccessible(page);
  await readings(page).filter({ hasText: "Found cost 99999" }).click();
  await expect(verdict(page)).toContainText("Cost 99999");
  await expect(page).toHaveURL(/reading=/);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(given(other)).toContainText("Your choice: read as");
  await other.close();

  await button(given(page), "Change").click();
  await readings(page).filter({ hasText: "no path" }).click();
  await expect(verdict(page)).toContainText("No path");
  await page.keyboard.press("Control+z");
  await expect(readings(page)).toHaveCount(2);
  await page.keyboard.press("Control+z");
  await expect(verdict(page)).toContainText("Cost 99999");
  await edges.fill("S G 3");
  await expect(verdict(page)).toContainText("Cost 3");
  await expect(given(page)).toHaveCount(0);
  await expect(page).not.toHaveURL(/reading=/);
});

test("a map is asked about, though it is long enough for a worker", async ({ page }) => {
  const long = Array.from({ length: 130 }, (_, y) => Array.from({ length: 130 }, (_, x) => +(x === 0 || y === 129)));
  await openPlayground(page, "problem=grid");
  for (const [text, moves] of [
    [MAP, "4 moves"],
    [long.join("\n"), "258 moves"],
  ]) {
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
    await expect(given(page)).toHaveCount(0);
    await readings(page)
      .filter({ hasText: moves, has: page.locator("[data-part=grid-map]") })
      .click();
    await expect(page.locator("[data-part=narration]")).toContainText(`has ${moves}`);
    await expect(given(page)).toContainText("Your choice: read as");
  }
});

test("a worksheet, Be the algorithm and an embed each take an answer", async ({ page }) => {
  const query = new URLSearchParams({ problem: "graph", graph: GRAPH });
  for (const [path, shown] of [
    ["worksheet", "[data-part=papers] [data-part=drawn-graph]"],
    ["practice/algorithm", "[data-part=stage] [data-part=drawn-graph]"],
    ["embed", "[data-part=drawn-graph]"],
  ]) {
    await page.goto(`/${path}/?${query}`);
    await expect(answers(page)).toHaveCount(2);
    await expect(page.locator("body")).not.toContainText("pass {");
    await answers(page).last().click();
    await expect(page.locator(shown).first()).toBeVisible();
    await expect(page).toHaveURL(/reading=/);
  }
});

test("an embed's reader can change their answer, even after a reload, but not its author's", async ({ page }) => {
  const narration = page.locator("[data-part=narration]");
  await page.goto(`/embed/?${new URLSearchParams({ problem: "grid", map: MAP })}`);
  await answers(page).filter({ hasText: "0 for a wall" }).click();
  await expect(narration).toContainText("has 4 moves");
  await page.reload();
  await expect(given(page)).toContainText("0 for a wall");
  await expect(button(page, "Play")).toBeInViewport({ ratio: 1 });
  const link = page.url();
  await button(page, "Change").click();
  await answers(page).filter({ hasText: "1 for a wall" }).click();
  await expect(given(page)).toContainText("1 for a wall");
  await expect(narration).not.toContainText("has 4 moves");
  await expect(page).toHaveURL(/wall=1/);
  await page.goto(link);
  await expect(narration).toContainText("has 4 moves");
  await expect(given(page)).toHaveCount(0);
});
