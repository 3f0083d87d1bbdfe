import fc from "fast-check";
import tiles from "../../src/problems/tiles/domain.ts";
import { HEURISTIC_NAMES } from "../../src/problems/tiles/rules/heuristics.ts";
import { ORDERS } from "../../src/problems/tiles/rules/moves.ts";
import { readSpec, searchBoard } from "../../src/problems/tiles/search-spec.ts";
import { GOAL_TESTS, REPEATS, STACK_ORDERS, TIES } from "../../src/search/conventions.ts";

export const anySpec = fc.record({
  algorithm: fc.constantFrom(...tiles.algorithms),
  heuristic: fc.constantFrom(...HEURISTIC_NAMES),
  width: fc.constantFrom(1, 2, 5),
  weight: fc.constantFrom(1, 1.5, 2, 5),
  order: fc.constantFrom(...ORDERS),
  ties: fc.constantFrom(...TIES),
  goalTest: fc.constantFrom(...GOAL_TESTS),
  repeats: fc.constantFrom(...REPEATS),
  stack: fc.constantFrom(...STACK_ORDERS),
});

export const anyLimit = fc.integer({ min: 0, max: 5 });

/** Any arrangement of this shape, solvable or not. */
export function anyBoard(rows, cols) {
  const cells = [...Array(rows * cols).keys()];
  return fc.shuffledSubarray(cells, { minLength: cells.length }).map((shuffled) => ({ rows, cols, tiles: shuffled }));
}

/** A board and a goal of one shape, with sides up to this long. */
export const anyPair = (longest) =>
  fc
    .tuple(fc.integer({ min: 2, max: longest }), fc.integer({ min: 2, max: longest }))
    .chain(([rows, cols]) => fc.tuple(anyBoard(rows, cols), anyBoard(rows, cols)));

/** The last step of a search, or the one at which it has taken `most`. */
export function lastStep(search, most = Infinity) {
  let [last, steps] = [null, 0];
  for (last of search) if (++steps >= most) break;
  return last;
}

export const finish = (start, spec = {}, goal = "blank-last") => lastStep(searchBoard(start, goal, readSpec(spec)));
