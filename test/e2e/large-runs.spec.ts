import { expect, test } from "@playwright/test";
import { button, HARDEST, openPlayground, scrubber } from "./support/playground.ts";
import { download } from "./support/site.ts";

const CHARTS = `board=${HARDEST}&view=charts`;
const middle = ({ x, width }) => x + width / 2;

/** How far from the centre of the burst its outermost ink lies, in rings. */
function inkedDepth(canvas) {
  const { width } = canvas;
  const pixels = new Uint32Array(canvas.getContext("2d").getImageData(0, 0, width, width).data.buffer);
  const radius = (i) => Math.hypot((i % width) - width / 2, Math.floor(i / width) - width / 2);
  return Math.round(
    (31 * pixels.reduce((most, ink, i) => (ink ? Math.max(most, radius(i)) : most), 0)) / (0.47 * width),
  );
}

test("the burst is drawn out to the last ring at either size, and is exported larger still", async ({ page }) => {
  await openPlayground(page, `${CHARTS}&algorithm=bfs&step=end`);
  const canvas = page.locator("canvas");
  await expect(page.locator(".narration")).toContainText("it is the goal");
  await expect(canvas).toHaveAttribute("width", "300");
  await expect.poll(() => canvas.evaluate(inkedDepth)).toBe(31);

  await button(page, "Share or export").click();
  const svg = String((await download(page, "The figure as SVG")).bytes);
  const exported = await page.evaluateHandle(
    async (png) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]));
      const copy = new OffscreenCanvas(image.width, image.height);
      copy.getContext("2d").drawImage(image, 0, 0);
      return copy;
    },
    svg.match(/data:image\/png;base64,([^"]+)/)[1],
  );
  expect(await exported.evaluate(({ width }) => width)).toBeGreaterThan(1080);
  expect(await exported.evaluate(inkedDepth)).toBe(31);
  await page.keyboard.press("Escape");

  await page.setViewportSize({ width: 1920, height: 1080 });
  await button(page, "Full screen").click();
  await expect(canvas).toHaveAttribute("width", "600");
  await expect.poll(() => canvas.evaluate(inkedDepth)).toBe(31);
});

test("a dense screen gets the burst at full size", async ({ browser }) => {
  const page = await browser.newPage({ deviceScaleFactor: 2 });
  await openPlayground(page, `${CHARTS}&algorithm=astar`);
  await expect(page.locator("canvas")).toHaveAttribute("width", "600");
  await page.close();
});

test("the close-up centres the board just taken with its children, wherever the seek came from", async ({ page }) => {
  await openPlayground(page, `${CHARTS}&algorithm=bfs`);
  await expect(page.locator(".run-result")).toContainText("Found 31");
  const frame = await page.locator(".graph").boundingBox();
  const places = [];
  for (const step of [110_097, 900, 181_000, 110_097]) {
    await scrubber(page).fill(String(step));
    const taken = await page.locator(".graph .mini.current .mini-tray").boundingBox();
    expect(Math.abs(middle(taken) - middle(frame))).toBeLessThan(frame.width / 4);
    places.push(middle(taken));
  }
  expect(places[3]).toBeCloseTo(places[0]);
});

test("the close-up of a bidirectional search ends on the move where the sides meet", async ({ page }) => {
  await openPlayground(page, `${CHARTS}&algorithm=bidirectional&step=end`);
  await expect(page.locator(".narration")).toContainText("the two sides meet");
  const frame = await page.locator(".graph").boundingBox();
  const meeting = await page.locator(".graph .mini", { hasText: "they meet" }).boundingBox();
  expect(meeting.y + meeting.height).toBeLessThan(frame.y + frame.height);
  const path = await page.locator(".graph .edge.path").boundingBox();
  expect(path.y + path.height).toBeGreaterThan(meeting.y);
});

test("on a phone, a race is the same height once it has results", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openPlayground(page, `board=${HARDEST}&view=race&algorithm=idastar&versus=astar&step=3000`);
  await expect(scrubber(page)).toHaveValue("3000");
  await expect(page.locator(".figure progress")).toHaveCount(0);
  const before = await page.locator(".figure").boundingBox();
  await button(page, "Jump to the end").click();
  await expect(page.locator(".run-result").first()).toContainText("Found 31");
  expect((await page.locator(".figure").boundingBox()).height).toBe(before.height);
});

test("zooming in on the close-up keeps to the board just taken", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openPlayground(page, `${CHARTS}&algorithm=bfs&step=90717`);
  await expect(scrubber(page)).toHaveValue("90717");
  const taken = page.locator(".graph .mini.current .mini-tray");
  const before = await taken.boundingBox();
  for (let i = 0; i < 2; i++) await button(page, "Zoom in").click();
  const after = await taken.boundingBox();
  expect(after.width).toBeGreaterThan(2 * before.width);
  expect(after.y + after.height / 2).toBeCloseTo(before.y + before.height / 2, 0);
});

test("a tapped board stays marked until a tap elsewhere", async ({ browser }) => {
  const page = await browser.newPage({ hasTouch: true, viewport: { width: 390, height: 844 } });
  await openPlayground(page, `${CHARTS}&algorithm=astar&step=3000`);
  await expect(scrubber(page)).toHaveValue("3000");
  await page.locator(".disc").tap();
  await expect(page.locator(".peek")).toHaveCount(1);
  await page.locator(".narration").tap();
  await expect(page.locator(".peek")).toHaveCount(0);
  await page.locator(".frontier-window li").first().tap();
  await expect(page.locator(".frontier-window .pointed")).toHaveCount(1);
  await page.close();
});

test("the charts say when a bar holds many depths, and when the search does not use h", async ({ page }) => {
  await openPlayground(page, `${CHARTS}&algorithm=dfs&step=end`);
  await expect(page.getByRole("img", { name: /^Nodes per \d+ depths$/ })).toBeVisible();
  await expect(page.getByRole("img", { name: /^Manhattan h \(unused\)/ })).toBeVisible();
  await openPlayground(page, `${CHARTS}&algorithm=astar&step=end`);
  await expect(page.getByRole("img", { name: "Nodes by depth" })).toBeVisible();
  await expect(page.getByRole("img", { name: /^Manhattan h against/ })).toBeVisible();
});
