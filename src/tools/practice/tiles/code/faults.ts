import { swapCells } from "../../../../problems/tiles/rules/board.ts";
import { type GoalName, goalBoard } from "../../../../problems/tiles/rules/goals.ts";
import { type PackedBoard, packBoard, unpackBoard } from "../../../../problems/tiles/rules/packing.ts";
import { puzzleProblem } from "../../../../problems/tiles/rules/puzzle-problem.ts";
import { breadthFirst } from "../../../../search/graph-search.ts";
import type { Successor } from "../../../../search/problem.ts";
import type { Reply } from "../../../judge/replies.ts";
import { JUDGE_SHAPE, type JudgeCase } from "./judge-cases.ts";

export const FAULTS = {
  "one-too-many": {
    name: "Off by one",
    advice: "Every length is one too many. A path of n moves holds n + 1 boards: count the moves, starting from 0.",
  },
  "one-too-few": {
    name: "Off by one",
    advice: "Every length is one too few. If you spot the goal as you generate it, the move that made it counts too.",
  },
  "solved-not-zero": {
    name: "A solved board should give 0",
    advice: "If you only test the boards that you generate, the start is never tested. Test it too.",
  },
  "never-minus-one": {
    name: "It does not return -1",
    advice:
      "It copes with the boards that can be solved, but not with one that cannot. On those the queue runs dry: end the loop there, and return -1 after it.",
  },
  "never-gives-up": {
    name: "It does not return -1",
    advice:
      "It copes with the boards that can be solved, but goes on searching one that cannot. Remember the boards you have seen, so that the queue runs dry, and then return -1.",
  },
  "runs-out-of-time": {
    name: "It may not remember boards",
    advice:
      "It is right on simpler boards, but too slow on this one. Keep a set of the boards seen, add each as you queue it, and check that equal boards make equal keys.",
  },
  "gives-up-early": {
    name: "It gives up too soon",
    advice:
      "It gives -1 for nearly every board that can be solved, so the search ends almost at once. Check that return -1 comes after the loop, not inside it, and that each move makes a new board that is queued and then expanded.",
  },
  wraps: {
    name: "A move wraps round the end of a row",
    advice:
      "The lengths are exactly those of a puzzle in which the blank can leave by one side and come back by the other. Check the column before you move left or right.",
  },
  "wrong-goal": {
    name: "The wrong goal",
    advice: "The lengths are exactly those for the goal 0 1 2/3 4 5. Here the blank comes last.",
  },
  "depth-first": {
    name: "Depth-first lengths",
    advice:
      "No length is too short, each has the parity of a real path, and some are far too long. That is the mark of a search that follows one path as far as it goes. Take boards from the front of a queue, not from the top of a stack.",
  },
  "not-shortest": {
    name: "Paths that are not the shortest",
    advice: "No length is too short and each has the parity of a real path, but some are too long.",
  },
} as const;
export type Fault = keyof typeof FAULTS;

/** A puzzle that a program may be solving by mistake. A jump is an extra move of the blank, from one cell to another. */
interface Puzzle {
  readonly fault?: Fault;
  readonly goal?: GoalName;
  readonly jumps?: readonly string[];
}

const WRAPS = [
  // The board as a flat list, moving by ±1. In Python, index -1 is the last cell.
  ["23", "32"],
  ["23"],
  ["32"],
  ["23", "32", "05"],
  ["32", "05"],
  ["23", "32", "05", "50"],
  // The board as rows, with a column of -1 or one taken modulo 3.
  ["02", "35"],
  ["20", "53"],
  ["02", "35", "20", "53"],
];

const PUZZLES: readonly Puzzle[] = [
  {},
  ...WRAPS.map((jumps): Puzzle => ({ fault: "wraps", jumps })),
  { fault: "wrong-goal", goal: "blank-first" },
];

