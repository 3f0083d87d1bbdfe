import fc from "fast-check";
import { expect, test } from "vitest";
import tiles from "../../src/problems/tiles/domain.ts";
import { unpackBoard } from "../../src/problems/tiles/rules/packing.ts";
import { puzzleProblem } from "../../src/problems/tiles/rules/puzzle-problem.ts";
import { readSpec, searchBoard } from "../../src/problems/tiles/search-spec.ts";
import { ALGORITHM_NAMES, ALGORITHMS } from "../../src/search/algorithms.ts";
import { TIES } from "../../src/search/conventions.ts";
import { packTrace, unpackTrace } from "../../src/trace/packed-trace.ts";
import { record } from "../../src/trace/recorder.ts";
import { anyGraph } from "../support/graphs.ts";
import { isOneLoop, naiveSearch } from "../support/naive-search.ts";
import { board, play, slide, text } from "../support/oracle.ts";
import { PLAIN_HEURISTICS } from "../support/oracle-heuristics.ts";
import { anyBoard, anyLimit, anySpec } from "../support/searches.ts";

function plainPuzzle(start, goal, { order, heuristic }) {
  const edges = (label) => (state) =>
    [...order].flatMap((move) => {
      const next = slide(board(state), move);
      return next ? [{ state: text(next), action: label(move), cost: 1 }] : [];
    });
  return {
    start: text(start),
    goal: text(goal),
    successors: edges((move) => move),
    predecessors: edges((move) => "DURL"["UDLR".indexOf(move)]),
    heuristic: (state) => PLAIN_HEURISTICS[heuristic](board(state), goal),
  };
}

/** Comparing as text first is far quicker than `toEqual`, which is kept for its report. */
function expectSame(actual, expected, where) {
  if (JSON.stringify(actual) !== JSON.stringify(expected)) expect(actual, where).toEqual(expected);
}

function expectTraceToMatch(trace, { nodes, snapshots }, name = (state) => state) {
  expect([trace.length, trace.size]).toEqual([snapshots.length - 1, nodes.length]);
  const recorded = nodes.map(({ id }) => ({ ...trace.node(id), state: name(trace.state(id)) }));
  expect(recorded.map(({ priority, ...node }) => node)).toEqual(nodes);
  const forwards = [...snapshots.keys()];
  for (const t of [...forwards, ...forwards.toReversed()]) {
    const { state, statuses } = snapshots[t];
    expectSame(trace.at(t), state, `step ${t}`);
    expectSame(
      nodes.map(({ id }) => trace.status(id, t)),
      nodes.map(({ id }) => statuses[id] ?? "future"),
      `step ${t}`,
    );
    for (const limit of [0, 1, 5, 128, 129]) {
      expectSame(trace.frontier(t, limit), state.frontier.slice(0, limit), `the first ${limit} at step ${t}`);
    }
  }
}

function checkPuzzle(start, goal, spec, budget) {
  const naive = naiveSearch(plainPuzzle(start, goal, spec), spec, budget);
  const trace = record(searchBoard(start, goal, spec), budget);
  expectTraceToMatch(trace, naive, (packed) => text(unpackBoard(start, packed)));
  return trace;
}

test.each(TIES)("under %s ties, a packed trace lists the frontier in the order that it leaves", (ties) => {
  const [start, goal] = [board("8 1 3/4 0 2/7 6 5"), board("1 2 3/4 5 6/7 8 0")];
  const trace = checkPuzzle(start, goal, readSpec({ ties }), 80);
  const unpacked = unpackTrace(packTrace(trace, puzzleProblem(start)));
  for (let t = 0; t <= trace.length; t++) expect(unpacked.frontier(t)).toEqual(trace.frontier(t));
});

const anyWalk = fc.array(fc.constantFrom(..."UDLR"), { maxLength: 30, size: "max" });
const anyPuzzle = fc.oneof(
  fc.tuple(anyBoard(2, 2), anyBoard(2, 2)),
  fc.tuple(anyBoard(2, 3), anyBoard(2, 3)),
  fc
    .tuple(anyBoard(3, 3), anyWalk)
    .map(([goal, moves]) => [moves.reduce((at, move) => slide(at, move) ?? at, goal), goal]),
);

test.each(tiles.algorithms.filter(isOneLoop))(
  "%s on a puzzle matches naive snapshots at every step, forwards and backwards",
  (algorithm) => {
    fc.assert(
      fc.property(anyPuzzle, anySpec, ([start, goal], spec) => {
        checkPuzzle(start, goal, { ...spec, algorithm }, 90);
      }),
      { numRuns: 50 },
    );
  },
);

test.each(ALGORITHM_NAMES.filter(isOneLoop))("%s on a weighted graph matches them too", (algorithm) => {
  fc.assert(
    fc.property(anyGraph, anySpec, anyLimit, fc.boolean(), (graph, given, limit, keepsCheaper) => {
      const spec = { ...given, algorithm, limit, ...(keepsCheaper && { repeats: "reached" }) };
      expectTraceToMatch(record(ALGORITHMS[algorithm].search(graph, spec), 50), naiveSearch(graph, spec, 50));
    }),
    { numRuns: 150 },
  );
});

test.each([{ algorithm: "bfs" }, { algorithm: "weighted-astar", weight: 1.5, ties: "key" }])(
  "%j still matches when its frontier runs to hundreds",
  (spec) => {
    const trace = checkPuzzle(board("8 6 7/2 5 4/3 0 1"), board("1 2 3/4 5 6/7 8 0"), readSpec(spec), 600);
    expect(trace.counts(trace.length).frontier).toBeGreaterThan(200);
  },
);

test("an iterative search has a round for each bound, opened by the last step of the one before", () => {
  const start = board("2 1 3/5 4 0");
  const trace = record(searchBoard(start, "blank-last", readSpec({ algorithm: "idastar" })));
  const steps = [...Array(trace.length + 1).keys()];
  const restarts = steps.filter((t) => trace.restart(t));
  expect([trace.round(0), ...restarts.map((t) => trace.restart(t))].map(({ bound }) => bound)).toEqual([
    4, 6, 8, 10, 12, 14,
  ]);
  for (const t of restarts) {
    expect(trace.frontier(t)).toEqual([trace.restart(t).root]);
    expect(trace.round(t + 1)).toEqual(trace.restart(t));
  }
  expect(text(play(start, trace.outcome.actions))).toBe("1 2 3/4 5 0");
});

test.each([-1, 1.5, 46, Number.NaN])("there is no step %d in a trace of 45", (t) => {
  expect(() => record(searchBoard(board("2 1 3/5 4 0"), "blank-last", readSpec())).at(t)).toThrow("steps 0 to 45");
});
