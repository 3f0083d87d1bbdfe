import { expect, it } from "vitest";
import { cellDistance } from "../../../src/problems/tiles/rules/board.ts";
import { makeHeuristic } from "../../../src/problems/tiles/rules/heuristics.ts";
import { wayHome } from "../../../src/problems/tiles/view/relaxed.ts";
import { allBoards, board } from "../../support/oracle.ts";

it.each(["1 2 3/4 5 0", "0 1/2 3/4 5"])("the easier puzzles take what the heuristics say, towards %s", (text) => {
  const goal = board(text);
  const [misplaced, manhattan] = ["misplaced", "manhattan"].map((name) => makeHeuristic(name, goal));
  for (const start of allBoards(goal)) {
    const [jumps, slides] = ["jump", "through"].map((rule) =>
      [1, 2, 3, 4, 5].flatMap((tile) => {
        const way = wayHome(rule, start, goal, tile);
        expect(goal.tiles[way.at(-1)]).toBe(tile);
        return way.slice(1).map((cell, i) => cellDistance(goal, way[i], cell));
      }),
    );
    expect(jumps).toHaveLength(misplaced(start.tiles));
    expect(slides).toEqual(Array(manhattan(start.tiles)).fill(1));
  }
});