/** The right answers to that puzzle, from a search backwards from its goal. */
function answersTo({ goal, jumps = [] }: Puzzle, cases: readonly JudgeCase[]): number[] {
  const problem = puzzleProblem(goalBoard(JUDGE_SHAPE, goal));
  function successors(state: PackedBoard): Successor<PackedBoard>[] {
    const board = unpackBoard(JUDGE_SHAPE, state);
    const undone = jumps
      .filter(([, to]) => board.tiles[Number(to)] === 0)
      .map(([from, to]) => ({ state: packBoard(swapCells(board, Number(from), Number(to))), action: "", cost: 1 }));
    return [...problem.successors(state), ...undone];
  }
  const distances = new Map<PackedBoard, number>();
  for (const { node } of breadthFirst({ ...problem, successors, isGoal: () => false }))
    distances.set(node.state, node.g);
  return cases.map(({ board }) => distances.get(packBoard(board)) ?? -1);
}

const SHIFTS: readonly [number, Fault?][] = [[0], [1, "one-too-many"], [-1, "one-too-few"]];

/** Greedy search with the usual heuristics stays below this on 2×3 boards. Depth-first search goes well beyond it. */
const LONGER_THAN_GREEDY = 100;
/** A path that repeats no board. */
const LONGEST_PATH = 359;

/** A search that ends in its first pass sees no board further away than this. */
const ONE_PASS = 1;

const timedOut = (reply: Reply | undefined): boolean => typeof reply === "object" && reply.kind === "timeout";

/** The fault of a program that is right on the simplest boards, and reaches no answer on the rest. */
function stoppingFault(answers: readonly number[], replies: readonly Reply[]): Fault | null {
  const wrong = replies.findIndex((reply, i) => reply !== answers[i]);
  if (answers[wrong] > 0 && timedOut(replies[wrong])) return "runs-out-of-time";
  const givesUp = answers.every((answer, i) => replies[i] === -1 || (answer <= ONE_PASS && replies[i] === answer));
  return givesUp && replies.some((reply) => reply !== -1) ? "gives-up-early" : null;
}

/** The faults at the two edges of the problem, for a program whose other lengths are accounted for. */
function edgeFaults(answers: readonly number[], replies: readonly Reply[], shift: number): Fault[] {
  const solved = replies[answers.indexOf(0)];
  const hopeless = replies.filter((_, i) => answers[i] < 0);
  const faults: Fault[] = [];
  if (solved !== 0 && solved !== shift) faults.push("solved-not-zero");
  if (hopeless.length > 0 && !hopeless.includes(-1)) {
    faults.push(hopeless.some(timedOut) ? "never-gives-up" : "never-minus-one");
  }
  return faults;
}

/**
 * The usual faults that these replies show. One is named only if it accounts for the reply to every unsolved board that
 * has a solution and was tried, so a program that is wrong in some other way gets no guess.
 */
export function findFaults(cases: readonly JudgeCase[], replies: readonly Reply[]): Fault[] {
  for (const puzzle of PUZZLES) {
    const answers = answersTo(puzzle, cases);
    for (const [shift, offByOne] of SHIFTS) {
      if (!answers.every((answer, i) => answer <= 0 || replies[i] === answer + shift)) continue;
      return [puzzle.fault ?? [], offByOne ?? [], edgeFaults(answers, replies, shift)].flat();
    }
  }
  const answers = cases.map(({ expected }) => expected);
  const stopping = stoppingFault(answers, replies);
  if (stopping) return [stopping];
  const lengths = answers.flatMap((answer, i) =>
    answer > 0 ? [{ answer, got: typeof replies[i] === "number" ? replies[i] : Number.NaN }] : [],
  );
  const couldBePaths = lengths.every(
    ({ answer, got }) => got >= answer && got <= LONGEST_PATH && got % 2 === answer % 2,
  );
  // Arithmetic on the right answer treats boards at one distance alike. A search that wanders does not.
  const wanders = lengths.some(({ answer, got }, i) => answer === lengths[i - 1]?.answer && got !== lengths[i - 1].got);
  if (!couldBePaths || !wanders) return [];
  const fault = lengths.some(({ got }) => got > LONGER_THAN_GREEDY) ? "depth-first" : "not-shortest";
  return [fault, ...edgeFaults(answers, replies, 0)];
}
