import { expect, test } from "vitest";
import { isOwnWork, withText } from "../../../src/tools/practice/own-work.ts";

const STARTERS = ["misplaced", "manhattan"];
const [away, editing] = [false, true].map((open) => ({ texts: ["mine"], latest: 0, open }));

test.each([
  ["an edit to a starting point is a new version", away, "manhattan!", ["mine", "manhattan!"]],
  ["an edit to one's own updates it", editing, "mine!", ["mine!"]],
  ["a starting point replaces nothing", editing, "manhattan", ["mine"]],
  ["nor does an empty editor", editing, " \n", ["mine"]],
  ["a version is not kept twice", away, "mine", ["mine"]],
])("%s", (_, work, text, texts) => {
  expect(withText(work, text, STARTERS).texts).toEqual(texts);
});

test("stored work is checked", () => {
  const bad = [null, "mine", { ...away, latest: 1 }, { ...away, texts: [7] }, { texts: ["mine"] }];
  expect([away, ...bad].map(isOwnWork)).toEqual([true, ...bad.map(() => false)]);
});
