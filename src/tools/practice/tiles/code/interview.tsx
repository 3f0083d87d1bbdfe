import python from "../../../../../content/solutions/sliding_puzzle.py?raw";
import javascript from "../../../../../content/solutions/sliding-puzzle.ts?untyped";
import domain, { type Puzzle } from "../../../../problems/tiles/domain.ts";
import { type Board, formatBoard, toRows, withTiles } from "../../../../problems/tiles/rules/board.ts";
import { BoardChip } from "../../../../problems/tiles/view/BoardCard.tsx";
import type { Interview } from "../../interview.ts";
import { ExhibitBoard } from "../ExhibitBoard.tsx";
import { SOLUTION_STARTER } from "../starters.ts";
import { FAULTS, findFaults } from "./faults.ts";
import { JUDGE_SHAPE, judgeCases } from "./judge-cases.ts";

type Args = readonly [board: number[][]];

const EXAMPLES = ["1 2 3/4 5 0", "1 2 0/4 5 3", "2 1 3/5 4 0", "1 2 3/5 4 0"];

const boardOf = ([rows]: Args): Board => withTiles(JUDGE_SHAPE, rows.flat());
const label = (args: Args): string => formatBoard(boardOf(args));

const interview: Interview<Args, Puzzle> = {
  title: "The 2×3 problem",
  name: "slidingPuzzle",
  parameters: ["board"],
  number: 773,
  noun: "board",
  statement: (
    <>
      A 2×3 board holds the tiles 1 to 5 and a blank, written 0. A move swaps the blank with a tile above, below or
      beside it. Write <code>slidingPuzzle(board)</code>, which returns the fewest moves that reach the goal, or -1 if
      none do.
    </>
  ),
  starters: SOLUTION_STARTER,
  hints: [
    "Think of each board as a place, and of each move as a road of length 1. Which search finds the shortest way when all roads are equally long?",
    "Use breadth-first search. Keep a queue of boards, each with the moves it took. Take the oldest, and add the boards one move from it.",
    "Keep a set of the boards that you have seen. Lists make poor keys, so turn each board into a string: the goal is “123450”.",
    "In that string the blank at index i can go to i ± 3, and to i ± 1 only within its row. Indices 2 and 3 are not neighbours.",
    "Test for the goal as a board leaves the queue, so that a solved board gives 0. If the queue runs dry, return -1.",
  ],
  solutions: { javascript, python },

  cases: () => judgeCases().map(({ board, expected }) => ({ args: [toRows(board)], expected })),
  parts: ["solvable, easiest first", "unsolvable"],
  examples: (cases) => EXAMPLES.map((text) => cases.findIndex(({ args }) => label(args) === text)),
  label,
  Picture: ({ args, expected, small }) =>
    small ? (
      <BoardChip
        board={boardOf(args)}
        look={expected ? "plain" : "goal"}
        tag={expected ? undefined : "goal"}
        caption={`gives ${expected}`}
      />
    ) : (
      <ExhibitBoard board={boardOf(args)} />
    ),
  advise: (replies) => findFaults(judgeCases(), replies).map((fault) => FAULTS[fault]),

  domain,
  instance: (args) => ({ board: boardOf(args), goal: "blank-last" }),
  algorithm: "bfs",
  loadProblem: () => import("../../../../problems/tiles/view/domain-view.tsx"),
  loadWatch: () => import("../watch.ts"),
};

export default interview;
