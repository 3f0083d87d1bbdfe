import fc from "fast-check";
import { expect, test } from "vitest";
import { explain } from "../../../../src/problems/graph/check/explain.ts";
import domain from "../../../../src/problems/graph/domain.ts";
import { doubtOf, searchOf } from "../../../../src/scene/spec.ts";
import { record } from "../../../../src/trace/recorder.ts";
import { anyGraph, anySpec, arcsOf, distances, graphOf, spec } from "./support.ts";

const SHORTCUT = graphOf("S G 10, S A 1, A G 1");
const INCONSISTENT = graphOf("S A 2, S B 1, A C 1, B C 4, C G 6", { A: 7 });
const TOO_HIGH = graphOf("S A 1, S G 5, A G 3", { A: 6 });
const EXACT = graphOf("S A 1, S G 5, A G 3", { A: 3 });

test.each([
  [SHORTCUT, { algorithm: "bfs" }, "edges", "returns 10, by S → G. It counts edges, not costs: its path has 1 edge"],
  [SHORTCUT, { algorithm: "ucs", goalTest: "generate" }, "early", "before the cheaper route by A had its turn"],
  [SHORTCUT, { algorithm: "ucs", repeats: "first" }, "dropped", "A cheaper route to G (2, not 10) was dropped"],
  [SHORTCUT, { algorithm: "dfs", stack: "last" }, "depth-first", "It goes wrong at S → G"],
  [SHORTCUT, { algorithm: "dls", limit: 1 }, "limit", "The depth limit is 1, and the cheapest path needs 2 edges"],
  [graphOf("S A 1, S B 2, B G 1"), { algorithm: "beam", width: 1 }, "width", "runs dry. At step 1 it threw away B"],
  [SHORTCUT, { algorithm: "dls", limit: 0 }, "limit", "finds no path"],
  [
    INCONSISTENT,
    { repeats: "explored" },
    "inconsistent",
    "A → C is inconsistent: h falls from 7 to 0 over a cost of 1",
  ],
  [TOO_HIGH, {}, "estimate", "The estimate at A is too high: h = 6, but the true cost is 3. So A waited at f = 7"],
  [TOO_HIGH, { algorithm: "idastar" }, "estimate", "the bound reached 5"],
  [EXACT, { algorithm: "weighted-astar" }, "weight", "2 × 3 is over the true cost of 3"],
  [EXACT, { algorithm: "greedy" }, "greedy", "ignores the cost so far"],
  [INCONSISTENT, {}, undefined, "A* finds it."],
])("known mistake %#", (graph, chosen, cause, words) => {
  const told = explain(graph, spec(chosen));
  expect(told.cause).toBe(cause);
  expect(told.sentence).toContain(words);
});

test("a tie in decimals is no miss, and the search's own path is the one given", () => {
  const told = explain(graphOf("S A 0.1, A B 0.2, S C 0.15, C B 0.15, B G 1"), spec({ algorithm: "ucs" }));
  expect(told).toMatchObject({ cheapest: 1.3, path: [..."SABG"], missed: false });
});

test("a search that never ends is not waited for, and not judged", () => {
  const told = explain(graphOf("S A 1, A S 1, S G 1"), spec({ algorithm: "dfs", repeats: "none" }));
  expect(told).toMatchObject({ cheapest: 1, missed: false, sentence: expect.stringContaining("still going") });
});

test("every miss gets a cause, and every cause is true of the graph and the run", () => {
  const met = new Set();
  const check = (lone, chosen, otherStarts = undefined) => {
    const graph = { ...lone, otherStarts };
    const { fromStart, toGoal } = distances(graph);
    const { outcome } = record(searchOf(domain, graph, chosen), 300);
    fc.pre(outcome.kind !== "budget");
    const { cheapest, missed, cause, marks } = explain(graph, chosen);
    const least = Math.min(...[0, ...(otherStarts ?? [])].map((start) => toGoal[start]));
    expect(cheapest ?? Infinity).toBe(least);
    expect(missed).toBe((outcome.cost ?? Infinity) > least);
    expect(cause !== undefined).toBe(missed);
    if (!missed) return;
    met.add(cause);
    expect(doubtOf(domain, graph, chosen)).not.toBeNull();
    const faulty = (marked) => Number(Object.keys(marked).find((key) => marked[key].tone === "fault"));
    const [node, h] = [faulty(marks.nodes), (at) => graph.nodes[at].estimate ?? 0];
    const arcs = arcsOf(graph).filter(({ edge }) => edge === faulty(marks.edges));
    const cheapestArcs = arcs.filter(({ from, to, cost }) => fromStart[from] + cost + toGoal[to] === cheapest);
    const onCheapest = fromStart[node] + toGoal[node] === cheapest;
    const fromOne = distances({ ...lone, start: [0, ...(otherStarts ?? [])][outcome.from ?? 0] }).fromStart;
    const neverReopens = ["explored", "copies"].includes(chosen.repeats);
    const falls = (weight) => neverReopens && cheapestArcs.some((a) => weight * (h(a.from) - h(a.to)) > a.cost);
    const turnsWrong =
      toGoal[node] > cheapest || arcs.some(({ from, to, cost }) => fromOne[from] + cost + toGoal[to] > cheapest);
    const proofs = {
      estimate: onCheapest && h(node) > toGoal[node],
      inconsistent: onCheapest && falls(1),
      weight: chosen.algorithm === "weighted-astar" && onCheapest && (2 * h(node) > toGoal[node] || falls(2)),
      early: chosen.goalTest === "generate" && graph.goals.includes(node),
      dropped: chosen.repeats === "first" && cheapestArcs.length > 0,
      limit: chosen.algorithm === "dls" && cheapestArcs.length > 0,
      width: chosen.algorithm === "beam" && onCheapest,
      edges: ["bfs", "iddfs", "bidirectional"].includes(chosen.algorithm) && turnsWrong,
      greedy: chosen.algorithm === "greedy" && turnsWrong,
      "depth-first": ["dfs", "dls"].includes(chosen.algorithm) && turnsWrong,
    };
    expect(proofs[cause], cause).toBe(true);
  };
  const examples = [[INCONSISTENT, spec({ repeats: "copies" }), undefined]];
  fc.assert(fc.property(anyGraph, anySpec, fc.constantFrom(undefined, undefined, [2], [3, 5]), check), {
    numRuns: 3000,
    examples,
  });
  expect(met.size).toBe(10);
});
