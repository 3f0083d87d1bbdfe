import { expect as usualExpect } from "@playwright/test";

// Compiling Pyodide, or thousands of searches, can outlast the usual wait on a busy machine.
export const expect = usualExpect.configure({ timeout: 120_000 });

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

export async function openTool(page, name) {
  page.on("pageerror", (error) => {
    throw error;
  });
  await page.goto(`/practice/${name}/`);
  await expect(page.locator("astro-island[ssr]")).toHaveCount(0);
}

/** Replaces the draft as a paste would, in the real editor. */
export async function write(page, source) {
  await page.getByLabel("Your code", { exact: true }).click();
  await expect(page.locator(".cm-content")).toBeFocused();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(source);
}

export async function run(page, source) {
  await write(page, source);
  await press(page, "Run");
}
