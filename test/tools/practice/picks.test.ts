import fc from "fast-check";
import { expect, test } from "vitest";
import { graphProblem } from "../../../src/problems/graph/rules/graph-problem.ts";
import { seededRandom } from "../../../src/search/random.ts";
import { allowedPicks, followPicks, PICKING_ALGORITHMS } from "../../../src/tools/practice/algorithm/picks.ts";

const NAMES = [..."SABCDEG"];
const node = fc.nat(NAMES.length - 1);
// In tenths, so that the search by hand below can add exactly.
const anyGraph = fc.record({
  edges: fc.array(fc.tuple(node, node, fc.nat(6)), { minLength: 6, maxLength: 22 }),
  estimates: fc.array(fc.nat(12), { minLength: NAMES.length, maxLength: NAMES.length }),
  goals: fc.constantFrom([6], [5, 6]),
});

const problemOf = ({ edges, estimates, goals }) =>
  graphProblem({
    nodes: NAMES.map((name, i) => ({ name, estimate: estimates[i] / 10 })),
    edges: edges.map(([from, to, cost]) => ({ from, to, cost: cost / 10, directed: true })),
    start: 0,
    goals,
  });

test("on any graph, just the picks that a search by hand allows are followed, to the same cost", () => {
  const met = new Set();
  fc.assert(
    fc.property(anyGraph, fc.constantFrom(...PICKING_ALGORITHMS), fc.integer(), (graph, algorithm, seed) => {
      const [problem, random, picks] = [problemOf(graph), seededRandom(seed), []];
      const follow = (list) =>
        followPicks(
          problem,
          { algorithm },
          list.map((i) => problem.key(NAMES[i])),
        );
      const [best, waiting] = [new Map([[0, { g: 0, depth: 0 }]]), new Set([0])];
      const score = (i) => {
        const [{ g, depth }, h] = [best.get(i), graph.estimates[i]];
        return { bfs: depth, dfs: -depth, ucs: g, greedy: h, astar: g + h }[algorithm];
      };
      while (waiting.size > 0) {
        const fair = [...waiting].filter((i) => score(i) === Math.min(...[...waiting].map(score)));
        expect(
          allowedPicks(follow(picks).frontier)
            .map(({ state }) => state)
            .sort(),
        ).toEqual(fair.map((i) => NAMES[i]).sort());
        for (const i of waiting)
          expect(follow([...picks, i]).steps.length).toBe(picks.length + Number(fair.includes(i)));
        const taken = fair[Math.floor(random() * fair.length)];
        const { g, depth } = best.get(taken);
        picks.push(taken);
        waiting.delete(taken);
        const step = follow(picks).steps.at(-1);
        for (const { fate } of step.children) met.add(fate);
        if (graph.goals.includes(taken)) return void expect(step.outcome.cost).toBe(g / 10);
        for (const [, to, cost] of graph.edges.filter(([from]) => from === taken)) {
          const isRepeat = { bfs: true, dfs: picks.includes(to) }[algorithm] ?? best.get(to)?.g <= g + cost;
          if (best.has(to) && isRepeat) continue;
          best.set(to, { g: g + cost, depth: depth + 1 });
          waiting.add(to);
        }
      }
      expect(follow(picks).steps.at(-1).outcome.kind).toBe("exhausted");
    }),
    { numRuns: 300 },
  );
  expect([...met].sort()).toEqual(["cheaper", "new", "reopened", "seen"]);
});
