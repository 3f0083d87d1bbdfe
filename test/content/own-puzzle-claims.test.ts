import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { checkProgram } from "../../src/problems/custom/runtime/check-program.ts";
import { problemOf } from "../../src/problems/custom/runtime/own-problem.ts";
import { drive } from "../../src/problems/custom/view/lesson/drive.ts";
import { explore } from "../../src/search/check/explore.ts";
import { answer, load } from "../problems/custom/own-programs.ts";

const lesson = readFileSync("content/lessons/your-own-puzzle.mdx", "utf8");
const prose = lesson.replace(/\s+/g, " ");
const gallery = (name) => readFileSync(`content/gallery/${name}`, "utf8");
const [, map, turn] = lesson.match(/map: "(.*?)", turn: "(\d+)"/);
const yard = { rows: map.split("/"), turn: Number(turn) };
const [jugs, key] = [...lesson.matchAll(/```python\n(.*?)```/gs)].map(([, code]) => code);
const statesOf = async (...given) => explore(problemOf(await load(...given)), { states: Infinity }).states.length;

test("the van's costs and work", async () => {
  const [small, right, large] = [[], ["facing"], ["facing", "steps", "turns"]].map((keeps) => drive(yard, keeps));
  expect(prose).toContain(`a quarter turn costs ${turn}.`);
  expect(prose).toContain(`the search says ${small.cost}, and with the facing too it says ${right.cost}.`);
  const input = `turn ${turn}\n${yard.rows.join("\n")}`;
  expect(await answer("javascript", gallery("turns.js"), {}, { input })).toBe(right.cost);
  expect(small.cost).toBeGreaterThan(right.cost);
  expect(Math.max(...right.visits.flat())).toBe(4);
  expect([large.cost, drive(yard, ["turns"]).cost]).toEqual([right.cost, right.cost]);
  expect(right.expanded).toBeLessThan(large.expanded / 3);
});

test("the jugs that it lists are the gallery's", async () => {
  expect(await answer("python", jugs)).toBe(
    await answer("python", gallery("jugs.py"), {}, { input: gallery("jugs.txt") }),
  );
  expect(prose).toContain(`only ${await statesOf("python", jugs)} can be reached`);
});

test("Check catches the key that it gives, and Klotski has as many states as it says", async () => {
  const open = (ignoreKey) =>
    load("python", `${gallery("dots.py")}\n${key}`, { input: gallery("dots.txt"), ignoreKey });
  expect((await checkProgram(open, "own", { states: 5000 })).twins.states).toHaveLength(2);
  const states = await statesOf("javascript", gallery("klotski.js"), { input: gallery("klotski.txt") });
  expect(prose).toContain(`leaves ${states.toLocaleString("en")} states`);
});
