import fc from "fast-check";
import { expect, test } from "vitest";
import { ALGORITHM_NAMES, ALGORITHMS } from "../../src/search/algorithms.ts";
import { aStar, uniformCost, weightedAStar } from "../../src/search/best-first.ts";
import { bidirectional } from "../../src/search/bidirectional.ts";
import { TIES } from "../../src/search/conventions.ts";
import { depthLimited } from "../../src/search/iterative.ts";
import { InputError } from "../../src/text/input-error.ts";
import { anyGraph, costsToGoal, edgesOf, graphProblem, walk } from "../support/graphs.ts";
import { anyLimit, lastStep } from "../support/searches.ts";

const fates = (steps) => steps.flatMap(({ children }) => children.map(({ state, fate }) => `${state} ${fate}`));
const taken = (steps) => steps.map(({ node }) => node.state).join("");

function outcomeOf(algorithm, graph, ties) {
  // Checking its own path is the only way for an iterative search to end on a graph with cycles.
  const repeats = ALGORITHMS[algorithm].bound ? "path" : "reached";
  return lastStep(ALGORITHMS[algorithm].search(graph, { weight: 2, limit: 8, width: 8, ties, repeats })).outcome;
}

const forAnyGraph = (check) => fc.assert(fc.property(anyGraph, fc.constantFrom(...TIES), check), { numRuns: 400 });

test.each(ALGORITHM_NAMES)("%s finds a real path, at the cost it states, whenever a graph has one", (algorithm) => {
  forAnyGraph((graph, ties) => {
    const outcome = outcomeOf(algorithm, graph, ties);
    if (costsToGoal(graph.edges).S === Infinity)
      expect(outcome).toEqual({ kind: algorithm === "beam" ? "cutoff" : "exhausted" });
    else expect(walk(graph.edges, outcome.actions)).toEqual({ state: "G", cost: outcome.cost });
  });
});

test.each(["ucs", "astar", "idastar", "bidirectional-ucs", "rbfs"])(
  "%s finds the cost that Bellman-Ford does",
  (algorithm) => {
    forAnyGraph((graph, ties) => {
      expect(outcomeOf(algorithm, graph, ties).cost ?? Infinity).toBe(costsToGoal(graph.edges).S);
    });
  },
);

test.each(["bfs", "iddfs", "bidirectional"])("%s finds the fewest actions, whatever they cost", (algorithm) => {
  forAnyGraph((graph) => {
    const fewest = costsToGoal(graph.edges.map(([from, to]) => [from, to, 1])).S;
    expect(outcomeOf(algorithm, graph).actions?.length ?? Infinity).toBe(fewest);
  });
});

test("depth-limited search finds a path exactly if one is within its limit, and says when the limit hid any", () => {
  fc.assert(
    fc.property(anyGraph, anyLimit, (graph, limit) => {
      const fewest = costsToGoal(graph.edges.map(([from, to]) => [from, to, 1])).S;
      const { outcome } = lastStep(depthLimited(graph, limit, { repeats: "path" }));
      expect(outcome.kind === "found").toBe(fewest <= limit);
      if (fewest <= limit) expect(outcome.actions.length).toBeLessThanOrEqual(limit);
      else if (fewest < Infinity) expect(outcome.kind).toBe("cutoff");
    }),
    { numRuns: 400 },
  );
});

test("weighted A* costs at most its weight times the cheapest", () => {
  forAnyGraph((graph, ties) => {
    const { cost = Infinity } = lastStep(weightedAStar(graph, 1.5, { ties })).outcome;
    expect(cost).toBeLessThanOrEqual(1.5 * costsToGoal(graph.edges).S);
  });
});

test("a cheaper route replaces the dearer node, which is then never taken", () => {
  const graph = graphProblem(edgesOf("S>B 5, S>A 1, A>B 1, B>G 9"));
  const steps = [...uniformCost(graph)];
  expect(fates(steps)).toEqual(["B new", "A new", "B cheaper", "G new"]);
  expect(taken(steps)).toBe("SABG");
  expect(steps.map(({ counts }) => counts.frontier)).toEqual([2, 1, 1, 0]);
  expect(steps.at(-1).outcome.cost).toBe(11);
  expect(lastStep(uniformCost(graph, { repeats: "first" })).outcome.cost).toBe(14);
});

test("A* reopens an explored state when the heuristic is admissible but not consistent", () => {
  const graph = graphProblem(edgesOf("S>A 1, S>B 1, A>C 1, B>C 3, C>G 5"), { A: 6 });
  const steps = [...aStar(graph)];
  expect(taken(steps)).toBe("SBCACG");
  expect(fates(steps).slice(-2)).toEqual(["C reopened", "G cheaper"]);
  expect(steps.at(-1).outcome.cost).toBe(7);
  expect(lastStep(aStar(graph, { repeats: "explored" })).outcome.cost).toBe(9);
});

test("testing the goal on generating it can miss the cheapest path when costs differ", () => {
  const graph = graphProblem(edgesOf("S>G 1, S>A 0.1, A>G 0.2"));
  expect(lastStep(aStar(graph)).outcome.cost).toBe(0.1 + 0.2);
  expect(lastStep(aStar(graph, { goalTest: "generate" })).outcome.cost).toBe(1);
});

test("an informed search with no heuristic guesses 0", () => {
  const graph = { ...graphProblem(edgesOf("S>G 3, S>A 1, A>G 1")), heuristic: undefined };
  for (const algorithm of ["astar", "idastar"]) expect(outcomeOf(algorithm, graph).cost).toBe(2);
});

test("states are told apart by key, not by identity", () => {
  const counting = {
    start: { n: 1 },
    isGoal: () => false,
    successors: ({ n }) => [{ state: { n: (n * 2) % 7 }, action: "double", cost: 1 }],
    key: ({ n }) => n,
  };
  expect(lastStep(aStar(counting), 50)).toMatchObject({ counts: { expanded: 3 }, outcome: { kind: "exhausted" } });
});

test("bidirectional search follows one-way edges only their own way", () => {
  const ring = edgesOf("S>A 1, A>B 1, B>C 1, C>G 1, G>S 1");
  expect(lastStep(bidirectional(graphProblem(ring))).outcome.actions).toEqual(["0", "1", "2", "3"]);
  expect(lastStep(bidirectional(graphProblem(ring.toSpliced(2, 1)))).outcome).toEqual({ kind: "exhausted" });
});

test.each(["goal", "predecessors"])("bidirectional search says so when the problem has no %s", (part) => {
  expect(() => lastStep(bidirectional({ ...graphProblem([]), [part]: undefined }))).toThrow(InputError);
});
