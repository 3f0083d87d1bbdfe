import { expect, test } from "@playwright/test";
import { hurryUntil } from "./support/clock.ts";
import { LESSONS } from "./support/site.ts";

const board = (page) => page.locator("[data-part=big-board]");
const status = (page) => page.locator("main").getByRole("status").first();
const button = (page, name) => page.getByRole("button", { name, exact: true }).first();

async function open(page) {
  await page.goto("/");
  await expect(page.locator("astro-island", { has: board(page) })).not.toHaveAttribute("ssr");
}

for (const [width, height] of [
  [1280, 720],
  [320, 568],
]) {
  test(`at ${width} px the first screen has a puzzle that slides`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await open(page);
    await expect(board(page)).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole("link", { name: "Solve your own board" })).toBeInViewport({ ratio: 1 });
    await button(page, "Tile 4").click();
    await expect(board(page)).toHaveAccessibleName("Tiles 2 1 3/5 0 4");
    await expect(page.locator("[data-part=trail]")).toHaveAttribute("d", /^M[^L]+L[^L]+$/);
    await page.reload();
    await expect(status(page)).toContainText("1 move made");
  });
}

test("Show me finishes from wherever the board is, and only a shortest route is called the fewest", async ({
  page,
}) => {
  await page.clock.install();
  await open(page);
  const fewest = Number((await status(page).innerText()).match(/\d+/)[0]);
  for (const _ of ["there", "back"]) await button(page, "Tile 4").click();
  await button(page, "Show me").click();
  await hurryUntil(status(page).filter({ hasText: "Solved" }));
  await expect(status(page)).toHaveText(`Solved in ${fewest + 2}. The fewest is ${fewest}.`);
  await expect(board(page)).toHaveAccessibleName("Tiles 1 2 3/4 5 0");
  await button(page, "Start again").click();
  await button(page, "Show me").click();
  await hurryUntil(status(page).filter({ hasText: "Solved" }));
  await expect(status(page)).toHaveText(`Solved in ${fewest}, the fewest there can be.`);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("every lesson has a picture of its own, and the worksheet is offered", async ({ page }) => {
    await page.goto("/");
    const pictures = page.locator("[data-lesson] [data-part=lesson-picture]");
    const drawings = await pictures.evaluateAll((all) => all.map((picture) => picture.innerHTML));
    expect(new Set(drawings).size).toBe(LESSONS.length);
    expect(drawings.join()).not.toMatch(/NaN|undefined/);
    await page.getByRole("link", { name: "Print a worksheet" }).click();
    await expect(page).toHaveURL(/worksheet/);
  });
});
