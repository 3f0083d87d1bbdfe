import { execFileSync } from "node:child_process";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";

const tilepath = (args) => execFileSync(process.execPath, ["lib/cli/main.js", ...args], { encoding: "utf8" }).trim();
const labels = (images) => images.evaluateAll((all) => all.map((image) => image.getAttribute("aria-label")));
const starts = (page) => labels(page.locator("figure", { hasText: "Start" }).getByRole("img"));

async function open(page, query = "") {
  await page.goto(`/worksheet/${query}`);
  await expect(page.getByRole("status")).toContainText("from the goal");
}

test("the form makes the boards of the command that it names, and a reload keeps them", async ({ page }) => {
  await open(page);
  await page.getByLabel("Size").selectOption("3x3");
  await page.getByLabel("Fewest moves").fill("20");
  await page.getByLabel("Seed").fill("2027");
  await page.getByLabel("Search", { exact: true }).selectOption("greedy");
  await page.getByLabel("Boards", { exact: true }).fill("3");
  await expect(page.getByRole("status")).toContainText("3 boards, exactly 20 moves");
  const boards = await starts(page);
  const command = await page.locator(".paper code").first().innerText();
  expect(boards.slice(0, 2)).toEqual(["5 3 7/8 0 1/2 4 6", "3 6 2/5 4 8/0 1 7"]);
  expect(tilepath(command.split(" ").slice(1)).split("\n")).toEqual(boards);

  await expect(page).toHaveURL(/\?size=3x3&moves=20&count=3&seed=2027&algorithm=greedy$/);
  await page.reload();
  await expect(page.getByText("the lowest h.")).toHaveCount(3);
  expect(await starts(page)).toEqual(boards);
});

test("the sheet holds no answers, and the key has an address of its own", async ({ page }) => {
  await open(page, "?count=1&rows=7");
  expect(await labels(page.getByRole("table").getByRole("img"))).toEqual(Array(7 * 5).fill("empty board"));
  await page.getByRole("button", { name: "Answer key" }).click();
  await expect(page).toHaveURL(/page=key/);
  await page.reload();
  await expect(page.getByRole("heading", { name: "Answer key: board 1" })).toBeVisible();
});

test("the command, which gives away the length, is printed on the key but not on the sheet", async ({ page }) => {
  await page.emulateMedia({ media: "print" });
  await page.goto("/worksheet/?count=1&page=key");
  await expect(page.getByText("tilepath scramble")).toBeVisible();
  await page.goto("/worksheet/?count=1");
  await expect(page.getByRole("table")).toBeVisible();
  await expect(page.getByText("tilepath scramble")).toBeHidden();
});

for (const algorithm of ["astar", "bfs", "idastar", "bidirectional"]) {
  test(`the key for ${algorithm} is its trace, with each successor under the blank's move`, async ({ page }) => {
    await open(page, `?size=3x3&moves=8&count=1&order=RULD&algorithm=${algorithm}&page=key`);
    const flags = ["--board", (await starts(page))[0], "--algorithm", algorithm, "--order", "RULD"];
    const steps = JSON.parse(tilepath(["trace", "--json", ...flags])).steps.slice(0, 10);
    const written = (board) => board?.map((row) => row.join(" ")).join("/") ?? null;
    const blank = (board) => board.flat().indexOf(0);
    const expected = steps.map(({ board, successors }) => [
      written(board),
      ...[1, -3, -1, 3].map((shift) =>
        written(successors.find((each) => blank(each.board) - blank(board) === shift)?.board),
      ),
    ]);
    const cells = await page
      .locator("tbody tr")
      .evaluateAll((rows) =>
        rows.map((row) =>
          [...row.cells].slice(1, 6).map((cell) => cell.querySelector("[role=img]")?.ariaLabel ?? null),
        ),
      );
    expect(cells).toEqual(expected);
    await expect(page.getByText("which is the fewest possible")).toBeVisible();
    await expect(page.getByText("Boards expanded in the table")).toHaveText(new RegExp(`: ${steps.at(-1).expanded}$`));
  });
}

test("the key marks where the two sides of a bidirectional search meet", async ({ page }) => {
  await open(page, "?count=1&moves=4&algorithm=bidirectional&page=key");
  await expect(page.getByText("sides meet")).toHaveCount(1);
  await expect(page.getByRole("row").last()).toContainText("sides meet");
});

test("an impossible or mangled request is explained, kept, and cannot be printed", async ({ page }) => {
  await page.goto("/worksheet/?moves=22");
  await expect(page.getByRole("alert")).toContainText("the most for this goal is 21");
  await expect(page.getByLabel("Fewest moves")).toHaveValue("22");
  await expect(page.getByRole("button", { name: "Print" })).toBeDisabled();
  await page.getByLabel("Fewest moves").fill("5");
  await expect(page.getByRole("table")).toHaveCount(2);

  await page.goto("/worksheet/?algorithm=<b>magic</b>");
  await expect(page.getByRole("alert")).toContainText('"<b>magic</b>"');
  await expect(page.getByLabel("Search", { exact: true })).toHaveValue("<b>magic</b>");
});

for (const query of [
  "size=2x3",
  "size=3x3&algorithm=idastar&heuristic=linear-conflict",
  "size=3x3&page=key&moves=12",
  "size=4x4&rows=8",
]) {
  test(`each board of ${query} prints on one page of A4 or Letter`, async ({ page }) => {
    await open(page, `?${query}&count=3`);
    for (const format of ["A4", "Letter"]) {
      expect((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(3);
    }
  });
}

for (const [colorScheme, width, shown] of [
  ["light", 1280, "sheet"],
  ["dark", 320, "key"],
]) {
  test(`the ${shown} is accessible and fits ${width} px, in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 720 });
    await open(page, `?count=1&page=${shown}`);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  });
}

test("the footer waits for the boards, so that a reader who scrolls early does not see it pushed away", async ({
  page,
}) => {
  let release = null;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/worksheet.worker*", async (route) => {
    await held;
    await route.continue();
  });
  await page.goto("/worksheet/");
  await expect(page.getByText("Choosing the boards…")).toBeVisible();
  await expect(page.locator(".site-footer")).toBeHidden();
  release();
  await expect(page.locator(".site-footer")).toBeVisible();
});
