import { expect, test } from "vitest";
import { narrate } from "../../src/figures/panels/narrate.ts";
import tiles from "../../src/problems/tiles/domain.ts";
import { readBoard } from "../../src/problems/tiles/reader/read-boards.ts";
import { readSpec, searchBoard } from "../../src/problems/tiles/search-spec.ts";
import { doubtOf } from "../../src/scene/spec.ts";
import { record } from "../../src/trace/recorder.ts";

function story(board, loose, { budget = 5000, moves = "blank" } = {}) {
  const spec = readSpec(loose);
  const instance = { board: readBoard(board), goal: "blank-last" };
  const trace = record(searchBoard(instance.board, instance.goal, spec), budget);
  const told = {
    nouns: tiles.nouns,
    doubt: doubtOf(tiles, instance, spec),
    trace,
    spec,
    request: { budget },
    words: tiles.words(instance, { moves }),
  };
  return Array.from({ length: trace.length + 1 }, (_, t) => narrate(told, t));
}

test("a step says which board was taken, why, and what came of each move", () => {
  expect(story("1 2 0/4 5 3", { algorithm: "bfs" }).slice(1)).toEqual([
    "Took the start, the only board waiting: moving the blank down and left gives new boards.",
    "Took the board that had waited longest, 1 move from the start: it is the goal, so the path has 1 move, guaranteed shortest.",
  ]);
});

test("moves can be named for the way the tile goes", () => {
  expect(story("1 2 0/4 5 3", { algorithm: "bfs" }, { moves: "tile" })[1]).toContain("sliding a tile up and right");
});

test("a tie is put down to the rule that broke it", () => {
  const reasons = (ties) =>
    new Set(story("2 1 3/5 4 0", { ties }).flatMap((line) => line.match(/\((.*)\)/)?.[1] ?? []));
  expect(reasons("low-h")).toEqual(new Set(["its lower h broke a tie", "it won a tie by waiting longest"]));
  expect(reasons("lifo")).toEqual(new Set(["it won a tie by arriving last"]));
});

test("a cheaper route is told, and dropping it forfeits the guarantee", () => {
  expect(story("1 6 2/4 8 0/7 3 5", {}).join()).toContain("a shorter way to a waiting board");
  expect(story("1 6 2/4 8 0/7 3 5", { repeats: "first" })[25]).toContain(
    "left gives a shorter way to a known board, which is thrown away",
  );
  expect(story("1 6 2/4 8 0/7 3 5", { repeats: "first" }).at(-1)).toContain(
    "13 moves, not guaranteed shortest because",
  );
});

test("the budget is never told as there being no path", () => {
  const last = story("1 2 3/5 4 0", { algorithm: "bfs" }, { budget: 50 }).at(-1);
  expect(last).toContain("budget of 50 nodes");
  expect(last).not.toContain("-1");
});
