import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { checkProgram } from "../../../src/problems/custom/runtime/check-program.ts";
import { playProgram } from "../../../src/problems/custom/runtime/play-program.ts";
import { isPosition, isProgramCheck } from "../../../src/problems/custom/view/check-findings.ts";
import { load } from "./own-programs.ts";

const opener = (language, code, input) => (ignoreKey) => load(language, code, { input, ignoreKey });
const gallery = (name) => readFileSync(`content/gallery/${name}`, "utf8");

async function check(language, code, { input = "", heuristic = "own", states = 5000 } = {}) {
  const found = await checkProgram(opener(language, code, input), heuristic, { states });
  expect(isProgramCheck(found)).toBe(true);
  return found;
}

describe("Check my state", () => {
  test("counts the states, the edges and the depth", async () => {
    const { size } = await check("javascript", gallery("hanoi.js"), { input: "3" });
    expect(size).toEqual({ states: 27, expanded: 27, edges: 3 * 27 - 3, goals: 1, depth: 7, whole: true });
  });

  test("says how far it looked in an endless space", async () => {
    const code = "start = 0\nis_goal = lambda n: False\nneighbours = lambda n: [n + 1]";
    expect((await check("python", code, { states: 50 })).size).toMatchObject({ states: 51, depth: 50, whole: false });
  });

  test("finds twins whose futures part only later", async () => {
    // The place is the key, and the fuel runs out.
    const code = `start = (0, 4)\nis_goal = lambda s: s[0] == 9\nkey = lambda s: s[0]
def successors(s): return {"on": (s[0] + 1, s[1] - 1), "wait": (s[0], s[1] - 1)} if s[1] else {}`;
    const { twins, looks } = await check("python", code);
    const [first, second] = twins.states.map((state) => looks[state][0]);
    expect([first[0], first[1] > 0, second[1], twins.has.action]).toEqual([second[0], true, 0, "on"]);
    expect(twins.routes[1]).toHaveLength(4);
  });

  test("finds a key that hides the goal, and proves one that only drops what is spare", async () => {
    const rules = "const start = [0, 0], neighbours = ([a, b]) => [[(a + 1) % 3, b], [a, 1 - b]], key = ([a]) => a;";
    const hidden = await check("javascript", `${rules} const isGoal = ([a, b]) => a === 2 && b === 1;`);
    expect(hidden.twins).toMatchObject({ key: "2", has: undefined });
    const spare = await check("javascript", `${rules} const isGoal = ([a]) => a === 2;`);
    expect([spare.twins, spare.size.states, spare.compared]).toMatchObject([undefined, 3, { states: 6, whole: true }]);
  });

  test.each([
    ["python", "start = [0]\nis_goal = lambda s: False\ndef neighbours(s):\n  s[0] = 1 - s[0]\n  return [[5]]"],
    ["javascript", "const start = [0], isGoal = () => false, neighbours = (s) => { s[0] = 1 - s[0]; return [[5]]; };"],
  ])("shows a state that was changed, in %s", async (language, code) => {
    expect(await check(language, code)).toMatchObject({ changed: { before: "[0]", after: "[1]" } });
  });

  test("shows two answers that differ, but takes them in any order", async () => {
    const rules = "let asked = 0; const start = 0, isGoal = () => false, neighbours = ";
    const { unsteady, size } = await check("javascript", `${rules} () => [++asked];`);
    expect([unsteady.answers.map((each) => each.match(/to (\d)/)[1]), size]).toEqual([["1", "2"], undefined]);
    const turned = await check("javascript", `${rules} () => (++asked % 2 ? [1, 2] : [2, 1]);`);
    expect(turned.unsteady).toBeUndefined();
  });
});

test.each([
  ["python", "py"],
  ["javascript", "js"],
])("a heuristic is checked by its name, in %s", async (language, ending) => {
  const of = async (heuristic) => check(language, gallery(`pancakes.${ending}`), { input: "2 4 1 3", heuristic });
  expect((await of("gaps")).heuristic).toMatchObject({ whole: true, states: 24, overestimate: null, drop: null });
  expect((await of("misplaced")).heuristic.overestimate).toMatchObject({ cost: 1, length: 1 });
  expect((await of("zero")).heuristic).toBeUndefined();
});

test("playing by hand follows the picks, whatever the key", async () => {
  const code = `const start = 1, isGoal = (n) => n === 6, key = () => 0;
    const successors = (n) => [[n + 1, "add", 1], [2 * n, "double", 3]];`;
  const play = (...picks) => playProgram(opener("javascript", code, ""), picks);
  expect((await play(1)).choices.map(({ look }) => look[0])).toEqual([3, 4]);
  const end = await play(1, 0, 1);
  expect(end).toMatchObject({ isGoal: true, cost: 7, actions: ["double", "add", "double"], choices: [] });
  expect([isPosition(end), isPosition({ ...end, actions: [{}] })]).toEqual([true, false]);
});
