import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
import { describe, expect, test } from "vitest";
import { runJob } from "../../../src/tools/judge/code-job.ts";
import { loadJavaScript } from "../../../src/tools/judge/load-javascript.ts";
import { pythonLoader } from "../../../src/tools/judge/load-python.ts";

const tiles = Uint8Array.of(1, 2, 3, 4, 5, 0, 2, 1, 3, 5, 4, 0);

const runner = (load) => async (source) => {
  const news = [];
  const job = { source, name: "slidingPuzzle", shape: { rows: 2, cols: 3 }, tiles, stopAtNoAnswer: false };
  await runJob(job, load, (item) => news.push(item));
  return {
    replies: news.flatMap((item) => item.replies ?? []),
    printed: news.map((item) => item.text ?? "").join(""),
    broken: news.at(-1).noAnswer,
  };
};

describe("JavaScript", () => {
  const run = runner(loadJavaScript);

  test.each([
    "/** @param {number[][]} board */\nvar slidingPuzzle = function(board) { return board[0][0]; };",
    "'use strict'; const slidingPuzzle = (board) => board.shift().shift() // no last newline",
    "function slidingPuzzle(board) { return board[0][0] }\nmodule.exports = slidingPuzzle;",
    "class Solution { slidingPuzzle(board) { return this.first(board) } first(b) { return b[0][0] } }",
  ])("finds the function in %j", async (source) => expect((await run(source)).replies).toEqual([1, 2]));

  test("a syntax error and an exception each give their line", async () => {
    expect((await run("function slidingPuzzle() {\n  let a = 1;\n  return (a;\n}")).broken).toMatchObject({ line: 3 });
    const { replies } = await run("function slidingPuzzle(board) {\n  return board[2][0];\n}");
    expect(replies[0]).toMatchObject({ line: 2, message: expect.stringContaining("TypeError") });
    expect((await run("function other() {}")).broken.message).toBe("There is no function named slidingPuzzle.");
  });

  test("the course's TypeScript runs as it stands", async () => {
    expect((await run(readFileSync("content/solutions/sliding-puzzle.ts", "utf8"))).replies).toEqual([0, 14]);
  });

  test("errors in TypeScript keep their lines", async () => {
    const typed = (body) =>
      `interface Seen {\n  at: number;\n}\nfunction slidingPuzzle(b: number[][]): number {\n${body}\n}`;
    expect((await run(typed("return b[2]![0] as number;"))).replies[0]).toMatchObject({ line: 5 });
    for (const body of ["return (1;", "let a: Seen; let a;"]) {
      expect((await run(typed(body))).broken).toMatchObject({
        line: 5,
        message: expect.stringMatching(/^SyntaxError/),
      });
    }
  });

  test.each([
    ["undefined", "undefined"],
    ["'3'", 'the string "3"'],
    ["Infinity", "Infinity"],
    ["[board]", "[[[1, 2, 3], [4, 5, 0]]]"],
    ["Promise.resolve(0)", "a promise"],
  ])("%s is not a number", async (value, got) => {
    expect((await run(`const slidingPuzzle = (board) => ${value}`)).replies[0]).toEqual({ kind: "not-a-number", got });
  });

  test("printing is kept, and capped for each board", async () => {
    const once = await run("function slidingPuzzle(b) { console.log('at', b[0], new Set('a')); return 0 }");
    expect(once.printed).toBe('at [1, 2, 3] Set {"a"}\nat [2, 1, 3] Set {"a"}\n');
    const flood = await run("function slidingPuzzle() { for (let i = 0; i < 1e5; i++) console.log(i); return 0 }");
    expect(flood.printed.match(/cut off/g)).toHaveLength(2);
    expect(flood.printed.length).toBeLessThan(500);
  });
});

describe("Python", async () => {
  const run = runner(pythonLoader(await loadPyodide()));

  test("the course's own solution runs", async () => {
    expect((await run(readFileSync("content/solutions/sliding_puzzle.py", "utf8"))).replies).toEqual([0, 14]);
  });

  test("code from a judge needs no imports, may change the board, and may print", async () => {
    const source = `class Solution(object):
    def slidingPuzzle(self, board: List[List[int]]) -> int:
        print(board, end="!")
        return collections.deque(deque(board.pop(0))).popleft()
if __name__ == "__main__":
    input()`;
    expect(await run(source)).toMatchObject({
      replies: [1, 2],
      printed: "[[1, 2, 3], [4, 5, 0]]![[2, 1, 3], [5, 4, 0]]!",
    });
  });

  test("a syntax error, an exception and endless recursion each give their line", async () => {
    expect((await run("def slidingPuzzle(board):\nreturn 0")).broken).toMatchObject({ line: 2 });
    const first = async (body) => (await run(`def slidingPuzzle(board):\n    ${body}`)).replies[0];
    expect(await first("return board[2]")).toMatchObject({ line: 2, message: "IndexError: list index out of range" });
    expect((await first("return slidingPuzzle(board)")).message).toContain("RecursionError");
    expect(await first("pass")).toEqual({ kind: "not-a-number", got: "None" });
    expect(await first("return True")).toEqual({ kind: "not-a-number", got: "True" });
    expect(await first("return inf")).toEqual({ kind: "not-a-number", got: "inf" });
  });

  test("nothing is left over from the run before", async () => {
    await run("def slidingPuzzle(board): return 0");
    expect((await run("x = 1")).broken.message).toBe("There is no function named slidingPuzzle.");
  });
});
