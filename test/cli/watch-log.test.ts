import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { useCli } from "../support/cli.ts";

const cli = useCli();

function watch(name, text, ...flags) {
  writeFileSync(join(cli.root, name), text);
  return cli.run(["watch", name, ...flags]);
}

const GRID = ["--problem", "grid", "--call", "grid = [[0,0],[1,0]]"];
const ROUND_THE_CORNER = "start 0 0\ntake 0 0\nput 0 1\ntake 0 1\nput 1 1\ntake 1 1\n3\n";

test("a log's searches are reported with the states taken", () => {
  const { status, stdout } = watch(
    "a.log",
    `hello\n${ROUND_THE_CORNER}start 5 5\ntake 5 5\n2`,
    "--expect",
    "2",
    "--json",
  );
  const { searches, right } = JSON.parse(stdout);
  expect([status, right]).toEqual([0, true]);
  expect(searches.map(({ taken }) => taken.map((state) => state.match(/\d/g).join("")))).toEqual([
    ["00", "01", "11"],
    ["55"],
  ]);
});

test("a log of a known problem gets its first wrong step, and a right one gets none", () => {
  const wrong = watch("a.log", ROUND_THE_CORNER, ...GRID);
  expect(wrong.status).toBe(1);
  expect(wrong.stdout).toMatch(/First wrong step, step 1: .*Down-right/);
  const right = watch("a.log", "start 0 0\ntake 0 0\nput 0 1\nput 1 1\ntake 0 1\ntake 1 1\n2", ...GRID, "--json");
  expect([right.status, JSON.parse(right.stdout).firstWrong]).toEqual([0, null]);
});

test.each([
  ["Main.java", "class Main {}", [], "Main.java is Java"],
  ["a.log", "nothing here", [], "no start, put or take lines"],
  ["a.log", ROUND_THE_CORNER, ["--problem", "lock", "--call", "[[0]]"], 'deadends = ["0100"]'],
  ["a.log", "start 0 0\ntake 0 0", GRID, "does not end with your answer"],
])("%s holding %j is refused with its cause", (name, text, flags, cause) => {
  const { status, stderr } = watch(name, text, ...flags);
  expect(status).toBe(2);
  expect(stderr).toContain(cause);
});
