import fc from "fast-check";
import { expect, test } from "vitest";
import { HEURISTIC_NAMES, HEURISTICS, makeHeuristic } from "../../../../src/problems/tiles/rules/heuristics.ts";
import { seededRandom } from "../../../../src/search/random.ts";
import { listAllBoards } from "../../../../src/tools/practice/tiles/heuristic/all-boards.ts";
import { auditHeuristic } from "../../../../src/tools/practice/tiles/heuristic/heuristic-audit.ts";
import { raceHeuristic } from "../../../../src/tools/practice/tiles/heuristic/heuristic-race.ts";
import { neighbours, text, trueDistances } from "../../../support/oracle.ts";

const [small, large] = [listAllBoards({ rows: 2, cols: 3 }), listAllBoards({ rows: 3, cols: 3 })];
const boardsOf = ({ goal, states, tiles }) =>
  states.map((_, i) => ({ ...goal, tiles: [...tiles.subarray(i * goal.tiles.length, (i + 1) * goal.tiles.length)] }));
const valuesOf = (allBoards, name) => {
  const h = makeHeuristic(name, allBoards.goal);
  return boardsOf(allBoards).map(({ tiles }) => h(tiles));
};

test.each(HEURISTIC_NAMES)("%s is passed or caught on the 8-puzzle, as it should be", (name) => {
  const { boards, overestimate, consistent, survey } = auditHeuristic(large, valuesOf(large, name));
  expect([overestimate === null, consistent]).toEqual([HEURISTICS[name].admissible, HEURISTICS[name].admissible]);
  expect([boards, survey.reduce((sum, [, , count]) => sum + count, 0)]).toEqual([181_440, 181_440]);
});

test("the counts and the simplest counterexamples agree with brute force", () => {
  const distance = trueDistances(small.goal);
  const boards = boardsOf(small);
  fc.assert(
    fc.property(fc.integer(), fc.constantFrom(0, 1, 2), (seed, excess) => {
      const random = seededRandom(seed);
      const h = new Map(boards.map((each) => [text(each), Math.floor(random() * (distance(each) + 1 + excess))]));
      const over = boards.filter((each) => h.get(text(each)) > distance(each));
      const drops = boards.flatMap((from) =>
        neighbours(from).flatMap((to) => (h.get(text(from)) - h.get(text(to)) > 1 ? [from] : [])),
      );
      const audit = auditHeuristic(small, [...h.values()]);
      expect([audit.overestimates, audit.drops]).toEqual([over.length, drops.length]);
      expect(audit.overestimate?.distance ?? Infinity).toBe(Math.min(...over.map(distance)));
      expect(audit.drop[0].distance).toBe(Math.min(...drops.map(distance)));
    }),
    { numRuns: 20 },
  );
});

test("a heuristic that is not 0 at the goal is not consistent, though no move lowers it too far", () => {
  const raised = valuesOf(small, "manhattan").map((h) => h + 1);
  expect(auditHeuristic(small, raised)).toMatchObject({ drops: 0, consistent: false, overestimate: { distance: 0 } });
});

test("rounding error is forgiven, and a negative value is refused", () => {
  const rounded = small.distances.map((distance) => distance * 0.1 * 10);
  expect(auditHeuristic(small, rounded)).toMatchObject({ overestimates: 0, consistent: true });
  expect(() => auditHeuristic(small, rounded.with(0, -1))).toThrow("h is -1 on 1 2 3/4 5 0");
});

test("Manhattan ties with itself, and the true distance walks straight to the goal", () => {
  for (const heat of raceHeuristic(small, valuesOf(small, "manhattan"))) expect(heat.yours).toEqual(heat.manhattan);
  const heats = raceHeuristic(large, large.distances);
  expect(heats.map(({ yours }) => yours)).toEqual([12, 19, 25, 31].map((length) => ({ expanded: length, length })));
});
