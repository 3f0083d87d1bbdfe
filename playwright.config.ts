import { defineConfig } from "@playwright/test";
import { findTestBrowser } from "./scripts/find-browser.ts";

const port = process.env.TEST_PORT ?? "4390";

export default defineConfig({
  testDir: "test/e2e",
  // The sub-path needs a build of its own, so `npm test` leaves it to `npm run test:sub-path`.
  projects: [
    { name: "site", testIgnore: "sub-path.spec.ts" },
    { name: "sub-path", testMatch: "sub-path.spec.ts" },
  ],
  fullyParallel: true,
  forbidOnly: true,
  // More than a small machine has cores, since a test spends much of its time waiting for a frame or a reply.
  workers: 4,
  reporter: "list",
  // Generous, because a slow machine is no reason to fail: speed is the benchmarks' business.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: `http://127.0.0.1:${port}`,
    viewport: { width: 1280, height: 720 },
    serviceWorkers: "block",
    actionTimeout: 30_000,
    // With no graphics card, emulating one is far slower than drawing in software. The headless shell would also
    // round letters to whole pixels, and so wrap lines where Chrome does not.
    launchOptions: { executablePath: findTestBrowser(), args: ["--disable-gpu", "--font-render-hinting=none"] },
  },
  webServer: { command: `node lib/cli/main.js serve --port ${port}`, url: `http://127.0.0.1:${port}/` },
});
