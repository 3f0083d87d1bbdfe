import { expect, test } from "vitest";
import { loadInterview } from "../../../src/registry/interviews.ts";
import { loadJavaScript } from "../../../src/tools/judge/load-javascript.ts";
import { planted } from "../watch/bugs.ts";
import { SLIPS } from "./slips.ts";

const printer = { open: false, print() {} };

test.each(Object.entries(SLIPS))("the cases of %s catch every planted bug", async (problem, { source, slips }) => {
  const { name, cases } = await loadInterview(problem);
  const all = cases();
  /** The first wrong reply, or undefined. */
  async function firstWrong(text) {
    const call = await loadJavaScript({ source: text, name }, printer, (wait) => wait);
    for (const { args, expected } of all) {
      const reply = call(...structuredClone(args));
      if (reply !== expected) return reply;
    }
  }
  expect(await firstWrong(source)).toBeUndefined();
  const missed = [];
  // A bug must be caught by its answer. An error would only show that it was planted badly.
  for (const edits of slips) if (!Number.isInteger(await firstWrong(planted(source, ...edits)))) missed.push(edits);
  expect(missed).toEqual([]);
});
