import { expect, test } from "vitest";
import { takeFiles } from "../../../src/problems/custom/editor/take-files.ts";

test.each([
  ["a.py", "problem = P()", true],
  ["a.py", "problem, heuristic = P(), far", true],
  ["a.py", "start, is_goal, neighbours = 1, bool, moves", true],
  ["a.py", "def successors(n): pass", true],
  ["a.js", "const start = 1, neighbours = (n) => [];", true],
  ["a.ts", "export const problem: P = new P();", true],
  ["a.py", "def bfs(start, problem=None):\n    successors = []", false],
])("among several files, is %s with %j the code? %s", async (name, code, isMain) => {
  const given = Object.entries({ [name]: code, "util.py": "N = 3" }).map(([path, text]) => [
    path,
    new File([text], path),
  ]);
  expect((await takeFiles(given, {})).code).toBe(isMain ? code : undefined);
});
