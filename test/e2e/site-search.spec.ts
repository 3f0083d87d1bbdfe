import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { filesIn } from "../../scripts/publish/built-files.ts";
import { violations } from "./support/axe.ts";
import { LESSONS, searchSite, watchForFaults } from "./support/site.ts";

test.use({ reducedMotion: "reduce" });

test("a lesson is found by its title, and opened from the keyboard", async ({ page }) => {
  const faults = watchForFaults(page);
  await page.goto(LESSONS[0]);
  const title = await page.getByRole("heading", { level: 1 }).innerText();
  await page.goto("/playground/");
  const links = await searchSite(page, title);
  await expect(links.and(page.locator(`[href^="${LESSONS[0]}"]`))).toContainText(title);
  await expect(links.first().locator("mark").first()).toBeVisible();
  expect(await violations(page, { within: "dialog" })).toEqual([]);
  const best = await links.first().getAttribute("href");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(best);
  expect(faults).toEqual([]);
});

test("a term leads first to where it is explained, and never to a question", async ({ page }) => {
  await page.goto("/");
  const links = await searchSite(page, "");
  for (const [words, place] of Object.entries({
    admissible: /^\/lessons\/heuristics\//,
    BFS: /^\/lessons\/breadth-first-search\//,
    "A*": /^\/lessons\/a-star\//,
    queue: /^\/lessons\/breadth-first-search\//,
    "Dijkstra's algorithm": /^\/lessons\/costs-and-dijkstra\//,
    773: /^\/(practice\/code|lessons\/one-loop)\//,
    LeetCode: /^\/(practice\/code|lessons\/one-loop)\//,
    clicker: /^\/lessons\/#teaching/,
    Hart: /^\/(references\/#hart-1968|lessons\/a-star\/)/,
  })) {
    await page.getByRole("searchbox").fill(words);
    await expect(links.first(), words).toHaveAttribute("href", place);
    await expect(links.filter({ hasText: "Check yourself" })).toHaveCount(0);
  }
  await page.getByRole("searchbox").fill("lumberjack");
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("Nothing matches");
  await page.getByRole("searchbox").fill("2x3");
  await expect(links.first().locator("mark").first()).toContainText("2×3");
  await page.getByRole("searchbox").fill("inversion");
  await expect(links.and(page.locator('[href="/glossary/#inversion"]'))).toBeVisible();
});

test("landing at a lesson's end does not finish it, and a tick can be taken back", async ({ page }) => {
  const box = page.getByRole("checkbox", { name: "I have finished this lesson" });
  await page.goto("/lessons/no-answer/#check-yourself");
  await box.scrollIntoViewIfNeeded();
  await page.goto("/lessons/");
  await expect(page.locator("[data-finished]")).toHaveCount(0);
  await page.goto("/lessons/no-answer/");
  await box.scrollIntoViewIfNeeded();
  await expect(box).toBeChecked();
  await box.uncheck();
  await page.reload();
  await box.scrollIntoViewIfNeeded();
  await page.goto("/lessons/");
  await expect(page.locator("[data-finished]")).toHaveCount(0);
});

test("a lesson that is reloaded on the way to its end is finished", async ({ page }) => {
  const box = page.getByRole("checkbox", { name: "I have finished this lesson" });
  await page.goto("/lessons/no-answer/");
  await page.reload();
  await expect(box).not.toBeChecked();
  await box.scrollIntoViewIfNeeded();
  await expect(box).toBeChecked();
});

test("a query that finds nothing is repeated as text, and Escape gives the focus back", async ({ page }) => {
  await page.goto("/lessons/");
  await searchSite(page, '"<u>zzyzx</u>"');
  await expect(page.getByRole("status")).toHaveText('Nothing matches “"<u>zzyzx</u>"”.');
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.getByRole("button", { name: "Search the site" })).toBeFocused();
  await expect((await searchSite(page, "board")).first()).toBeVisible();
});

test("the index has every lesson, but no figure and no unlisted page", () => {
  const pages = filesIn("dist/pagefind")
    .filter((file) => file.endsWith(".pf_fragment"))
    .map((file) => JSON.parse(String(gunzipSync(readFileSync(`dist/pagefind/${file}`))).replace(/^[^{]*/, "")));
  const urls = pages.map(({ url }) => url);
  expect(urls).toEqual(expect.arrayContaining([...LESSONS, "/playground/"]));
  expect(urls.filter((url) => /embed|404/.test(url))).toEqual([]);
  expect(pages.filter(({ content }) => /step 0 of|Share or export/.test(content))).toEqual([]);
});

test("the header keeps to one row at 320 px", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("/lessons/");
  await page.evaluate(() => document.fonts.ready);
  expect((await page.getByRole("banner").boundingBox()).height).toBeLessThan(56);
});

test("a wrong address gets a page that leads back", async ({ page }) => {
  expect((await page.goto("/lessons/no/such/page/")).status()).toBe(404);
  await page.getByRole("link", { name: "Back to the start" }).click();
  await expect(page).toHaveURL("/");
});
