import fc from "fast-check";
import { expect, test } from "vitest";
import domain from "../../../../src/problems/graph/domain.ts";
import { factsOf, trueCosts } from "../../../../src/problems/graph/rules/facts.ts";
import { accepts, doubtOf, searchOf } from "../../../../src/scene/spec.ts";
import { ALGORITHM_NAMES } from "../../../../src/search/algorithms.ts";
import { GOAL_TESTS, REPEATS, STACK_ORDERS, TIES } from "../../../../src/search/conventions.ts";
import { costsToGoal } from "../../../support/graphs.ts";
import { lastStep } from "../../../support/searches.ts";

const NAMES = [..."SABCDG"];
const anyNode = fc.nat(NAMES.length - 1);
const listOf = (each) => fc.array(each, { minLength: NAMES.length, maxLength: NAMES.length });

/** Costs are tenths, which floats cannot hold. The oracle counts in whole tenths. */
const anyCase = fc
  .record({
    links: fc.array(fc.tuple(anyNode, anyNode, fc.nat(12), fc.boolean()), { minLength: 5, maxLength: 11 }),
    goals: fc.constantFrom([5], [5], [4, 5]),
    sameCost: fc.constantFrom(null, null, null, 3),
    shares: fc.oneof(listOf(fc.constantFrom(0, 0.5, 1)), listOf(fc.constant(1)), listOf(fc.constantFrom(0, 1, 2))),
  })
  .map(({ links, goals, sameCost, shares }) => {
    const arcs = links.flatMap(([from, to, cost, directed]) =>
      [[from, to], ...(directed ? [] : [[to, from]])].map(([a, b]) => [NAMES[a], NAMES[b], sameCost ?? cost]),
    );
    const tenths = costsToGoal(
      arcs,
      goals.map((goal) => NAMES[goal]),
    );
    const h = Object.fromEntries(NAMES.map((name, i) => [name, Math.floor(Math.min(tenths[name], 50) * shares[i])]));
    const nodes = NAMES.map((name) => ({ name, estimate: h[name] / 10 }));
    const edges = links.map(([from, to, cost, directed]) => ({ from, to, cost: (sameCost ?? cost) / 10, directed }));
    return { graph: { nodes, edges, start: 0, goals }, arcs, h, tenths };
  });

const CHOICES = {
  heuristic: ["given", "zero"],
  weight: [1, 2],
  limit: [4],
  width: [2],
  order: ["alphabetical", "listed"],
  ties: TIES,
  goalTest: GOAL_TESTS,
  repeats: REPEATS,
  stack: STACK_ORDERS,
};

function everySpec(algorithm) {
  return Object.entries(CHOICES).reduce(
    (specs, [field, values]) => {
      const taken = values.filter((value) => accepts(algorithm, field, value));
      return specs.flatMap((spec) => (taken.length > 0 ? taken : [values[0]]).map((v) => ({ ...spec, [field]: v })));
    },
    [{ algorithm }],
  );
}

test("true costs and facts are those that Bellman-Ford gives", () => {
  fc.assert(
    fc.property(anyCase, ({ graph, arcs, h, tenths }) => {
      expect(trueCosts(graph)).toEqual(NAMES.map((name) => tenths[name] / 10));
      expect(factsOf(graph).given).toMatchObject({
        admissible: NAMES.every((name) => h[name] <= tenths[name]),
        consistent: arcs.every(([from, to, cost]) => h[from] <= cost + h[to]),
      });
    }),
    { numRuns: 300 },
  );
});

test.each(ALGORITHM_NAMES)("%s, under every convention, has Bellman-Ford's cost unless it is in doubt", (algorithm) => {
  const specs = everySpec(algorithm);
  let proved = 0;
  for (const { graph, tenths } of fc.sample(anyCase, 120)) {
    for (const spec of specs) {
      if (doubtOf(domain, graph, spec) !== null) continue;
      // A tree search may circle for ever, and then it claims nothing.
      const { outcome } = lastStep(searchOf(domain, graph, spec), 100);
      if (!outcome) continue;
      proved++;
      const cost = outcome.cost ?? Infinity;
      if (cost !== tenths.S / 10) expect(cost, JSON.stringify({ spec, graph })).toBe(tenths.S / 10);
    }
  }
  expect(proved > 0).toBe(!["dfs", "dls", "greedy", "beam"].includes(algorithm));
});
