import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
import { expect, test } from "vitest";
import { stripTypes } from "../../../../scripts/strip-types.ts";
import { toRows } from "../../../../src/problems/tiles/rules/board.ts";
import { goalBoard } from "../../../../src/problems/tiles/rules/goals.ts";
import { makeHeuristic } from "../../../../src/problems/tiles/rules/heuristics.ts";
import { shuffle } from "../../../../src/problems/tiles/rules/shuffle.ts";
import { seededRandom } from "../../../../src/search/random.ts";
import { loadJavaScript } from "../../../../src/tools/judge/load-javascript.ts";
import { pythonLoader } from "../../../../src/tools/judge/load-python.ts";
import { judgeCases } from "../../../../src/tools/practice/tiles/code/judge-cases.ts";
import { HEURISTIC_STARTERS } from "../../../../src/tools/practice/tiles/starters.ts";

const loaders = { javascript: loadJavaScript, python: pythonLoader(await loadPyodide()) };
const printer = { open: false, print() {} };

test.each(Object.keys(HEURISTIC_STARTERS))("the starting point %s is the engine's, in both languages", async (name) => {
  for (const [language, load] of Object.entries(loaders)) {
    const h = await load({ source: HEURISTIC_STARTERS[name][language], name: "h" }, printer);
    for (const goal of [goalBoard({ rows: 2, cols: 3 }), goalBoard({ rows: 3, cols: 3 })]) {
      const boards = Array.from({ length: 500 }, (_, seed) => shuffle(goal, seededRandom(seed)));
      const engine = makeHeuristic(name, goal);
      expect(boards.map((board) => h(toRows(board)))).toEqual(boards.map(({ tiles }) => engine(tiles)));
    }
  }
});

test("the TypeScript solution, shown without its types, is JavaScript that passes", async () => {
  const source = stripTypes(readFileSync("content/solutions/sliding-puzzle.ts", "utf8"));
  const solve = await loadJavaScript({ source, name: "slidingPuzzle" }, printer);
  const cases = judgeCases();
  expect(cases.map(({ board }) => solve(toRows(board)))).toEqual(cases.map(({ expected }) => expected));
});
