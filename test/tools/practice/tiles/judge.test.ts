import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DEFAULT_SPEC, searchBoard } from "../../../../src/problems/tiles/search-spec.ts";
import { judge } from "../../../../src/tools/practice/tiles/code/judge.ts";
import { judgeCases } from "../../../../src/tools/practice/tiles/code/judge-cases.ts";
import { allBoards, board, text, trueDistances } from "../../../support/oracle.ts";

const cases = judgeCases();
const verdictOn = (program) =>
  judge(
    cases,
    cases.map(({ board, expected }) => program(board, expected)),
  );

/** A learner's breadth-first search over a flat list, with their own idea of where the blank may go. */
function flatSearch(cellsBeside, goal = "123450") {
  return ({ tiles }) => {
    const depth = new Map([[tiles.join(""), 0]]);
    for (const [state, moves] of depth) {
      if (state === goal) return moves;
      const blank = state.indexOf("0");
      for (const cell of cellsBeside(blank).filter((cell) => cell >= 0 && cell < 6)) {
        const next = [...state];
        [next[blank], next[cell]] = [next[cell], next[blank]];
        if (!depth.has(next.join(""))) depth.set(next.join(""), moves + 1);
      }
    }
    return -1;
  };
}
const sound = (at) => [at - 3, at + 3, at % 3 ? at - 1 : -1, at % 3 < 2 ? at + 1 : -1];
const lengthBy = (spec) => (start) => {
  const { outcome } = [...searchBoard(start, "blank-last", { ...DEFAULT_SPEC, ...spec })].at(-1);
  return outcome.kind === "found" ? outcome.cost : -1;
};

test("the cases are all 720 boards with their true answers, simplest first", () => {
  const distance = trueDistances(board("1 2 3/4 5 0"));
  expect(cases.map((each) => text(each.board)).sort()).toEqual(allBoards({ rows: 2, cols: 3 }).map(text));
  expect(cases.map((each) => each.expected)).toEqual(cases.map((each) => distance(each.board)));
  const solvable = cases.slice(0, 360).map((each) => each.expected);
  expect(solvable).toEqual(solvable.toSorted((a, b) => a - b));
  expect(text(cases[360].board)).toBe("1 2 3/5 4 0");
});

test("a right program passes", () => {
  expect(verdictOn(flatSearch(sound))).toMatchObject({ right: 720, failure: null, faults: [] });
});

test("one wrong answer anywhere fails, and is the board shown", () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 719 }), (index) => {
      const verdict = verdictOn((start, right) => (start === cases[index].board ? right + 1 : right));
      expect(verdict).toMatchObject({ right: 719, failure: { index, got: cases[index].expected + 1 } });
    }),
    { numRuns: 20 },
  );
});

test("replies that stop short are never a pass", () => {
  expect(() => judge(cases, [0, 1, 1])).toThrow(RangeError);
});

describe("a fault is named when the pattern shows it", () => {
  const wrapping = flatSearch((at) => [at - 3, at + 3, at - 1, at + 1]);
  test.each([
    ["counting boards", (_, right) => (right < 0 ? -1 : right + 1), ["one-too-many"]],
    ["missing the last move", (_, right) => (right > 0 ? right - 1 : right), ["one-too-few"]],
    ["testing only children", (_, right) => (right === 0 ? -1 : right), ["solved-not-zero"]],
    ["no last return", (_, right) => (right < 0 ? { kind: "not-a-number", got: "None" } : right), ["never-minus-one"]],
    ["-1 inside the loop", (_, right) => (right === 0 ? 0 : -1), ["gives-up-early"]],
    ["-1 inside a loop that tests children", (_, right) => (right <= 1 ? right : -1), ["gives-up-early"]],
    ["a flat list moved by ±1", wrapping, ["wraps"]],
    ["an unchecked move right", flatSearch((at) => [...sound(at), at + 1]), ["wraps"]],
    ["Python's column -1", flatSearch((at) => [...sound(at), at % 3 ? -1 : at + 2]), ["wraps"]],
    ["two at once", (start) => wrapping(start) + Number(wrapping(start) >= 0), ["wraps", "one-too-many"]],
    ["the blank first", flatSearch(sound, "012345"), ["wrong-goal"]],
    ["a stack", lengthBy({ algorithm: "dfs" }), ["depth-first"]],
    ["a stack in another order", lengthBy({ algorithm: "dfs", order: "RLDU" }), ["depth-first"]],
    ["greedy search", lengthBy({ algorithm: "greedy" }), ["not-shortest"]],
    ["greedy on misplaced tiles", lengthBy({ algorithm: "greedy", heuristic: "misplaced" }), ["not-shortest"]],
  ])("%s", (_, program, faults) => expect(verdictOn(program).faults).toEqual(faults));

  test("an endless search on the first unsolvable board", () => {
    const replies = [...cases.slice(0, 360).map((each) => each.expected), { kind: "timeout", seconds: 2 }];
    expect(judge(cases, replies)).toMatchObject({ right: 360, faults: ["never-gives-up"] });
  });

  test("running out of time after simpler boards, but not on the solved one", () => {
    const stoppedAt = (index) => [
      ...cases.slice(0, index).map((each) => each.expected),
      { kind: "timeout", seconds: 2 },
    ];
    expect(judge(cases, stoppedAt(141)).faults).toEqual(["runs-out-of-time"]);
    expect(judge(cases, stoppedAt(0)).faults).toEqual([]);
  });
});

describe("no fault is named for a program that is wrong in some other way", () => {
  test.each([
    ["always 0", () => 0],
    ["always -1", () => -1],
    ["two too many", (_, right) => (right < 0 ? -1 : right + 2)],
    ["three times the length", (_, right) => (right < 0 ? -1 : right * 3)],
    ["one too many on long paths only", (_, right) => (right > 10 ? right + 1 : right)],
    ["one unsolvable board missed", (start, right) => (start === cases[400].board ? 5 : right)],
    ["a missing move", flatSearch((at) => (at === 1 ? [0, 2] : sound(at)).filter((cell) => cell !== 0))],
    ["the count of steps", (start) => [...searchBoard(start, "blank-last", DEFAULT_SPEC)].length],
  ])("%s", (_, program) => expect(verdictOn(program)).toMatchObject({ failure: {}, faults: [] }));
});
