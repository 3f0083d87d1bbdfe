import { readdirSync, readFileSync } from "node:fs";
import { test } from "@playwright/test";
import { expectAccessible } from "./support/axe.ts";
import { expect, openTool, press } from "./support/practice.ts";

test.use({ reducedMotion: "reduce" });

const status = (page) => page.getByRole("status");
const findings = (page) => page.locator("[data-part=findings]");

async function explain(page, fields) {
  for (const [label, text] of Object.entries(fields)) await page.getByLabel(label, { exact: true }).fill(text);
  await press(page, "Explain");
}

test("a count is traced to its conventions, with a link to that run", async ({ page }) => {
  await openTool(page, "count");
  await explain(page, { "Your count": "60" });
  await expect(findings(page)).toContainText("Tried 6,720 of 6,720");
  await expect(page.locator("[data-part=matches] li").first()).toContainText("First in, first out");
  await expectAccessible(page);
  await page.locator("[data-part=matches] a").first().click();
  await expect(page.locator('[data-count="expanded"] dd')).toHaveText("60");
});

test("a match adds up from the counts of its run, and Back finds it still there", async ({ page }) => {
  await openTool(page, "count");
  await explain(page, { Board: "8 1 3/4 0 2/7 6 5", "Your count": "56" });
  const field = page.getByLabel("Board", { exact: true });
  expect(await field.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  await expect(findings(page)).toContainText("Tried 6,720 of 6,720");
  await expect(findings(page)).not.toContainText("of its own");
  const match = page.locator("[data-part=matches] li", { hasText: "added to the frontier, plus the start" }).first();
  const [, expanded, frontier] = (await match.innerText()).match(/(\d+) expanded \+ (\d+) on the frontier.* = 56/);
  await match.getByRole("link").first().click();
  await expect(page.locator('[data-count="expanded"] dd')).toHaveText(expanded);
  await expect(page.locator('[data-count="frontier"] dd')).toHaveText(frontier);
  await page.goBack();
  await expect(match).toContainText("= 56");
  await field.fill("2 1 3/5 4 0");
  await page.reload();
  await expect(field).toHaveValue("2 1 3/5 4 0");
  await expect(status(page)).toHaveText("Two correct programs rarely agree");
});

test("a count that nothing gives is set against the range, and bad input is named and kept", async ({ page }) => {
  await openTool(page, "count");
  await explain(page, { "Your count": "7" });
  await expect(status(page)).toHaveText("No combination gives 7");
  await expect(findings(page)).toContainText(/38 to 60.*fewer than a correct search/);
  await explain(page, { "Your count": "lots" });
  await expect(status(page)).toContainText('"lots" must be a whole number');
  await explain(page, { Board: "1 1 3/4 5 0" });
  await expect(page.getByRole("alert")).toContainText("Tile 1 appears twice");
  await expect(page.getByLabel("Board", { exact: true })).toHaveValue("1 1 3/4 5 0");
});

test("the 31-move board shows matches as they come, and can be stopped", async ({ page }) => {
  await openTool(page, "count");
  await explain(page, { Board: "8 6 7/2 5 4/3 0 1", "Your count": "20,290" });
  await expect(page.locator("[data-part=matches]")).toContainText("First in, first out");
  await press(page, "Stop");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await expect(findings(page)).not.toContainText("Tried 6,720");
});

test("an order of expansion is explained, or its first bad step is shown", async ({ page }) => {
  await openTool(page, "count");
  await press(page, "An order of expansion");
  const order = "Boards as you expanded them, one a line";
  await explain(page, { Board: "1 0 2/4 5 3", [order]: "1 0 2 4 5 3\n1 2 0 4 5 3\n1 2 3 4 5 0" });
  await expect(status(page)).toHaveText("Your order is explained, for all 3 steps");
  await expect(page.locator("[data-part=matches]")).toContainText("Lower h, then first in");
  await page.getByRole("link", { name: "UDLR" }).click();
  await expect(page.locator('[data-count="expanded"] dd')).toHaveText("2");
  await page.goBack();
  await expect(status(page)).toHaveText("Your order is explained, for all 3 steps");
  await explain(page, { [order]: "102453\n012453\n120453" });
  await expect(status(page)).toHaveText("No tie-break explains step 2");
  await expect(findings(page)).toContainText("Its f is 4, but a board whose f is 2 was still waiting");
});

/** Each tag, and the name that its script has. */
const TOOLS = { CodeIt: "JudgeIsland", InventHeuristic: "InventHeuristic", ExplainCount: "ExplainCount" };

for (const [tag, script] of Object.entries(TOOLS)) {
  test(`in its lesson, ${tag} loads nothing until it is opened, and the lesson is ticked off`, async ({ page }) => {
    const lessons = readdirSync("content/lessons");
    const file = lessons.find((name) => readFileSync(`content/lessons/${name}`, "utf8").includes(`<${tag} />`));
    const asked = [];
    page.on("request", (request) => asked.push(request.url()));
    await page.goto(`/lessons/${file.replace(".mdx", "")}/`);
    const invitation = page.locator("[data-part=invitation]", { has: page.locator(`[component-url*="${script}"]`) });
    await invitation.scrollIntoViewIfNeeded();
    await page.waitForLoadState("networkidle");
    await page.locator("[data-part=lesson-turns]").scrollIntoViewIfNeeded();
    await expect(page.locator("[data-finished]")).toHaveCount(1);
    expect(asked.filter((url) => url.includes(script))).toEqual([]);
    await invitation.locator("summary").click();
    await invitation.locator("[data-part=run-button]").scrollIntoViewIfNeeded();
    await expect(invitation.locator("astro-island[ssr]")).toHaveCount(0);
    await invitation.locator("[data-part=run-button]").click();
    await expect(invitation.locator("[data-part=headline]:is([data-role=good], [data-role=bad])")).toBeVisible();
  });
}
