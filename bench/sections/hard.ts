// The hardest 15-puzzles on every core. A baseline, if one is given, runs each board after it on one thread.
import { createNodeSolver } from "../../src/cli/tiles/solving/node-solver.ts";
import { readBoard } from "../../src/problems/tiles/reader/read-boards.ts";
import { goalBoard } from "../../src/problems/tiles/rules/goals.ts";
import { checkShortest, figure, median, printTable, timed } from "../measure.ts";
import { type BenchOptions, loadBaseline, readCases } from "../options.ts";
import { loadTables } from "./tables.ts";

/** One of the 17 boards that need 80 moves to reach the blank-last goal (Korf and Schultze, 2005). */
const EIGHTY_MOVES = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";

export async function run(options: BenchOptions): Promise<void> {
  const cases = options.boards ? readCases(options.boards) : [{ board: readBoard(EIGHTY_MOVES), optimal: 80 }];
  const goal = options.boards ? options.goal : "blank-last";
  const baseline = await loadBaseline({ ...options, goal });
  await loadTables(goalBoard(cases[0].board, goal));
  const solver = createNodeSolver();
  const seconds = (ms: number): string => `${figure(ms / 1000, 1)} s`;
  const times: number[] = [];
  printTable(["Board", "Moves", "Nodes", "Time", "Processor time", "Baseline"], []);
  for (const [i, { board, optimal }] of cases.entries()) {
    const { ms, cpuMs, result } = await timed(() => solver.solve(board, { goal, timeLimit: Infinity }));
    const other = baseline && (await timed(() => baseline(board)));
    checkShortest(board, goal, result, optimal, other?.result);
    times.push(ms);
    const cells = [
      i + 1,
      result.length,
      figure(result.generated),
      seconds(ms),
      seconds(cpuMs),
      other ? seconds(other.ms) : "",
    ];
    console.log(`| ${cells.join(" | ")} |`);
  }
  solver.close();
  console.log(`\nAll proved. The median is ${seconds(median(times))}, and the longest ${seconds(Math.max(...times))}.`);
}
