// Times `tilepath solve --problem graph` as a whole process, on seeded edge lists. Run `npm run build:package` first.
import { spawnSync } from "node:child_process";
import { factsOf } from "../../src/problems/graph/rules/facts.ts";
import type { WeightedGraph } from "../../src/problems/graph/rules/graph.ts";
import { graphProblem } from "../../src/problems/graph/rules/graph-problem.ts";
import { runToEnd } from "../../src/search/answer.ts";
import { aStar } from "../../src/search/best-first.ts";
import { breadthFirst } from "../../src/search/graph-search.ts";
import { depthLimited } from "../../src/search/iterative.ts";
import { seededRandom } from "../../src/search/random.ts";
import type { Search } from "../../src/search/step.ts";
import { figure, median, printTable, timed } from "../measure.ts";

type Edge = readonly [from: number, to: number, cost: number];

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
/** Three letters, so that a million edges fit the limit of 10 MB. */
const nameOf = (node: number): string =>
  [1, 52, 52 * 52].map((place) => LETTERS[Math.floor(node / place) % 52]).join("");

// Extra certificates slow every start of Node, whatever it runs.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
const REPORT_USAGE = `data:text/javascript,process.on("exit",()=>console.log(JSON.stringify(process.resourceUsage())))`;

function bellmanFord(edges: readonly Edge[], nodes: number): number[] {
  const costs = Array.from({ length: nodes }, (_, node) => (node === 0 ? 0 : Infinity));
  for (let changed = true; changed; ) {
    changed = false;
    for (const [a, b, cost] of edges) {
      if (!(Math.abs(costs[a] - costs[b]) > cost)) continue;
      costs[costs[a] < costs[b] ? b : a] = Math.min(costs[a], costs[b]) + cost;
      changed = true;
    }
  }
  return costs;
}

function measure(count: number): string[] {
  const [random, nodes] = [seededRandom(count), count / 10];
  const below = (most: number): number => Math.floor(random() * most);
  const edges = Array.from({ length: count }, (): Edge => [below(nodes), below(nodes), 1 + below(9)]);
  const input = edges.map(([from, to, cost]) => `${nameOf(from)} ${nameOf(to)} ${cost}\n`).join("");
  // The farthest node is the goal, so that nearly the whole graph is searched.
  const costs = bellmanFord(edges, nodes);
  const goal = costs.reduce((best, cost, node) => (cost > costs[best] && cost < Infinity ? node : best), 0);
  const args = ["lib/cli/main.js", "solve", "--problem", "graph", "--from", nameOf(0), "--to", nameOf(goal)];
  const runs = Array.from({ length: 3 }, () => {
    const started = performance.now();
    const { stdout } = spawnSync(process.execPath, ["--import", REPORT_USAGE, ...args], {
      input,
      env,
      encoding: "utf8",
    });
    const [cost, usage] = stdout.split("\n");
    if (Number(cost) !== costs[goal]) throw new Error(`${count} edges gave ${cost}, against ${costs[goal]}.`);
    const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(usage);
    return [(performance.now() - started) / 1000, (userCPUTime + systemCPUTime) / 1e6, maxRSS / 1024];
  });
  const [wall, processor, memory] = [0, 1, 2].map((column) => median(runs.map((each) => each[column])));
  return [figure(count), `${figure(wall, 2)} s`, `${figure(processor, 2)} s`, `${figure(memory)} MB`];
}

/** Each node but the first is joined to the one that `parentOf` gives, which it estimates exactly. */
const tree = (size: number, parentOf: (node: number) => number, start: number, goals: number[]): WeightedGraph => ({
  nodes: Array.from({ length: size }, (_, node) => ({ name: nameOf(node), estimate: Number(node === 0) })),
  edges: Array.from({ length: size - 1 }, (_, i) => ({ from: parentOf(i + 1), to: i + 1, cost: 1, directed: false })),
  start,
  goals,
});
const chain = (size: number, start: number): WeightedGraph => tree(size, (node) => node - 1, start, [size - 1]);

function finds(search: Search<string>, cost: number): boolean {
  const { outcome } = runToEnd(search, Infinity);
  return outcome.kind === "found" && outcome.cost === cost;
}

/** Jobs that are easily made quadratic. Each says whether its answer was right. */
const LINEAR: Record<string, (size: number) => boolean> = {
  "dls along a chain, repeats=path": (size) =>
    finds(depthLimited(graphProblem(chain(size, 0)), size, { repeats: "path" }), size - 1),
  "bfs from the middle of a chain, repeats=path": (size) =>
    finds(breadthFirst(graphProblem(chain(size, size / 2)), { repeats: "path" }), size / 2 - 1),
  "astar and its guarantee, goal-test=generate, every leaf of a star a goal"(size) {
    const star = tree(size, () => 0, 0, [...Array(size).keys()].slice(1));
    return finds(aStar(graphProblem(star), { goalTest: "generate" }), 1) && factsOf(star).given.exactBesideGoal;
  },
};
const SIZES = [25_000, 50_000, 100_000];

export async function run(): Promise<void> {
  printTable(["Edges", "Whole process", "Processor time", "Peak memory"], [100_000, 1_000_000].map(measure));
  const rows: string[][] = [];
  for (const [name, job] of Object.entries(LINEAR)) {
    job(SIZES[0]);
    const times: string[] = [];
    for (const size of SIZES) {
      const { cpuMs, result } = await timed(() => job(size));
      if (!result) throw new Error(`${name} is wrong for ${size} nodes.`);
      times.push(`${figure(cpuMs)} ms`);
    }
    rows.push([name, ...times]);
  }
  console.log();
  printTable(["Processor time", ...SIZES.map((size) => `${figure(size)} nodes`)], rows);
}
