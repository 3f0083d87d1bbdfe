import { expect } from "@playwright/test";

/** What both A4 and Letter leave inside the margins, in CSS pixels. */
const SHEET = { width: 703, height: 965 };

/** The page prints dark on white, without controls, and each figure fits a sheet. */
export async function expectPrintable(page) {
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await page.setViewportSize(SHEET);
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
  await expect(page.locator(":is(button, select, input[type=range]):visible")).toHaveCount(0);
  const boxes = () =>
    page.$$eval("[data-part=figure]", (all) => all.map((figure) => figure.getBoundingClientRect().toJSON()));
  const tooLarge = ({ right, height }) => right > SHEET.width + 1 || height > SHEET.height;
  await expect.poll(async () => (await boxes()).filter(tooLarge), { timeout: 5000 }).toEqual([]);
}
