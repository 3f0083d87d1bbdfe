import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ALGORITHM_NAMES, ALGORITHMS, uses } from "../../src/search/algorithms.ts";
import { aStar, uniformCost, weightedAStar } from "../../src/search/best-first.ts";
import { bidirectional } from "../../src/search/bidirectional.ts";
import { depthLimited, ITERATIVE_REPEATS, idaStar } from "../../src/search/iterative.ts";
import { InputError } from "../../src/text/input-error.ts";
import { packTrace, unpackTrace } from "../../src/trace/packed-trace.ts";
import { record } from "../../src/trace/recorder.ts";
import { tallyAt } from "../../src/trace/summary.ts";
import { anyGraph, costsToGoal, edgesOf, graphProblem, walk } from "../support/graphs.ts";
import { lastStep } from "../support/searches.ts";

const search = (algorithm, problem, options = {}) =>
  ALGORITHMS[algorithm].search(problem, { weight: 2, limit: 8, width: 8, repeats: "path", ...options });

function expectRefusal(begin, message) {
  expect(() => lastStep(begin(), 100)).toThrow(InputError);
  expect(() => lastStep(begin(), 100)).toThrow(message);
}

describe("an InputError names", () => {
  const simple = graphProblem(edgesOf("S>A 1, A>G 1"));

  test.each([
    [undefined, "missing"],
    [null, "missing"],
    [-1, "-1"],
    [Number.NaN, "NaN"],
    ["10", 'the text "10"'],
  ])("a cost of %o", (cost, cause) => {
    const graph = graphProblem([["S", "G", cost]]);
    for (const name of ALGORITHM_NAMES) expectRefusal(() => search(name, graph), `"0" from "S" is ${cause},`);
  });

  test.each(["S", "A"])("a NaN estimate for %s", (state) => {
    const graph = graphProblem(simple.edges, { [state]: Number.NaN });
    for (const name of ALGORITHM_NAMES.filter((each) => uses(each, "heuristic"))) {
      expectRefusal(() => search(name, graph), `estimate for "${state}" is NaN`);
    }
  });

  test("a missing weight or depth limit", () => {
    expectRefusal(() => weightedAStar(simple), "The weight is missing");
    expectRefusal(() => weightedAStar(simple, { ties: "fifo" }), "The weight is of type object");
    expectRefusal(() => depthLimited(simple), "The depth limit is missing");
  });

  test("a depth limit that is not whole", () => {
    expectRefusal(() => depthLimited(simple, 1.5), "The depth limit must be a whole number");
  });

  test.each([
    [{ tie: "fifo" }, 'no option "tie"'],
    [{ goaltest: "take" }, 'no option "goaltest"'],
    [{ ties: "FIFO" }, 'no tie-break "FIFO"'],
    [{ goalTest: "early" }, 'no goal test "early"'],
    [{ repeats: "all" }, 'no handling of repeats "all"'],
    [{ stack: "top" }, 'no order for a stack "top"'],
  ])("the misspelling in %j", (options, message) => {
    for (const name of ALGORITHM_NAMES.filter((each) => ALGORITHMS[each].options.length > 0)) {
      expectRefusal(() => search(name, simple, options), message);
    }
  });
});

describe.each([undefined, 2])("with decimals of %o", (decimals) => {
  const stepsOn = (written) => [...uniformCost({ ...graphProblem(edgesOf(written)), decimals })];

  test("a route that is cheaper only by rounding is not cheaper", () => {
    expect(0.15 + 0.15).toBeLessThan(0.1 + 0.2);
    const steps = stepsOn("S>A 0.1, A>B 0.2, S>C 0.15, C>B 0.15, B>G 1");
    expect(steps.find(({ node }) => node.state === "C").children[0].fate).toBe("seen");
    expect(steps.at(-1).outcome).toMatchObject({ actions: ["0", "1", "4"], cost: 1.3 });
  });

  test("a route that is cheaper by a hundredth is", () => {
    const steps = stepsOn("S>A 0.1, A>B 0.2, S>C 0.15, C>B 0.14, B>G 1");
    expect(steps.at(-1).outcome.actions).toEqual(["2", "3", "4"]);
  });
});

