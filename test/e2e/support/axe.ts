import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";

const AXE = readFileSync("node_modules/axe-core/axe.min.js", "utf8");
/** A theme changes nothing but colours, so only these can find more in the second. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

/** What axe finds in the page as it stands, or in a part of it. */
export async function violations(page, { within = null, ...options } = {}) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${AXE};0`);
  return page.evaluate(
    async ([within, options]) => {
      // Most of axe's time would go on describing the elements that pass.
      const found = await window.axe.run(within ?? document, { ...options, resultTypes: ["violations"] });
      return found.violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
    },
    [within, options],
  );
}

/** Runs axe on the page as it stands, in both themes. */
export async function expectAccessible(page) {
  await page.emulateMedia({ colorScheme: "light", reducedMotion: "reduce" });
  expect(await violations(page, { rules: { "target-size": { enabled: true } } }), "light").toEqual([]);
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await violations(page, { runOnly: COLOUR_RULES }), "dark").toEqual([]);
}
