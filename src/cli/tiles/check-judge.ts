import { type Board, formatBoard } from "../../problems/tiles/rules/board.ts";
import { describeNoAnswer, type NoAnswer, type Reply } from "../../tools/judge/replies.ts";
import { FAULTS } from "../../tools/practice/tiles/code/faults.ts";
import { judge } from "../../tools/practice/tiles/code/judge.ts";
import { judgeCases } from "../../tools/practice/tiles/code/judge-cases.ts";
import { type Program, runProgram } from "./check-program.ts";

/** The most cases that a judge gives at once. */
const BATCH = 50;

export interface Report {
  readonly passed: boolean;
  readonly lines: readonly string[];
}

/** Gives the boards one a run, as far as the first that gets no number. */
async function runSingly(program: Program, boards: readonly Board[]): Promise<Reply[]> {
  const found: Reply[] = [];
  for (const board of boards) {
    const { replies } = await runProgram(program, [board]);
    found.push("kind" in replies ? replies : replies[0]);
    if (typeof found.at(-1) !== "number") break;
  }
  return found;
}

const printedLines = (printed: string): string[] =>
  printed.trim() ? ["", "It printed:", printed.trimEnd().replace(/^/gm, "  ")] : [];

function batchReport(first: number, size: number, noAnswer: NoAnswer, printed: string): Report {
  const how = noAnswer.kind === "timeout" ? `It took more than ${noAnswer.seconds} s.` : describeNoAnswer(noAnswer);
  const what = `FAIL: it answers boards ${first + 1} to ${first + size} one a run, but not in one run of ${size} cases.`;
  return { passed: false, lines: [what, how, ...printedLines(printed)] };
}

/** Judges a program on all 720 boards, a batch a run. */
export async function checkProgram(program: Program): Promise<Report> {
  const cases = judgeCases();
  const replies: Reply[] = [];
  for (let first = 0; first < cases.length; first += BATCH) {
    const boards = cases.slice(first, first + BATCH).map(({ board }) => board);
    const run = await runProgram(program, boards);
    if (!("kind" in run.replies)) {
      replies.push(...run.replies);
      continue;
    }
    const singly = await runSingly(program, boards);
    const allRight = singly.every((reply, i) => reply === cases[first + i].expected);
    if (allRight) return batchReport(first, boards.length, run.replies, run.printed);
    replies.push(...singly);
    break;
  }

  const { right, failure, faults } = judge(cases, replies);
  if (!failure) return { passed: true, lines: [`PASS: right on all ${cases.length} boards.`] };
  const { board, expected, got } = failure;
  const alone = await runProgram(program, [board]);
  const rightAlone = !("kind" in alone.replies) && alone.replies[0] === expected;
  const untried = cases.length - replies.length;
  const lines = [
    `FAIL: right on ${right} of ${cases.length} boards${untried ? `, and ${untried} were not tried` : ""}.`,
    "",
    `Simplest failing board: ${formatBoard(board)}`,
    `  expected ${expected}`,
    typeof got === "number" ? `  got      ${got}` : `  ${describeNoAnswer(got)}`,
    ...(rightAlone ? ["  Given alone, it gets this board right. Is something kept from one case to the next?"] : []),
    ...printedLines(alone.printed),
    ...(rightAlone ? [] : faults).flatMap((fault) => ["", `${FAULTS[fault].name}. ${FAULTS[fault].advice}`]),
    "",
    `To step through it, run "tilepath serve" and open /playground/?board=${formatBoard(board, ",")}&algorithm=bfs`,
  ];
  return { passed: false, lines };
}
