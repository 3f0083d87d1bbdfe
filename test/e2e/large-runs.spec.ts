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

test("the burst is drawn out to the last ring at either size, and is exported at the larger", async ({ page }) => {
  await openPlayground(page, `${CHARTS}&algorithm=bfs&step=end`);
  const canvas = page.locator("canvas");
  await expect(page.locator(".narration")).toContainText("it is the goal");
  await expect(canvas).toHaveAttribute("width", "300");
  await expect.poll(() => canvas.evaluate(inkedDepth)).toBe(31);

  await button(page, "Share or export").click();
  const svg = String((await download(page, "The figure as SVG")).bytes);
  const exported = svg.match(/data:image\/png;base64,([^"]+)/)[1];
  await page.keyboard.press("Escape");

  await page.setViewportSize({ width: 1920, height: 1080 });
  await button(page, "Full screen").click();
  await expect(canvas).toHaveAttribute("width", "600");
  await expect.poll(() => canvas.evaluate((drawn, png) => drawn.toDataURL().endsWith(png), exported)).toBe(true);
  expect(await canvas.evaluate(inkedDepth)).toBe(31);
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
