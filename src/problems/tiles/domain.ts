import { defineProblem, usualRules } from "../../scene/define-problem.ts";
import { choice, namesFrom, unlabelled } from "../../scene/field.ts";
import type { Scene, Settings } from "../../scene/scene.ts";
import { type Board, formatBoard, shapeName, toRows } from "./rules/board.ts";
import { type Goal, goalBoard } from "./rules/goals.ts";
import { HEURISTIC_NAMES, HEURISTICS, type HeuristicName } from "./rules/heuristics.ts";
import { MOVE_WORDS, type Move, type MoveNaming, nameMove, OPPOSITE, ORDERS, parseOrder } from "./rules/moves.ts";
import { type PackedBoard, unpackBoard } from "./rules/packing.ts";
import { puzzleProblem } from "./rules/puzzle-problem.ts";

export interface Puzzle {
  readonly board: Board;
  readonly goal: Goal;
}

export const COLOURINGS = ["state", "g", "h", "f", "distance"] as const;
export type Colouring = (typeof COLOURINGS)[number];

export interface TileSettings extends Settings {
  readonly heuristic: HeuristicName;
  readonly colour: Colouring;
  readonly moves: MoveNaming;
  /** Heuristics for the heuristic view to switch between, with commas between. */
  readonly offers?: string;
}

export interface TileScene extends TileSettings, Omit<Scene<Puzzle>, "heuristic"> {}

export const FIRST_PUZZLE: Puzzle = { board: { rows: 2, cols: 3, tiles: [2, 1, 3, 5, 4, 0] }, goal: "blank-last" };

/** Past this, a board's tiles make too long a name. */
const MOST_TILES_NAMED = 16;

const nameBoard = (board: Board): string =>
  board.tiles.length <= MOST_TILES_NAMED ? formatBoard(board) : shapeName(board);

export const goalText = (goal: Goal, separator?: string): string =>
  typeof goal === "string" ? goal : formatBoard(goal, separator);

/** A link's commas become spaces, but only where that is all there is to it. */
const spaced = (text: string): string => (/^\d+([,/]\d+)+$/.test(text) ? text.replaceAll(",", " ") : text);

export default defineProblem<Puzzle, PackedBoard>({
  name: "tiles",
  nouns: { state: "board", action: "move", done: "made" },

  inputNames: ["board", "goal"],
  input: ({ board = formatBoard(FIRST_PUZZLE.board), goal = goalText(FIRST_PUZZLE.goal) }) => ({
    board: spaced(board),
    goal: spaced(goal),
  }),
  read: async ({ board = "", goal = "" }) => (await import("./read-puzzle.ts")).readPuzzle(board, goal),
  write: ({ board, goal }) => ({
    board: formatBoard(board, ","),
    goal: goal === FIRST_PUZZLE.goal ? undefined : goalText(goal, ","),
  }),
  settings: {
    offers: { label: "Offers", forShow: true, choices: [], read: namesFrom("heuristic", HEURISTIC_NAMES) },
    colour: {
      label: "Colour by",
      initial: "state",
      forShow: true,
      ...choice("colouring", Object.fromEntries(unlabelled(COLOURINGS))),
    },
    moves: {
      label: "Name moves by",
      initial: "blank",
      forShow: true,
      withConventions: true,
      ...choice("naming of moves", { blank: "The way the blank goes", tile: "The way the tile goes" }),
    },
  },

  algorithms: [
    "bfs",
    "astar",
    "dfs",
    "iddfs",
    "ucs",
    "greedy",
    "weighted-astar",
    "bidirectional",
    "bidirectional-ucs",
    "idastar",
    "rbfs",
    "beam",
  ],
  heuristics: Object.fromEntries(
    HEURISTIC_NAMES.map((name) => [name, { label: HEURISTICS[name].label, flawed: !HEURISTICS[name].admissible }]),
  ),
  defaultHeuristic: "manhattan",
  order: {
    label: "Successor order (blank)",
    help: ["moves", "the order in which the blank's moves are tried"],
    choices: unlabelled(ORDERS),
    read: (text) => parseOrder(text).join(""),
  },
  keyOrder: "Smaller tile list",
  otherKeyOrder: "Smaller list, blank last",
  rules: { usual: usualRules("UDLR", "parent") },

  problem: ({ board, goal }, { heuristic, order }) =>
    puzzleProblem(board, { goal, order, heuristic: heuristic as HeuristicName }),
  stateSize: ({ board }) => board.tiles.length,
  facts(_, heuristic) {
    const { admissible } = HEURISTICS[heuristic as HeuristicName];
    // The admissible heuristics are all consistent, and at least 1 away from the goal.
    return { equalCosts: true, admissible, consistent: admissible, exactBesideGoal: true };
  },
  words({ board, goal }, settings) {
    const { moves = "blank" } = (settings ?? {}) as Partial<TileSettings>;
    const letter = (action: string, undone: boolean): Move =>
      nameMove(undone ? OPPOSITE[action as Move] : action, moves);
    return {
      unitCosts: true,
      ends: [nameBoard(board), nameBoard(goalBoard(board, goal))],
      title: `board ${nameBoard(board)}`,
      state: (key) => formatBoard(unpackBoard(board, key)),
      edge: (action, _, undone) => letter(action, undone),
      byAction: {
        doing: moves === "tile" ? "sliding a tile" : "moving the blank",
        way: (action, undone) => MOVE_WORDS[letter(action, undone)],
      },
    };
  },
  traceFile: ({ board, goal }) => ({
    version: 1,
    instance: { board: toRows(board), goal: toRows(goalBoard(board, goal)) },
    path: (found) => ({ moves: found?.actions.join("") ?? null }),
    json: (key) => toRows(unpackBoard(board, key)),
    // In brackets, a spreadsheet cannot take the board for a date or a fraction.
    cell: (key) => `[${formatBoard(unpackBoard(board, key))}]`,
  }),
});
