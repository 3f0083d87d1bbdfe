import type { Fan } from "../../../sources/fan.ts";
import type { Puzzle } from "../domain.ts";
import { goalBoard } from "../rules/goals.ts";
import { MOVES, type Move, neighbourCell, OPPOSITE } from "../rules/moves.ts";

const AROUND: readonly Move[] = ["U", "R", "D", "L"];

/** A board's wedge is decided by its moves alone, so that two searches put the same route in the same place. */
export function moveFan({ board, goal }: Puzzle): Fan {
  const ends = [board, goalBoard(board, goal)].map(({ tiles }) => tiles.indexOf(0));
  /** The ways on from each cell of the blank, by the move that led there (the last entry: by none). */
  const exits = board.tiles.map((_, cell) =>
    [...MOVES, null].map((last) =>
      AROUND.filter((move) => neighbourCell(board, cell, move) >= 0 && OPPOSITE[move] !== last),
    ),
  );
  return ({ nodes: { parent, action, backward }, actions }) => {
    const blank = new Uint8Array(parent.length);
    // A backward node records the move that leads back.
    const moveTo = (id: number): Move =>
      backward[id] ? OPPOSITE[actions[action[id]] as Move] : (actions[action[id]] as Move);
    return (id) => {
      const from = parent[id];
      blank[id] = from < 0 ? ends[backward[id]] : neighbourCell(board, blank[from], moveTo(id));
      if (from < 0) return { index: 0, ways: 1 };
      const open = exits[blank[from]][parent[from] < 0 ? MOVES.length : MOVES.indexOf(moveTo(from))];
      return { index: open.indexOf(moveTo(id)), ways: open.length };
    };
  };
}
