// The length of routes by hand, beside the shortest where that can be proved.
import { answerByHand } from "../../src/cli/tiles/by-hand.ts";
import { goalBoard } from "../../src/problems/tiles/rules/goals.ts";
import { solve } from "../../src/problems/tiles/solver/solve.ts";
import { checkReplay, checkShortest, figure, mean, median, printTable, timed } from "../measure.ts";
import { seededBoards } from "../options.ts";

export async function run(): Promise<void> {
  const rows = [];
  for (const side of [3, 4, 5, 10]) {
    const [lengths, shortest, times]: number[][] = [[], [], []];
    for (const board of seededBoards(side, side, 100)) {
      const { ms, result } = await timed(() => answerByHand(board, goalBoard(board)));
      checkReplay(board, "blank-last", result);
      lengths.push(result.length);
      times.push(ms);
      if (side > 4) continue;
      const best = await solve(board);
      checkShortest(board, "blank-last", best);
      shortest.push(best.length);
    }
    const least = shortest.length > 0 ? figure(mean(shortest), 1) : "not known";
    rows.push([`${side}×${side}`, figure(mean(lengths), 1), least, `${figure(median(times), 1)} ms`]);
  }
  printTable(["Shape", "Mean moves by hand", "Mean fewest moves", "Median time"], rows);
}
