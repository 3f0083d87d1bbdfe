// Several starts, no goal, both ends with costs, and the searches in little memory, each against an answer of its own.
import fc from "fast-check";
import { expect, test } from "vitest";
import { beam } from "../../src/search/beam.ts";
import { aStar, uniformCost } from "../../src/search/best-first.ts";
import { bidirectional, bidirectionalUniformCost } from "../../src/search/bidirectional.ts";
import { breadthFirst, depthFirst } from "../../src/search/graph-search.ts";
import { idaStar, iterativeDeepening } from "../../src/search/iterative.ts";
import { recursiveBestFirst } from "../../src/search/recursive.ts";
import { sweep } from "../../src/search/sweep.ts";
import { engineOf } from "../../src/search/view.ts";
import { record } from "../../src/trace/recorder.ts";
import { summarise, tallyAt } from "../../src/trace/summary.ts";
import { anyGraph, costsToGoal, edgesOf, graphProblem } from "../support/graphs.ts";
import { lastStep } from "../support/searches.ts";

const NAMES = [..."SABCDEFG"];
const anyStarts = fc.array(fc.constantFrom(...NAMES), { minLength: 1, maxLength: 4 });
const forAll = (...given) => fc.assert(fc.property(...given), { numRuns: 300 });
const bothWays = (edges) => [...edges, ...edges.map(([from, to, cost]) => [to, from, cost])];
const ON_PATH = { repeats: "path" };

const BY_COST = {
  ucs: uniformCost,
  astar: aStar,
  idastar: (problem) => idaStar(problem, ON_PATH),
  "bidirectional-ucs": bidirectionalUniformCost,
  rbfs: (problem) => recursiveBestFirst(problem, ON_PATH),
  "a beam that holds every node": (problem) => beam(problem, NAMES.length),
};
const BY_COUNT = {
  bfs: breadthFirst,
  bidirectional,
  iddfs: (problem) => iterativeDeepening(problem, ON_PATH),
  "iddfs, last first": (problem) => iterativeDeepening(problem, { ...ON_PATH, stack: "last" }),
};

test.each(Object.keys({ ...BY_COST, ...BY_COUNT }))("%s finds Bellman-Ford's best of several starts", (name) => {
  forAll(anyGraph, anyStarts, (graph, starts) => {
    const edges = graph.edges.map(([from, to, cost]) => [from, to, name in BY_COST ? cost : 1]);
    const problem = { ...graphProblem(edges), heuristic: graph.heuristic, start: starts[0], starts };
    const { outcome } = lastStep((BY_COST[name] ?? BY_COUNT[name])(problem));
    expect(outcome.cost ?? Infinity).toBe(Math.min(...starts.map((start) => costsToGoal(edges)[start])));
    if (outcome.kind !== "found") return;
    const legs = outcome.actions.map((action) => edges[action]);
    expect([starts[outcome.from ?? 0], ...legs.map(([, to]) => to)]).toEqual([...legs.map(([from]) => from), "G"]);
    expect(legs.reduce((sum, [, , cost]) => sum + cost, 0)).toBe(outcome.cost);
  });
});

test.each(Object.entries({ ...BY_COST, ...BY_COUNT, narrow: (problem) => beam(problem, 2), depthFirst }))(
  "%s is recorded as it runs, and each step takes the head of the frontier",
  (_, search) => {
    forAll(anyGraph, anyStarts, (graph, starts) => {
      const problem = { ...graph, start: starts[0], starts };
      const [steps, trace] = [[...search(problem)], record(search(problem))];
      const summary = summarise(trace, trace.data.nodes.h);
      const live = steps.map(({ node, events = [], counts }) => [
        [node.id, node.state, node.priority, counts.frontier, counts.frontier],
        events.map((event) => [event.kind, event.node.id, event.value]),
      ]);
      const recorded = steps.map((_, t) => {
        const { id, state, priority } = trace.node(trace.frontier(t)[0]);
        const tallied = tallyAt(trace, summary, t + 1).frontier.reduce((sum, count) => sum + count);
        return [
          [id, state, priority, trace.frontier(t + 1).filter((each) => each >= 0).length, tallied],
          trace.events(t + 1).map((event) => [event.kind, event.node, event.value]),
        ];
      });
      // A search from both ends goes straight to a start that is a goal.
      if (!starts.includes("G")) expect(JSON.stringify(recorded)).toBe(JSON.stringify(live));
      expect(trace.outcome).toEqual(steps.at(-1).outcome);
    });
  },
);

test("the two sides first touch at a dearer path than the one that they return", () => {
  const steps = [...bidirectionalUniformCost(graphProblem(bothWays(edgesOf("S>A 6, A>G 6, S>B 4, B>C 3, C>G 4"))))];
  const touches = steps.flatMap(({ events = [] }) => events.map(({ node, value }) => `${node.state} ${value}`));
  expect([touches, steps.at(-1).outcome.cost]).toEqual([["A 12", "C 11"], 11]);
});

test("recursive best-first search holds only its path and the siblings along it", () => {
  const successors = (n) => [1, 2].map((i) => ({ state: 2 * n + i, action: `${i}`, cost: 1 + ((n * i) % 7) / 8 }));
  const { run, advance } = engineOf(recursiveBestFirst({ start: 0, isGoal: () => false, key: (n) => n, successors }));
  for (let step = 0; step < 20_000; step++) advance();
  expect(run.rows.nodes.length).toBeLessThan(60);
});

test("a beam never holds more than its width, and running dry proves nothing", () => {
  forAll(anyGraph, fc.integer({ min: 1, max: 3 }), (graph, width) => {
    const steps = [...beam(graph, width)];
    for (const { counts } of steps) expect(counts.frontier).toBeLessThanOrEqual(width);
    expect(["found", "cutoff"]).toContain(steps.at(-1).outcome.kind);
  });
  expect(lastStep(beam(graphProblem(edgesOf("S>A 1, S>B 2, B>G 1")), 1)).outcome).toEqual({ kind: "cutoff" });
  for (const width of [0, 1.5, "2", undefined]) expect(() => beam(graphProblem([]), width)).toThrow("The width");
});

test.each([uniformCost, aStar])("with no goal, %o maps the distances that Bellman-Ford gives", (search) => {
  forAll(anyGraph, anyStarts, (graph, starts) => {
    const backwards = graph.edges.map(([from, to, cost]) => [to, from, cost]);
    const distances = Object.values(costsToGoal(backwards, starts)).filter(Number.isFinite);
    const { outcome } = lastStep(search({ ...graph, starts, goals: [], isGoal: () => false }));
    expect(outcome.mapped).toEqual({ reached: distances.length, farthest: Math.max(...distances) });
  });
});

test("a sweep counts the regions that union-find does", () => {
  forAll(anyGraph, fc.nat(9), ({ edges: all }, kept) => {
    const edges = all.slice(0, kept);
    const leaders = Object.fromEntries(NAMES.map((name) => [name, name]));
    const find = (name) => (leaders[name] === name ? name : find(leaders[name]));
    for (const [from, to] of edges) leaders[find(from)] = find(to);
    const problem = {
      ...graphProblem(edges),
      states: () => NAMES,
      neighbours: graphProblem(bothWays(edges)).successors,
    };
    const steps = [...sweep(problem)];
    expect(steps.map(({ node }) => node.state).sort()).toEqual(NAMES.toSorted());
    expect(steps.at(-1).outcome.mapped).toMatchObject({ reached: 8, regions: new Set(NAMES.map(find)).size });
  });
});
