import fc from "fast-check";
import { expect, test } from "vitest";
import { stateRoles } from "../../src/figures/map/state-roles.ts";
import domain from "../../src/problems/graph/domain.ts";
import { networkOf } from "../../src/problems/graph/rules/network.ts";
import { searchOf } from "../../src/scene/spec.ts";
import { packTrace, unpackTrace } from "../../src/trace/packed-trace.ts";
import { record } from "../../src/trace/recorder.ts";
import { anyGraph, distances, graphOf, spec } from "../problems/graph/check/support.ts";

/** For each step, each state's role and g by its name. */
function shown(graph, chosen) {
  const rules = spec(chosen);
  const trace = unpackTrace(packTrace(record(searchOf(domain, graph, rules), 500), domain.problem(graph, rules)));
  const name = (key) => graph.nodes[networkOf(graph).byKey[key]].name;
  return Array.from({ length: trace.length + 1 }, (_, t) => {
    const { roles, nodeOf } = stateRoles(trace, t);
    return Object.fromEntries([...nodeOf].map(([key, id]) => [name(key), [roles.get(key), trace.data.nodes.g[id]]]));
  });
}

test("uniform-cost search shows a state at its true distance from the step that takes it, whatever copies wait", () => {
  fc.assert(
    fc.property(anyGraph, fc.constantFrom("reached", "explored"), (graph, repeats) => {
      const { fromStart } = distances(graph);
      const taken = new Set(["S"]);
      for (const states of shown(graph, { algorithm: "ucs", repeats, goalTest: "take" })) {
        graph.nodes.forEach(({ name }, node) => {
          if (states[name]?.[0] === "current") taken.add(name);
          if (taken.has(name)) expect(states[name][1]).toBe(fromStart[node]);
        });
      }
    }),
  );
});

test("a dearer copy that waits does not hide the cheaper one", () => {
  const steps = shown(graphOf("S A 1, S B 2, S C 3, A C 9, C G 1"), { algorithm: "ucs", repeats: "explored" });
  expect(steps[2].C).toEqual(["frontier", 3]);
});

test("a search that goes on from a dearer copy shows that copy's cost", () => {
  const graph = graphOf("S A 1, S B 5, B A 5, A C 1, S G 1");
  const steps = shown(graph, { algorithm: "dfs", repeats: "path", stack: "first" });
  expect(steps.filter(({ A }) => A?.[0] === "current").map(({ A }) => A[1])).toEqual([1, 10]);
  expect(steps.filter(({ C }) => C?.[0] === "current").map(({ C }) => C[1])).toEqual([2, 11]);
});

test("recursive best-first shows a backed-up node as waiting, and a forgotten one as neither waiting nor explored", () => {
  // With h = 0, A backs up 10 and B is taken. C is expanded under B, and both are left for D.
  const graph = graphOf("S A 1, S B 2, S D 5, A G 9, B C 1, C G 20, D G 1");
  const steps = shown(graph, { algorithm: "rbfs", repeats: "path" });
  const afterD = steps.find(({ D }) => D?.[0] === "current");
  expect([afterD.S[0], afterD.A[0], afterD.B[0], afterD.C[0]]).toEqual(["explored", "frontier", "frontier", "ghost"]);
});
