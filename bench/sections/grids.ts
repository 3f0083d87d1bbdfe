// A* and jump point search, recording their whole traces, against the npm package pathfinding, which records nothing.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { readGrid } from "../../src/problems/grid/reader/read-grid.ts";
import { readScenarios } from "../../src/problems/grid/reader/scenarios.ts";
import { type Grid, gridOf, isWall, pointOf, WALL } from "../../src/problems/grid/rules/grid.ts";
import { gridProblem } from "../../src/problems/grid/rules/grid-problem.ts";
import { aStar, jumpPoint } from "../../src/search/best-first.ts";
import { type Random, seededRandom } from "../../src/search/random.ts";
import { record } from "../../src/trace/recorder.ts";
import { figure, mean, printTable, type Timing, timed } from "../measure.ts";
import type { BenchOptions } from "../options.ts";

const PF = createRequire(import.meta.url)("pathfinding");
const THEIR_RULES = { diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles, heuristic: PF.Heuristic.octile };
const PAIRS = [
  { name: "A*", ours: aStar, theirs: () => new PF.AStarFinder(THEIR_RULES) },
  { name: "Jump point search", ours: jumpPoint, theirs: () => PF.JumpPointFinder(THEIR_RULES) },
];

/** The two sides take turns of this many scenarios, so that each pays for little of the other's garbage. */
const TURN = 10;
const [ROOMS, ROOM] = [16, 32];
const SEEDED_SCENARIOS = 40;
/** Scenarios are grouped by the cost of their paths, since a short search spends its time on setting up. */
const BANDS = [
  { label: "under 20", least: 0, most: 20 },
  { label: "20 to 200", least: 20, most: 200 },
  { label: "200 or more", least: 200, most: Infinity },
];

interface Case {
  readonly grid: Grid;
  readonly published?: number;
}

interface Result {
  readonly cost: number;
  readonly steps?: number;
}

interface Finder {
  findPath(...endsAndGrid: unknown[]): number[][];
}

/** A maze of wide corridors, cut by a depth-first walk through square rooms. */
function seededMaze(random: Random): Grid {
  const side = ROOMS * ROOM;
  const costs = Array.from({ length: side * side }, (_, cell) =>
    (cell % side) % ROOM && Math.floor(cell / side) % ROOM ? 1 : WALL,
  );
  const visited = new Set<number>();
  function visit(x: number, y: number): void {
    visited.add(y * ROOMS + x);
    const around = [-1, 1].flatMap((by) => [
      [x + by, y],
      [x, y + by],
    ]);
    while (around.length > 0) {
      const [[toX, toY]] = around.splice(Math.floor(random() * around.length), 1);
      if (Math.min(toX, toY) < 0 || Math.max(toX, toY) >= ROOMS || visited.has(toY * ROOMS + toX)) continue;
      const corner = Math.max(y, toY) * ROOM * side + Math.max(x, toX) * ROOM;
      for (let i = 1; i < ROOM; i++) costs[corner + i * (toY === y ? side : 1)] = 1;
      visit(toX, toY);
    }
  }
  visit(0, 0);
  return gridOf(side, costs, { neighbours: 8 });
}

function casesOf(map: string | undefined): Case[] {
  if (map) {
    const grid = readGrid(readFileSync(map, "utf8"));
    const scenarios = readScenarios(readFileSync(`${map}.scen`, "utf8"), grid);
    return scenarios.map(({ start, goal, published }) => ({ grid: { ...grid, start, goal }, published }));
  }
  const random = seededRandom(1);
  const maze = seededMaze(random);
  function anyOpen(): number {
    const cell = Math.floor(random() * maze.cells.length);
    return isWall(maze, cell) ? anyOpen() : cell;
  }
  function near(start: number, reach: number): number {
    const [across, down] = [random(), random()].map((share) => Math.round((2 * share - 1) * reach));
    const cell = start + down * maze.width + across;
    return cell >= 0 && cell < maze.cells.length && !isWall(maze, cell) ? cell : near(start, reach);
  }
  return Array.from({ length: SEEDED_SCENARIOS }, (_, i) => {
    const start = anyOpen();
    return { grid: { ...maze, start, goal: i % 2 ? anyOpen() : near(start, i % 4 ? 40 : 10) } };
  });
}

function traced(search: typeof aStar, grid: Grid): Result {
  const { outcome, length } = record(search(gridProblem(grid)));
  return { cost: outcome?.kind === "found" ? outcome.cost : -1, steps: length };
}

/** Their search marks its grid, so each needs a copy, which is not timed. */
async function timeTheirs(finder: Finder, grid: Grid, matrix: number[][]): Promise<Timing<Result>> {
  const given = [...pointOf(grid, grid.start), ...pointOf(grid, grid.goal), new PF.Grid(matrix)];
  const timing = await timed(() => finder.findPath(...given));
  return { ...timing, result: { cost: PF.Util.pathLength(timing.result) } };
}

export async function run({ map }: BenchOptions): Promise<void> {
  const cases = casesOf(map);
  const { width, height } = cases[0].grid;
  const matrix = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => Number(isWall(cases[0].grid, y * width + x))),
  );
  const rows: string[][] = [];
  for (const { name, ours, theirs } of PAIRS) {
    const [own, other]: Timing<Result>[][] = [[], []];
    // Both are compiled before either is timed.
    for (const { grid } of cases.slice(-3)) {
      await timeTheirs(theirs(), grid, matrix);
      traced(ours, grid);
    }
    for (let first = 0; first < cases.length; first += TURN) {
      const turn = cases.slice(first, first + TURN).map(({ grid }) => grid);
      for (const grid of turn) other.push(await timeTheirs(theirs(), grid, matrix));
      for (const grid of turn) own.push(await timed(() => traced(ours, grid)));
    }
    cases.forEach(({ published }, i) => {
      const [cost, peer] = [own[i].result.cost, other[i].result.cost];
      if ([peer, published ?? cost].every((length) => Math.abs(length - cost) < 0.001)) return;
      throw new Error(`${name} gave ${cost} for scenario ${i + 1}, against ${peer} and the published ${published}.`);
    });
    for (const { label, least, most } of BANDS) {
      const within = (side: Timing<Result>[]): Timing<Result>[] =>
        side.filter((_, i) => own[i].result.cost >= least && own[i].result.cost < most);
      const both = (clock: "ms" | "cpuMs"): string[] => {
        const [mine, peer] = [own, other].map((side) => mean(within(side).map((timing) => timing[clock])));
        return [`${figure(mine, 2)} ms`, `${figure(peer, 2)} ms`, figure(mine / peer, 2)];
      };
      const steps = within(own).map(({ result }) => result.steps ?? 0);
      if (steps.length === 0) continue;
      rows.push([`${name}, cost ${label}`, figure(steps.length), figure(mean(steps)), ...both("ms"), ...both("cpuMs")]);
    }
  }
  const sides = ["pathfinding 0.4.18", "Ours ÷ theirs"];
  printTable(["Mean of", "Scenarios", "Steps", "Ours, traced", ...sides, "Ours, processor", ...sides], rows);
}
