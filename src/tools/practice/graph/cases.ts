import type { WeightedGraph } from "../../../problems/graph/rules/graph.ts";
import { graphProblem } from "../../../problems/graph/rules/graph-problem.ts";
import { uniformCost } from "../../../search/best-first.ts";
import { seededRandom } from "../../../search/random.ts";
import type { Case } from "../interview.ts";

type Link = readonly [from: number, to: number, time: number];
export type DelayArgs = readonly [times: readonly Link[], n: number, k: number];
type Plan = readonly [...DelayArgs, about?: string];

/** The nodes are named 1 to n. It has no goal, since the signal must reach them all. */
export const networkFrom = ([times, n, k]: DelayArgs): WeightedGraph => ({
  nodes: Array.from({ length: n }, (_, place) => ({ name: String(place + 1) })),
  edges: times.map(([from, to, cost]) => ({ from: from - 1, to: to - 1, cost, directed: true })),
  start: k - 1,
  goals: [],
});

/** The place of the node that the signal reaches last, or of one that it never does, and the answer. */
export function lastReached(args: DelayArgs): { node: number; time: number } {
  const graph = networkFrom(args);
  const taken = Array.from(uniformCost(graphProblem(graph)), ({ node }) => node);
  const missed = graph.nodes.findIndex(({ name }) => !taken.some(({ state }) => state === name));
  const { state, g } = taken[taken.length - 1];
  return missed < 0 ? { node: Number(state) - 1, time: g } : { node: missed, time: -1 };
}

/** Each link is three digits. */
const links = (text: string): Link[] =>
  text.split(" ").map(([from, to, time]) => [Number(from), Number(to), Number(time)]);

const BY_HAND: readonly Plan[] = [
  [links("123"), 2, 1],
  [links("123"), 2, 2, "a link runs one way"],
  [links("214"), 2, 2, "the signal does not start at node 1"],
  [links("120"), 2, 1, "a link takes no time"],
  [links("122 233"), 3, 1],
  [links("122 135"), 3, 1, "the signal goes down both links at once"],
  [links("121"), 3, 1, "a node has no links at all"],
  [links("121 212"), 2, 1, "a link leads back to the start"],
  [links("139 122 233"), 3, 1, "two links are quicker than one"],
  [links("121 231 315"), 3, 2, "the links form a ring"],
  [links("120 230 310 342"), 4, 1, "a ring takes no time"],
  [links("137 121 232 341"), 4, 1, "a quicker route comes later, and leads on"],
  [links("121 132 248 341"), 4, 1, "the first route found is not the quickest"],
  [links("318 325 341 421 211 154"), 5, 3],
  [links("121 231 451 541"), 5, 1, "an island has links of its own"],
];

/** Each link is listed before the one that leads to it. */
const along = (nodes: readonly number[], time: number): Link[] =>
  nodes
    .slice(1)
    .map((to, place): Link => [nodes[place], to, time])
    .reverse();

const upFromOne = (n: number): number[] => Array.from({ length: n }, (_, place) => place + 1);

const CHAINS: readonly Plan[] = [
  [along([1, 12, 11, ...upFromOne(10).slice(1)], 1), 12, 1, "links go from 1 to 12 and from 11 to 2"],
  [along(upFromOne(100), 100), 100, 1, "the longest chain, listed from its far end"],
];

/** Random links, over a chain through all the nodes unless `whole` is false. */
function seeded(): Plan[] {
  const random = seededRandom(743);
  const upTo = (most: number): number => 1 + Math.floor(random() * most);
  function planOf(n: number, count: number, longest: number, whole = true): Plan {
    const chain: number[] = [];
    for (let node = 1; node <= n; node++) chain.splice(upTo(node) - 1, 0, node);
    const times = new Map<string, Link>();
    function add(from: number, to: number): void {
      if (from !== to && (whole || to !== chain[n - 1])) times.set(`${from} ${to}`, [from, to, upTo(longest)]);
    }
    while (times.size < count) add(upTo(n), upTo(n));
    for (let i = 1; i < n; i++) add(chain[i - 1], chain[i]);
    return [[...times.values()], n, chain[0]];
  }
  return [
    ...[5, 6, 7, 8, 10, 12].map((n) => planOf(n, n, 9)),
    planOf(15, 40, 20, false),
    ...[20, 30, 50, 70].map((n) => planOf(n, 4 * n, 100)),
    planOf(100, 600, 100, false),
    planOf(100, 3000, 100),
  ];
}

export const delayCases = (): Case<DelayArgs>[] =>
  [...BY_HAND, ...seeded(), ...CHAINS].map(([times, n, k, about]) => ({
    args: [times, n, k],
    expected: lastReached([times, n, k]).time,
    about,
  }));
