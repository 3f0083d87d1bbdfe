import type { Problem } from "../../../search/problem.ts";
import { successorsBy } from "../../../search/successors.ts";
import { checkOptionNames, oneOf } from "../../../text/checks.ts";
import type { Board } from "./board.ts";
import { type Goal, goalBoard } from "./goals.ts";
import { HEURISTIC_NAMES, type Heuristic, type HeuristicName, makeHeuristic } from "./heuristics.ts";
import { type Move, neighbourCell, OPPOSITE, parseOrder } from "./moves.ts";
import { type PackedBoard, packingFor } from "./packing.ts";

export interface PuzzleOptions {
  readonly goal?: Goal;
  readonly heuristic?: HeuristicName | Heuristic;
  /** The order in which the blank's moves are tried, such as `UDLR`. */
  readonly order?: string;
}

type PuzzleProblem = Required<
  Omit<Problem<PackedBoard>, "goals" | "decimals" | "jumps" | "keyLimit" | "starts" | "states" | "neighbours">
>;

/** The sliding puzzle as something to search: states are packed boards, and actions are the blank's moves. */
export function puzzleProblem(board: Board, options: PuzzleOptions = {}): PuzzleProblem {
  checkOptionNames(options);
  const { heuristic = "manhattan", order = "UDLR" } = options;
  const goal = goalBoard(board, options.goal);
  const estimate =
    typeof heuristic === "function" ? heuristic : makeHeuristic(oneOf("heuristic", heuristic, HEURISTIC_NAMES), goal);
  const packing = packingFor(board);
  const packedGoal = packing.pack(goal.tiles);
  const scratch = new Uint8Array(board.tiles.length);
  const moves = parseOrder(order);
  const exits = board.tiles.map((_, blank) =>
    moves.map((move) => ({ move, cell: neighbourCell(board, blank, move) })).filter(({ cell }) => cell >= 0),
  );

  const successors = successorsBy<PackedBoard>((state, sink) => {
    const tiles = packing.unpack(state, scratch);
    let blank = 0;
    while (tiles[blank] !== 0) blank++;
    for (const { move, cell } of exits[blank]) sink.add(packing.slide(state, tiles[cell], cell, blank), move, 1);
  });

  return {
    start: packing.pack(board.tiles),
    goal: packedGoal,
    isGoal: (state) => state === packedGoal,
    successors,
    predecessors: (state) => successors(state).map((edge) => ({ ...edge, action: OPPOSITE[edge.action as Move] })),
    key: (state) => state,
    // The blank sorts after every tile, as it does when it is written 9, x or _.
    otherKey(state) {
      const tiles = packing.unpack(state, scratch);
      for (let cell = 0; cell < tiles.length; cell++) tiles[cell] = (tiles[cell] || tiles.length) - 1;
      return packing.pack(tiles);
    },
    heuristic: (state) => estimate(packing.unpack(state, scratch)),
  };
}
