import { existsSync } from "node:fs";
import type { Command } from "commander";
import { mayBeStartAndGoal, readBoards } from "../../problems/tiles/reader/read-boards.ts";
import { readGoal, readSize } from "../../problems/tiles/reader/read-goal.ts";
import { type Board, formatBoard, shapeName } from "../../problems/tiles/rules/board.ts";
import { GOAL_NAMES, goalBoard } from "../../problems/tiles/rules/goals.ts";
import { InputError } from "../../text/input-error.ts";
import { readText, STANDARD_INPUT } from "../io/read-text.ts";
import { note } from "../io/terminal.ts";

export interface BoardFlags {
  readonly board?: readonly string[];
  readonly goal: string;
  readonly size?: string;
}

export interface Case {
  readonly board: Board;
  readonly goal: Board;
}

const DEFAULT_GOAL = "blank-last";

/** Whether what was given as a file's name is more like a board, or a piece of one. */
const looksLikeTiles = (file: string): boolean => /^[\d\s,;/[\]_-]+$/.test(file);

/** Adds the ways to give boards and their goal. The command's action then gets the files as its first argument. */
export function addBoardFlags(command: Command): Command {
  const collect = (text: string, earlier: string[] = []): string[] => [...earlier, text];
  return command
    .argument("[file...]", "files of boards; - or none at all reads standard input")
    .option("--board <text>", 'a board such as "2 1 3/5 4 0"; may be repeated', collect)
    .option("--goal <goal>", `${GOAL_NAMES.join(", ")}, or a board`, DEFAULT_GOAL)
    .option("--size <RxC>", "rows by columns, for flat lists that are neither 2x3 nor square");
}

async function naming<Result>(source: string, read: () => Promise<Result> | Result): Promise<Result> {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const message = error.message.replace("give its size", "give its size with --size RxC");
    throw new InputError(source === STANDARD_INPUT ? message : `${source}: ${message}`);
  }
}

/** Every board with its goal: those of `--board` first, then those of the files. All are checked before any is returned. */
export async function readCases(files: readonly string[], flags: BoardFlags): Promise<Case[]> {
  const size = flags.size === undefined ? undefined : readSize(flags.size);
  const goals = new Map<string, Board>();
  const cases: Case[] = [];
  let isPair = false;

  function add(text: string): void {
    const found = readBoards(text, { size });
    isPair = mayBeStartAndGoal(text, found);
    for (const { board } of found) {
      const goal = goals.get(shapeName(board)) ?? goalBoard(board, readGoal(flags.goal, board));
      goals.set(shapeName(board), goal);
      cases.push({ board, goal });
    }
  }

  const typed = flags.board ?? [];
  if (typed.length > 0 && files.some((file) => file !== STANDARD_INPUT && looksLikeTiles(file) && !existsSync(file))) {
    throw new InputError('A board with spaces in it needs quotes, as in --board "2 1 3/5 4 0".');
  }
  for (const [i, text] of typed.entries()) {
    await naming(typed.length > 1 ? `--board number ${i + 1}` : STANDARD_INPUT, () => add(text));
  }
  for (const file of files.length + typed.length > 0 ? files : [STANDARD_INPUT]) {
    const ifMissing = looksLikeTiles(file) ? 'To give a board itself, write --board "2 1 3/5 4 0".' : "";
    await naming(file, async () => add(await readText(file, "boards", ifMissing)));
  }
  if (isPair && cases.length === 2 && flags.goal === DEFAULT_GOAL) {
    const second = formatBoard(cases[1].board);
    note(`These are read as two boards. If the second is the goal, take it out and add --goal "${second}".`);
  }
  return cases;
}
