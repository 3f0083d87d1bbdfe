import fc from "fast-check";
import { expect, test } from "vitest";
import { GOAL_NAMES, goalBoard } from "../../../../src/problems/tiles/rules/goals.ts";
import { randomWalk } from "../../../../src/problems/tiles/rules/shuffle.ts";
import { DEFAULT_SPEC, searchBoard, whyNotShortest } from "../../../../src/problems/tiles/search-spec.ts";
import { seededRandom } from "../../../../src/search/random.ts";
import {
  combinations,
  groupMatches,
  readCount,
  tryCombination,
} from "../../../../src/tools/practice/tiles/count/count-matches.ts";
import { countRange, placeCount } from "../../../../src/tools/practice/tiles/count/count-range.ts";
import { board, layersFrom } from "../../../support/oracle.ts";

const ask = (written, algorithm, count = 0) => ({
  board: board(written),
  goal: "blank-last",
  algorithm,
  heuristic: "manhattan",
  count,
});
const matchesFor = (question, keep = () => true) =>
  groupMatches(
    question,
    combinations(question)
      .filter(keep)
      .map((spec) => tryCombination(question, spec)),
  );

const questions = fc
  .record({
    shape: fc.constantFrom({ rows: 2, cols: 2 }, { rows: 2, cols: 3 }, { rows: 3, cols: 2 }, { rows: 3, cols: 3 }),
    goal: fc.constantFrom(...GOAL_NAMES),
    algorithm: fc.constantFrom("bfs", "ucs", "astar", "astar"),
    heuristic: fc.constantFrom("misplaced", "manhattan", "linear-conflict"),
    walk: fc.integer({ min: 0, max: 12 }),
    seed: fc.integer(),
  })
  .map(({ shape, walk, seed, ...rest }) => ({
    ...rest,
    board: randomWalk(goalBoard(shape, rest.goal), rest.algorithm === "astar" ? walk : walk >> 1, seededRandom(seed)),
  }));

test("every correct graph search falls in the range, and no correct tree search falls below it", () => {
  fc.assert(
    fc.property(questions, (question) => {
      const { spans } = countRange(question);
      for (const spec of combinations(question).filter((spec) => !whyNotShortest(spec))) {
        const { low, high } = spans[spec.goalTest];
        const onceEach = ["reached", "first", "explored"].includes(spec.repeats);
        let expanded = 0;
        for (const { counts } of searchBoard(question.board, question.goal, spec)) {
          expanded = counts.expanded;
          if (!onceEach && expanded >= low) break;
        }
        if (expanded < low || (onceEach && expanded > high)) {
          throw new Error(`${expanded} is outside ${low} to ${high} for ${JSON.stringify(spec)}`);
        }
      }
    }),
    { numRuns: 30 },
  );
});

test("the range for breadth-first search is whole layers", () => {
  const sizes = layersFrom(board("2 1 3/5 4 0")).map((layer) => layer.length);
  const within = (depth) => sizes.slice(0, depth + 1).reduce((a, b) => a + b);
  expect(countRange(ask("2 1 3/5 4 0", "bfs"))).toEqual({
    kind: "proved",
    length: 14,
    spans: { take: { low: within(13), high: within(14) - 1 }, generate: { low: within(12) + 1, high: within(13) } },
  });
});

test("an unsolvable board needs every reachable board, and a solved one none", () => {
  const all = { low: 360, high: 360 };
  expect(countRange(ask("1 2 3/5 4 0", "astar"))).toMatchObject({ length: -1, spans: { take: all, generate: all } });
  expect(countRange(ask("1 2 3/4 5 0", "bfs")).spans.generate).toEqual({ low: 0, high: 0 });
});

test("the known counts for the 31-move board are inside its range", () => {
  const { length, spans } = countRange(ask("8 6 7/2 5 4/3 0 1", "astar"));
  expect(length).toBe(31);
  const places = [100, 6744, 6896, 7666, 20290, 181438].map((count) => placeCount(count, spans));
  expect(places).toEqual(["below", "inside", "inside", "inside", "inside", "above"]);
});