test.each(ITERATIVE_REPEATS)("IDA* ends on a cycle of free edges when repeats is %s", (repeats) => {
  const outcome = (written) => lastStep(idaStar(graphProblem(edgesOf(written)), { repeats }), 100).outcome;
  expect(outcome("S>A 0, A>B 0, B>S 0, A>G 1").cost).toBe(1);
  expect(outcome("S>S 0, S>A 0, A>B 0, B>S 0")).toEqual({ kind: "exhausted" });
});

describe("with several goals", () => {
  const anyGoals = fc.subarray([..."SDEFG"], { minLength: 1 });
  const aimedAt = (edges, goals) => ({ ...graphProblem(edges), goals, isGoal: (state) => goals.includes(state) });

  test.each(ALGORITHM_NAMES)("%s reaches one of them if it can", (algorithm) => {
    fc.assert(
      fc.property(anyGraph, anyGoals, ({ edges }, goals) => {
        const { outcome } = lastStep(search(algorithm, aimedAt(edges, goals)));
        const cheapest = costsToGoal(edges, goals).S;
        if (cheapest === Infinity) return void expect(outcome.kind).toBe(algorithm === "beam" ? "cutoff" : "exhausted");
        const { state, cost } = walk(edges, outcome.actions);
        expect([goals.includes(state), cost]).toEqual([true, outcome.cost]);
        if (["ucs", "astar", "idastar", "bidirectional-ucs", "rbfs"].includes(algorithm)) expect(cost).toBe(cheapest);
      }),
    );
  });

  test("bidirectional search meets on the way to the nearest", () => {
    fc.assert(
      fc.property(anyGraph, anyGoals, (graph, goals) => {
        const edges = graph.edges.map(([from, to]) => [from, to, 1]);
        const { cost = Infinity } = lastStep(bidirectional(aimedAt(edges, goals))).outcome;
        expect(cost).toBe(costsToGoal(edges, goals).S);
      }),
      { numRuns: 400 },
    );
  });
});

test.each(ALGORITHM_NAMES)("%s takes the same steps when each state is a fresh object", (algorithm) => {
  fc.assert(
    fc.property(anyGraph, (graph) => {
      const boxed = (follow) => (state) => follow(state.name).map((edge) => ({ ...edge, state: { name: edge.state } }));
      const objects = {
        start: { name: "S" },
        goal: { name: "G" },
        isGoal: ({ name }) => name === "G",
        key: ({ name }) => name,
        heuristic: ({ name }) => graph.heuristic(name),
        successors: boxed(graph.successors),
        predecessors: boxed(graph.predecessors),
      };
      const [plain, wrapped] = [graph, objects].map((problem) => record(search(algorithm, problem), 60));
      expect(JSON.stringify(wrapped.data)).toBe(JSON.stringify(plain.data));
    }),
    { numRuns: 30 },
  );
});

test("a packed trace keeps fractional g, h and f, and its summary counts every node", () => {
  const sum = (cells) => cells.reduce((a, b) => a + b, 0);
  fc.assert(
    fc.property(anyGraph, fc.constantFrom(0.001, 0.1, 1, 1234.5), (given, unit) => {
      const graph = {
        ...graphProblem(given.edges.map(([from, to, cost]) => [from, to, cost * unit])),
        heuristic: (state) => given.heuristic(state) * unit,
      };
      const packed = structuredClone(packTrace(record(aStar(graph)), graph));
      const trace = unpackTrace(packed);
      [...aStar(graph)].forEach(({ node: { id, state, g, h, priority }, counts }, i) => {
        expect(trace.node(id)).toMatchObject({ state, g, h, priority });
        expect(packed.summary.estimates[id]).toBe(h);
        const { explored, frontier } = tallyAt(trace, packed.summary, i + 1);
        expect([sum(explored), sum(frontier)]).toEqual([counts.expanded, counts.frontier]);
      });
    }),
  );
});
