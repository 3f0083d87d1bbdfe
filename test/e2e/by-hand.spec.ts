import { expect, test } from "@playwright/test";

test.use({ reducedMotion: "reduce" });

async function wake(page, title, index = 0) {
  const island = page.locator("astro-island", { has: page.getByText(title, { exact: true }) }).nth(index);
  await island.locator("figure").scrollIntoViewIfNeeded();
  await expect(island).not.toHaveAttribute("ssr");
  return island;
}

test("the lesson's hints bring the 1 home, and its cuts save search or get stuck", async ({ page }) => {
  await page.goto("/lessons/solving-by-hand/");
  const first = await wake(page, "By hand");
  await first.getByRole("button", { name: /^14, / }).click();
  await first.getByRole("button", { name: "Show hints" }).click();
  const next = first.getByRole("button", { name: "Do it for me" });
  await expect(next).toBeVisible();
  for (let push = 0; push < 30 && (await next.isVisible()); push++) await next.click();
  await expect(first.getByRole("status")).toContainText("Done in 18 moves");
  await expect(first.locator("[data-part=toy-board]")).toHaveAttribute("data-tiles", /^1,/);

  const straight = await wake(page, "By hand", 1);
  await straight.getByRole("button", { name: "Show hints" }).click();
  for (let push = 0; push < 3; push++) await straight.getByRole("button", { name: "Do it for me" }).click();
  await expect(straight.getByRole("status")).toContainText("Circle.");

  const cuts = await wake(page, "Cut the goal up");
  await cuts.getByRole("button", { name: "Cut after the 3" }).click();
  await expect(cuts).toContainText("Positions expanded 2,033");
  await cuts.getByRole("button", { name: "Cut after the 2" }).click();
  await expect(cuts).toContainText("cannot be reached without moving a locked tile");
});
