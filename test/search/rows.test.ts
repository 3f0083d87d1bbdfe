import fc from "fast-check";
import { expect, test } from "vitest";
import { aStar } from "../../src/search/best-first.ts";
import { breadthFirst, depthFirst } from "../../src/search/graph-search.ts";
import { idaStar, iterativeDeepening } from "../../src/search/iterative.ts";
import { KeyTable } from "../../src/search/key-table.ts";
import { successorsBy } from "../../src/search/successors.ts";
import { engineOf } from "../../src/search/view.ts";
import { packTrace, unpackTrace } from "../../src/trace/packed-trace.ts";
import { record } from "../../src/trace/recorder.ts";

/** An endless binary tree, in which no two actions have the same name. */
const tree = {
  start: 1,
  isGoal: (n) => n === 2 ** 14 - 1,
  key: (n) => n,
  successors: (n) => [2 * n, 2 * n + 1].map((state) => ({ state, action: `to ${state}`, cost: 1 })),
};

test.each([idaStar, iterativeDeepening])("%o keeps only its path unless it is recorded", (search) => {
  const { run, advance } = engineOf(search(tree, { repeats: "path" }));
  while (!run.outcome) advance();
  const { states, steps, children, actions, rounds } = run.rows;
  expect(run.generated).toBeGreaterThan(30_000);
  expect(Math.max(states.length, steps.length, children.length, rounds.length)).toBeLessThan(40);
  expect(actions.names.length).toBeLessThan(1200);
  expect(run.outcome).toEqual(record(search(tree, { repeats: "path" })).outcome);
  expect(run.outcome.actions).toEqual(Array.from({ length: 13 }, (_, i) => `to ${2 ** (i + 2) - 1}`));
});

test.each([breadthFirst, depthFirst, aStar])("%o turns away just the states on a long path", (search) => {
  const anyShortcuts = fc.array(fc.tuple(fc.nat(199), fc.nat(199)), { maxLength: 4 });
  fc.assert(
    fc.property(anyShortcuts, (shortcuts) => {
      const ends = (n) => [(n + 1) % 200, (n + 199) % 200, ...shortcuts.filter(([at]) => at === n).map(([, to]) => to)];
      const successors = (n) => ends(n).map((state) => ({ state, action: "", cost: 1 }));
      let steps = 0;
      for (const { node, children } of search({ ...tree, successors }, { repeats: "path" })) {
        for (const { state, rival } of children) {
          let above = node;
          while (above && above.state !== state) above = above.parent;
          if (rival !== above) expect.fail(`Node ${node.id} has the wrong rival for ${state}.`);
        }
        if (++steps === 1500) break;
      }
      expect(steps).toBeGreaterThanOrEqual(399);
    }),
    { numRuns: 15 },
  );
});

test("a table of keys agrees with a Map, whatever the keys and the limit", () => {
  const anyKey = fc.oneof(fc.nat(50), fc.nat(3000), fc.constantFrom(-1, 0.5, "7", 2 ** 32, 100_000));
  const anyLimit = fc.constantFrom(undefined, 10, 3001, 100_001);
  fc.assert(
    fc.property(fc.array(anyKey, { maxLength: 300, size: "max" }), anyLimit, (keys, limit) => {
      const [table, map] = [new KeyTable(limit), new Map()];
      keys.forEach((key, node) => {
        expect(table.get(key)).toBe(map.get(key) ?? -1);
        table.set(key, node);
        map.set(key, node);
      });
    }),
  );
});

test("thousands of actions keep their names and costs, and are packed once each", () => {
  const edgesOf = (n) => [1, 2].map((by) => ({ state: n + by, action: `to ${n + by}`, cost: n + by }));
  const ladder = { ...tree, isGoal: (n) => n === 6000, successors: edgesOf };
  const trace = record(breadthFirst(ladder));
  const packed = unpackTrace(packTrace(trace, ladder));
  expect(packed.data.actions.length).toBeLessThan(6010);
  for (const each of [trace, packed]) {
    for (let t = 1; t < each.length; t += 7) {
      const { taken, children } = each.step(t);
      const { state, g, action } = each.node(taken);
      expect(action).toBe(t > 1 ? `to ${state}` : "");
      expect(children).toMatchObject(edgesOf(state).map(({ action, cost }) => ({ action, g: g + cost })));
    }
  }
});

test("a copy of a problem with other successors is searched by those", () => {
  const counting = { ...tree, isGoal: (n) => n === 4, successors: successorsBy((n, sink) => sink.add(n + 1, "+", 1)) };
  expect(counting.successors(1)).toEqual([{ state: 2, action: "+", cost: 1 }]);
  expect(record(breadthFirst(counting)).outcome.cost).toBe(3);
  expect(record(breadthFirst({ ...counting, successors: tree.successors })).outcome.cost).toBe(2);
});

test("a search that is under way cannot be recorded", () => {
  const [stepped, recorded] = [breadthFirst(tree), breadthFirst(tree)];
  stepped.next();
  record(recorded, 10);
  for (const search of [stepped, recorded]) expect(() => record(search)).toThrow("already under way");
});
