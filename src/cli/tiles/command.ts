import { InvalidArgumentError } from "commander";
import domain, { type Puzzle } from "../../problems/tiles/domain.ts";
import { goalBoard } from "../../problems/tiles/rules/goals.ts";
import { isSolvable } from "../../problems/tiles/rules/parity.ts";
import type { TileSpec } from "../../problems/tiles/search-spec.ts";
import { InputError } from "../../text/input-error.ts";
import type { ProblemCommand } from "../problem-command.ts";
import { answerCases } from "./answer-cases.ts";
import { addBoardFlags, type BoardFlags, readCases } from "./board-flags.ts";

interface TileFlags extends BoardFlags {
  readonly timeLimit?: number;
  readonly moves?: boolean;
  readonly byHand?: boolean;
}

const SOLVE_HELP = `
Each board gets one line: the fewest moves, -1 if it is unsolvable, or
LOW..HIGH if the minimum is not proved. Bad input exits with status 2.
Any flag of the search runs that search instead of the fast solver.

Examples:
  tilepath solve < cases.txt
  tilepath solve --board "2 1 3/5 4 0" --moves
  tilepath solve --board 867254301 --by-hand
  tilepath solve --goal spiral --time-limit 10 boards/*.txt
  tilepath solve --board 867254301 --algorithm astar --ties fifo --json`;

const TRACE_HELP = `
Examples:
  tilepath trace --board "2 1 3/5 4 0" --algorithm bfs > bfs.csv
  tilepath trace --board 867254301 --ties fifo --json > astar.json`;

function parseSeconds(text: string): number {
  const seconds = text === "none" ? Infinity : Number(text);
  if (text.trim() && seconds >= 0) return seconds;
  throw new InvalidArgumentError("Give a number of seconds, or none.");
}

const command: ProblemCommand<Puzzle, TileFlags> = {
  domain,
  help: { solve: SOLVE_HELP, trace: TRACE_HELP },
  addFlags(to) {
    addBoardFlags(to);
    if (to.name() !== "solve") return;
    to.option(
      "--time-limit <seconds>",
      "for each board, or none (default: none up to 12 cells and for 4x4, else 1)",
      parseSeconds,
    );
    to.option("--moves", "print the blank's moves after each length");
    to.option("--by-hand", "print the moves of the method that people use; --json adds its stages");
  },
  async readOne(files, flags) {
    const cases = await readCases(files, flags);
    if (cases.length !== 1) throw new InputError(`A trace follows one board, but the input holds ${cases.length}.`);
    return cases[0];
  },
  async solve({ files, flags, spec }) {
    if (spec && flags.byHand) throw new InputError("--by-hand runs no search, so it takes no flag of a search.");
    const format = flags.json ? "json" : flags.moves || flags.byHand ? "moves" : "length";
    await answerCases(await readCases(files, flags), {
      spec: spec as TileSpec | null,
      byHand: flags.byHand,
      format,
      timeLimit: flags.timeLimit,
    });
  },
  hint: ({ board, goal }) =>
    isSolvable(board, goalBoard(board, goal)) ? "The board is solvable." : "Parity shows that the board is unsolvable.",
};

export default command;
