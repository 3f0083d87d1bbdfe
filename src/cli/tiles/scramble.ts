import type { Command } from "commander";
import { readBoard } from "../../problems/tiles/reader/read-boards.ts";
import { readScramble, type ScrambleFields } from "../../problems/tiles/reader/read-scramble.ts";
import { formatBoard, shapeName } from "../../problems/tiles/rules/board.ts";
import { GOAL_NAMES } from "../../problems/tiles/rules/goals.ts";

const HELP = `
The same flags give the same boards in every release, and on the site's
worksheet. A larger count only adds boards at the end.

Examples:
  tilepath scramble --moves 12 --count 30 --seed 2027
  tilepath scramble --size 4x4 --moves 30 | tilepath solve --moves`;

function sizeOfGoal(goal: string): string {
  try {
    return shapeName(readBoard(goal));
  } catch {
    // It is a goal's name, or has a fault that readScramble will name.
    return "3x3";
  }
}

export function addCommand(program: Command): void {
  program
    .command("scramble")
    .description("print different boards that each need an exact number of moves")
    .requiredOption("--moves <number>", "the fewest moves that solve each board")
    .option("--size <RxC>", "rows by columns (default: that of a goal board, else 3x3)")
    .option("--goal <goal>", `${GOAL_NAMES.join(", ")}, or a board`, "blank-last")
    .option("--count <number>", "how many boards", "1")
    .option("--seed <number>", "another seed draws other boards", "1")
    .addHelpText("after", HELP)
    .action(async (flags: Omit<ScrambleFields, "size"> & { size?: string }) => {
      const { scramble } = await import("../../problems/tiles/rules/scramble.ts");
      const size = flags.size ?? sizeOfGoal(flags.goal);
      for (const board of scramble(readScramble({ ...flags, size }))) console.log(formatBoard(board));
    });
}
