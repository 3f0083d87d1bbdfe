import { once } from "node:events";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { useCli } from "../support/cli.ts";

const cli = useCli();
const RULES = "const start = 1, goal = Number(INPUT || 10);\n";
const FILES = {
  "own/main.ts": `import { moves } from "./lib/moves.js";\n${RULES}const successors = moves;\nconsole.log("hello");\nconst heuristicNear = (n: number) => +(n !== goal);`,
  "own/lib/moves.ts": 'export const moves = (n: number) => [[n + 1, "add", 0.1], [n * 2, "double", 0.2]];',
  "own/loop.js": `${RULES}function neighbours(n) {\n  while (n === 3);\n  return [n + 1];\n}`,
  "own/stuck.py": "import itertools\nprint('going')\nsum(itertools.repeat(0))",
  "own/main.py": "from lib.moves import neighbours\r\nstart, goal = 1, int(open('goal.txt').read())\r\n",
  "own/lib/moves.py": "def neighbours(n): return [n + 1, n * 2]",
  "own/goal.txt": "10",
};

beforeAll(() => {
  for (const folder of ["own/lib", "dist"]) mkdirSync(join(cli.root, folder), { recursive: true });
  for (const [path, text] of Object.entries(FILES)) writeFileSync(join(cli.root, path), text);
  symlinkSync(resolve("node_modules/pyodide"), join(cli.root, "dist/pyodide"), "junction");
});

const run = (words, input) => cli.run([...words.split(" "), "--problem", "custom"], input);

test("prints the cost alone, and says when it is not proved", () => {
  expect(run("solve own/main.ts --algorithm ucs")).toEqual({ status: 0, stdout: "0.6\n", stderr: "hello\n" });
  const { stdout, stderr } = run("solve own/main.ts --heuristic near --json --input -", "3");
  expect(JSON.parse(stdout)).toMatchObject({ cost: 0.2, path: [1, 2, 3], actions: ["add", "add"], optimal: false });
  expect(stderr).toMatch(/not proved the cheapest/);
});

test("Python imports and opens the files beside it", () => {
  const trace = JSON.parse(run("trace own/main.py --algorithm bfs --json").stdout);
  expect(trace).toMatchObject({ format: "tilepath-trace", problem: "custom", cost: 4, optimal: true });
  expect(trace.steps.slice(0, 5).map(({ state }) => state)).toEqual([1, 2, 3, 4, 6]);
});

test("an endless space stops at the budget, and proves nothing", () => {
  const ended = run("solve own/main.ts --input - --budget 50", "-1");
  expect(ended).toMatchObject({ status: 1, stdout: "-1\n", stderr: expect.stringMatching(/--budget of 50/) });
});

test("an endless loop is stopped, after the steps before it", () => {
  const { status, stdout, stderr } = run("trace own/loop.js --patience 1");
  expect([status, stdout.trimEnd().split("\n").length]).toEqual([2, 3]);
  expect(stderr).toMatch(/Line 3 of loop.js: This was still running after 1 s.* The state was 3\./);
});

test("Ctrl-C ends a loop that cannot be stopped from within", async () => {
  const child = cli.start(["solve", "--problem", "custom", "own/stuck.py"]);
  await once(child.stderr, "data");
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
});

test.each([
  ["solve own/goal.txt", /ends in \.py, \.js or \.ts/],
  ["solve own/none.py", /own\/none.py: There is no such file/],
  ["solve own/main.ts --heuristic far", /no heuristic named "far"/],
])("%s is refused", (words, message) => {
  expect(run(words)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});
