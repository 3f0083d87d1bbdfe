import type { Key, Successor } from "../../../search/problem.ts";
import { wholeNumber } from "../../watch/decode.ts";
import type { Value, WatchCase, WatchProblem } from "../../watch/types.ts";

/** Nodes are named 1 to n, so a node's key, which is its place among the names, is one less. */
const nodeName = (state: Key): string => `node ${Number(state) + 1}`;

function watchCase(args: readonly Value[]): WatchCase {
  const [times, nodes, source] = args as [[number, number, number][], number, number];
  const edges = Array.from({ length: nodes }, (): Successor<Key>[] => []);
  for (const [from, to, cost] of times.toSorted((a, b) => a[2] - b[2])) {
    if (edges[from - 1].some(({ state }) => state === to - 1)) continue;
    edges[from - 1].push({ state: to - 1, action: `the edge to ${nodeName(to - 1)}`, cost });
  }
  return {
    args,
    start: source - 1,
    goal: null,
    reversible: false,
    size: nodes,
    moves: (state) => edges[state as number],
    closed: () => null,
    whyNot: (from, to) =>
      edges[to as number].some(({ state }) => state === from)
        ? `the edge goes from ${nodeName(to)} to ${nodeName(from)}, and not back`
        : `no edge goes from ${nodeName(from)} to ${nodeName(to)}`,
    decoders: {
      // The keys of a JavaScript object are strings.
      "from 1": (value) =>
        /^[1-9]\d*$/.test(JSON.stringify(value).replaceAll('"', "")) ? wholeNumber(Number(value) - 1, nodes) : null,
      "from 0": (value) => wholeNumber(value, nodes),
    },
    answer: (cost) => cost ?? -1,
    nouns: { state: "node", move: "edge" },
    unitCosts: false,
    name: nodeName,
  };
}

// No cost is a node's number, and the first route to nodes 1, 6 and 7 is not the cheapest.
const TIMES = "3 1 40, 3 5 10, 3 8 22, 5 1 11, 5 7 50, 1 6 45, 1 2 13, 2 6 12, 8 7 14, 7 4 17, 6 4 19, 4 3 15, 2 5 16";

const networkDelayTime: WatchProblem = {
  watchCase,
  probe: [TIMES.split(", ").map((edge) => edge.split(" ").map(Number)), 8, 3],
};

export default networkDelayTime;
