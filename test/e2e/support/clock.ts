import { expect } from "@playwright/test";

/** Runs a page's time on, a second at a go, until something shows. It needs `page.clock.install()` before the page opens. */
export async function hurryUntil(locator) {
  const shows = () =>
    locator
      .page()
      .clock.runFor(1000)
      .then(() => locator.isVisible());
  await expect.poll(shows, { message: String(locator), intervals: [0] }).toBe(true);
}
