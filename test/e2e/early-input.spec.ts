// A figure is on show before its code has come. Nothing that is done to it meanwhile may be lost.
import { expect, test } from "@playwright/test";
import { button, scrubber } from "./support/playground.ts";
import { holdRequests, watchForFaults } from "./support/site.ts";

test.use({ hasTouch: true, reducedMotion: "reduce" });

/** Opens or reloads a page, whose scripts wait for the returned function. */
async function openAsleep(page, path) {
  const release = await holdRequests(page, "**/_astro/*.js");
  await (path ? page.goto(path, { waitUntil: "commit" }) : page.reload({ waitUntil: "commit" }));
  await page.waitForFunction(() => document.readyState !== "loading");
  return release;
}

test("presses on the weight's slider count, both before and just as it wakes", async ({ page }) => {
  const release = await openAsleep(page, "/lessons/when-search-goes-wrong/");
  const slider = page.getByRole("slider", { name: /^From uniform-cost/ });
  const figure = page.locator("lesson-figure", { has: slider });
  for (let stop = 0; stop < 3; stop++) await slider.press("ArrowLeft");
  await expect(figure).toHaveAttribute("ssr");
  release();
  await expect(figure.locator("[data-part=run-result]")).toHaveText("Found 31 moves, guaranteed shortest");

  // This time waking moves the slider too, to where it was left.
  const releaseAgain = await openAsleep(page);
  await slider.press("ArrowLeft");
  // Without frames the figure wakes, but cannot catch up.
  await page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    const [real, waiting] = [requestAnimationFrame, []];
    window.requestAnimationFrame = (draw) => waiting.push(draw);
    window.drawAgain = () => {
      window.requestAnimationFrame = real;
      for (const draw of waiting) real(draw);
    };
  });
  releaseAgain();
  await expect(figure).not.toHaveAttribute("ssr");
  await page.keyboard.press("ArrowLeft");
  await page.evaluate(() => window.drawAgain());
  await expect(slider).toHaveAttribute("aria-valuetext", "by g + 1.25h");
});

test("buttons, keys, a menu and a tap on a node reach a lesson's figure in order, once each", async ({ page }) => {
  const faults = watchForFaults(page);
  const release = await openAsleep(page, "/lessons/depth-first-search/");
  const figure = page.locator("lesson-figure").first();
  await button(figure, "Step forward").click();
  await button(figure, "Restart").click();
  await button(figure, "Step forward").tap();
  await button(figure, "Step forward").press("Enter");
  await page.keyboard.press("ArrowRight");
  await figure.getByRole("combobox", { name: "Speed" }).selectOption("5");
  await figure.locator("[data-part=node][data-name=A]").tap();
  await page.mouse.wheel(0, 40);
  await expect(figure).toHaveAttribute("ssr");
  release();
  await expect(figure.getByLabel("Name", { exact: true })).toHaveValue("A");
  await expect(scrubber(figure)).toHaveValue("3");
  await expect(figure.getByRole("combobox", { name: "Speed" })).toHaveValue("5");
  expect(faults).toEqual([]);
});

test("taps on the home page's tiles reach its island", async ({ page }) => {
  const release = await openAsleep(page, "/");
  for (const tile of ["Tile 4", "Tile 1"]) await button(page, tile).first().tap({ force: true });
  release();
  await expect(page.locator("[data-part=big-board]")).toHaveAccessibleName("Tiles 2 0 3/5 1 4");
});

test("presses on the picture that stands in for Be the algorithm reach the game, in order", async ({ page }) => {
  const release = await openAsleep(page, "/practice/algorithm/");
  await button(page, "A*").click();
  await page.locator("[data-part=picking-list] button").tap();
  await expect(page.locator("[data-part=stand-in]")).toBeVisible();
  release();
  await expect(button(page, "A*")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator("[data-part=picking-list] button")).toHaveCount(2);
});
