import { readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";
import { filesIn } from "./scripts/publish/built-files.ts";
import { untypedPlugin } from "./scripts/strip-types.ts";

const files = filesIn("test")
  .filter((file) => file.endsWith(".test.ts") && !file.startsWith("formats/"))
  .map((file) => `test/${file}`);
/** A test that replaces a module or a global, or uses the solver, which keeps its tables, needs a fresh process. */
const alone = files.filter((file) => /\bvi\.|solver\//.test(readFileSync(file, "utf8")));

const project = (name: string, test: object) => ({
  plugins: [untypedPlugin()],
  test: { name, setupFiles: ["test/support/seed.ts"], testTimeout: 300_000, ...test },
});

export default defineConfig({
  test: {
    globalSetup: "test/support/bundle-once.ts",
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: "100%",
    projects: [
      // Sharing a process saves loading and warming up the same source for every file.
      project("shared", { include: files, exclude: alone, isolate: false }),
      project("alone", { include: alone }),
      // It needs pdflatex, so `npm test` leaves it to `npm run test:formats`.
      project("formats", { include: ["test/formats/*.test.ts"] }),
    ],
  },
});