test("no range is claimed without a theorem, or past the budget", () => {
  expect(countRange(ask("2 1 3/5 4 0", "greedy")).kind).toBe("no-theorem");
  expect(countRange({ ...ask("2 1 3/5 4 0", "astar"), heuristic: "manhattan-blank" }).kind).toBe("no-theorem");
  expect(countRange(ask("2 1 3/5 4 0", "bfs"), 100).kind).toBe("given-up");
});

test("the textbook conventions come first among the matches", () => {
  expect(matchesFor(ask("2 1 3/5 4 0", "astar", 44))[0]).toMatchObject({ spec: DEFAULT_SPEC, counting: "expanded" });
  expect(matchesFor(ask("2 1 3/5 4 0", "bfs", 195))[0].spec).toEqual({ ...DEFAULT_SPEC, algorithm: "bfs" });
});

test("7,666 on the 31-move board is traced to last in, first out with LRUD", () => {
  const likely = (spec) => spec.repeats === "reached" && spec.heuristic === "manhattan" && spec.order[0] === "L";
  const matches = matchesFor(ask("8 6 7/2 5 4/3 0 1", "astar", 7666), likely);
  expect(matches.find(({ orders }) => orders.includes("LRUD"))).toMatchObject({ spec: { ties: "lifo" } });
});

// Counted by an A* written with Python's heapq and a closed set, with the blank as 0 and as 9.
test.each([
  [738, "key"],
  [552, "low-h-key"],
  [931, "low-g-key"],
  [821, "other-key"],
  [540, "low-h-other-key"],
  [931, "low-g-other-key"],
])("a Python heap's count of %i is traced to %s", (count, ties) => {
  const likely = (spec) => spec.repeats === "explored" && spec.heuristic === "manhattan" && spec.order === "UDLR";
  const matches = matchesFor(ask("5 0 8/4 2 1/7 3 6", "astar", count), likely);
  expect(matches.filter(({ counting }) => counting === "expanded").map(({ spec }) => spec.ties)).toContain(ties);
});

test("Korf's published count is found as generated nodes with the start", () => {
  const question = { ...ask("14 1 9 6/4 8 12 5/7 2 3 0/10 11 13 15", "idastar", 546_344), goal: "blank-first" };
  const spec = combinations(question).find(({ order }) => order === "ULRD");
  expect(tryCombination(question, spec, 1e6).countings).toEqual([
    { counting: "generated-and-start", sum: { generated: 546_344, start: 0 } },
  ]);
});

test("any run's own counts are matched to it", () => {
  fc.assert(
    fc.property(questions, fc.nat(), (question, pick) => {
      const specs = combinations(question);
      const spec = specs[pick % specs.length];
      const steps = [...searchBoard(question.board, question.goal, spec)];
      const { expanded, generated } = steps.at(-1).counts;
      const added = steps.flatMap(({ children }) => children).filter(({ fate }) => fate !== "seen").length;
      const countings = (count) =>
        tryCombination({ ...question, count }, spec).countings.map(({ counting }) => counting);
      expect(countings(expanded)).toContain("expanded");
      expect(countings(expanded + 1)).toContain("expanded-and-goal");
      expect(countings(expanded - 1)).toContain("expanded-less-start");
      expect(countings(generated)).toContain("generated");
      expect(countings(generated + 1)).toContain("generated-and-start");
      expect(countings(added)).toContain(added < generated ? "added" : "generated");
      expect(countings(added + 1)).toContain(added < generated ? "added-and-start" : "generated-and-start");
    }),
  );
});

test("a run that passes the count is ruled out, and one that meets the budget first is not", () => {
  const tree = { ...DEFAULT_SPEC, algorithm: "bfs", repeats: "none" };
  expect(tryCombination(ask("2 1 3/5 4 0", "bfs", 50), tree, 100).end).toBe("passed");
  expect(tryCombination(ask("2 1 3/5 4 0", "bfs", 500), tree, 100).end).toBe("given-up");
});

test("a count may have thousands separators, but must be whole", () => {
  expect(["6744", " 6,744 ", "6 744", "6.744"].map(readCount)).toEqual([6744, 6744, 6744, 6744]);
  for (const bad of ["", "-3", "4.5", "many", "1e99"]) expect(() => readCount(bad)).toThrow(/count/);
});
