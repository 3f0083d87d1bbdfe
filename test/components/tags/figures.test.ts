import fc from "fast-check";
import { expect, it } from "vitest";
import { endOf, pathOf } from "../../../src/components/tags/search-end.ts";
import { effectiveBranching, reachableBoards } from "../../../src/components/tags/tiles/growth.ts";
import { RIGHT_RULE, WRONG_RULES } from "../../../src/components/tags/tiles/parity-rules.ts";
import { readGroups, sumOfGroups } from "../../../src/components/tags/tiles/pattern-groups.ts";
import tiles from "../../../src/problems/tiles/domain.ts";
import { FIRST_SCENE } from "../../../src/problems/tiles/scene.ts";
import { allBoards, board, layersFrom, trueDistances } from "../../support/oracle.ts";

const goal = board("1 2 3/4 5 0");

it("the effective branching factor of a full tree is its branching factor", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 12 }), (children, depth) => {
      const nodes = Array.from({ length: depth }, (_, i) => children ** (i + 1)).reduce((a, b) => a + b);
      expect(effectiveBranching(nodes, depth)).toBeCloseTo(children, 6);
    }),
  );
});

it.each(["1 2/3 0", "1 2 3/4 5 0", "1 2 3 4/5 6 7 0"])(
  "reachableBoards counts what a search from %s finds",
  (start) => {
    expect(reachableBoards(board(start))).toBe(layersFrom(board(start)).flat().length);
  },
);

it.each(["1 2 3/4 5 0", "1 2/3 4/5 0"])("the right parity rule is even just for boards that reach %s", (written) => {
  const distance = trueDistances(board(written));
  for (const each of allBoards(board(written))) {
    expect(RIGHT_RULE.terms(each, board(written)).reduce((a, b) => a + b) % 2 === 0).toBe(distance(each) >= 0);
  }
});

it("the wrong rule that counts the blank counts every pair out of order, the 0 included", () => {
  for (const each of allBoards(goal)) {
    const pairs = each.tiles.flatMap((tile, i) => each.tiles.slice(i + 1).filter((later) => later < tile));
    expect(WRONG_RULES["blank-counted"].terms(each, goal)).toEqual([pairs.length]);
  }
});

it("a sum of groups never overestimates, and one group of every tile is exact", () => {
  const [split, whole] = [readGroups("1 2 3/4 5", goal), [[1, 2, 3, 4, 5]]].map((groups) => sumOfGroups(groups, goal));
  const distance = trueDistances(goal);
  for (const each of layersFrom(goal).flat()) {
    expect(split(each.tiles)).toBeLessThanOrEqual(distance(each));
    expect(whole(each.tiles)).toBe(distance(each));
  }
});

it.each([
  ["1 2/2 3", "Tile 2"],
  ["1 9", "Tile 9"],
  ["0 1", "Tile 0"],
  ["1 2 3 4 5", "1 to 4 tiles"],
  [undefined, "1 to 4 tiles"],
])("the groups %s are refused", (groups, message) => expect(() => readGroups(groups, goal)).toThrow(message));

it("a search gives no number when it outlasts its budget, and no route when there is none", () => {
  expect(() => endOf(tiles, { ...FIRST_SCENE, budget: 10 })).toThrow("within 10 steps");
  expect(() => pathOf(tiles, { ...FIRST_SCENE, instance: { board: board("1 2 3/5 4 0"), goal } })).toThrow(
    "cannot reach the goal",
  );
});
