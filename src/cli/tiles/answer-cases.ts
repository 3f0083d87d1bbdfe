import { toRows } from "../../problems/tiles/rules/board.ts";
import { reachableGoals } from "../../problems/tiles/rules/parity.ts";
import { type TileSpec, whyNotShortest } from "../../problems/tiles/search-spec.ts";
import { answerLine } from "../../problems/tiles/solver/answer-line.ts";
import type { Solution, SolveProgress } from "../../problems/tiles/solver/solution.ts";
import { LineWriter } from "../io/line-writer.ts";
import { clearProgress, note, showProgress } from "../io/terminal.ts";
import type { Case } from "./board-flags.ts";
import { answerByHand } from "./by-hand.ts";
import { createNodeSolver } from "./solving/node-solver.ts";
import { runTextbookSearch } from "./textbook-search.ts";

export interface AnswerOptions {
  /** The search to run, or null for the fast solver. */
  readonly spec: TileSpec | null;
  readonly byHand?: boolean;
  readonly format: "length" | "moves" | "json";
  readonly timeLimit?: number;
}

const MOST_CELLS_TO_REMEMBER = 6;

function formatAnswer({ board, goal }: Case, solution: Solution, format: AnswerOptions["format"]): string {
  if (format === "json") return JSON.stringify({ board: toRows(board), goal: toRows(goal), ...solution });
  return format === "moves" && solution.moves ? `${answerLine(solution)} ${solution.moves}` : answerLine(solution);
}

function describeProgress({ phase, fraction = 0, lowerBound, nodes, best }: SolveProgress): string {
  if (phase === "tables") return `preparing tables, ${Math.floor(fraction * 100)}%`;
  const range = best ? `${lowerBound} to ${best.length}` : `at least ${lowerBound}`;
  return `${range} moves, ${nodes.toLocaleString("en")} nodes`;
}

/** Course files often assume another goal without saying so. */
function otherGoalHint({ board }: Case, number: number): string | null {
  const flags = reachableGoals(board).map((name) => `--goal ${name}`);
  if (flags.length === 0) return null;
  return `Board ${number} is unsolvable for this goal, but solvable with ${flags.join(" or ")}.`;
}

/** Prints a line for each case, in order. */
export async function answerCases(cases: readonly Case[], options: AnswerOptions): Promise<void> {
  const { spec, byHand, format, timeLimit } = options;
  const solver = createNodeSolver();
  const output = new LineWriter();
  let number = 0;
  let hinted = false;

  function onProgress(progress: SolveProgress): void {
    output.flush();
    showProgress(`Board ${number} of ${cases.length}: ${describeProgress(progress)}`);
  }

  async function search({ board, goal }: Case, chosen: TileSpec): Promise<Solution> {
    const result = await runTextbookSearch(board, goal, chosen, { timeLimit, onProgress });
    if (typeof result !== "string") return result;
    note(`${chosen.algorithm} ran out of ${result} on board ${number}, so its answer comes from the fast solver.`);
    return solver.solve(board, { goal, timeLimit: result === "time" ? 0 : timeLimit, onProgress });
  }

  async function answer(each: Case): Promise<string> {
    const { board, goal } = each;
    const solution = byHand
      ? answerByHand(board, goal)
      : await (spec ? search(each, spec) : solver.solve(board, { goal, timeLimit, onProgress }));
    const hint = solution.solvable || hinted ? null : otherGoalHint(each, number);
    if (hint) {
      hinted = true;
      await output.flush();
      note(hint);
    }
    return formatAnswer(each, solution, format);
  }

  const doubt = spec && whyNotShortest(spec);
  if (doubt) note(`These solutions may not be shortest: ${doubt}. In LOW..HIGH, the search found HIGH.`);
  // A long judge's file can only repeat the same 720 boards. The goal is the same for all boards of one shape.
  const lines = new Map<string, string>();
  try {
    for (const each of cases) {
      number++;
      const key = `${each.board.rows} ${each.board.tiles}`;
      const line = lines.get(key) ?? (await answer(each));
      if (each.board.tiles.length <= MOST_CELLS_TO_REMEMBER) lines.set(key, line);
      await output.add(line);
    }
  } finally {
    await output.flush();
    clearProgress();
    solver.close();
  }
}
