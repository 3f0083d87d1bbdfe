import { type Board, sameBoard } from "../rules/board.ts";
import { type Goal, goalBoard } from "../rules/goals.ts";
import { applyMove, moveForCell, OPPOSITE } from "../rules/moves.ts";
import { namingIn, readMoves, type WrittenMove } from "./read-moves.ts";

export interface MovesVerdict {
  /** How the list was taken: as it says or as was chosen, unless only the other way solves the board. */
  readonly readAs: "blank-directions" | "tile-directions" | "tile-numbers";
  /** The blank's moves, up to the first illegal one. */
  readonly moves: string;
  /** The start, and the board after each of those moves. */
  readonly boards: readonly Board[];
  /** The first illegal move, counted from 1, with a sentence that says why. Null if all are legal. */
  readonly illegal: { readonly move: number; readonly message: string } | null;
  /** Every move is legal, and the last board is the goal. */
  readonly solves: boolean;
}

function whyIllegal(board: Board, { direction, tile }: WrittenMove, readAs: MovesVerdict["readAs"]): string {
  if (tile === undefined)
    return readAs === "tile-directions"
      ? `(${direction}) has no tile to slide that way`
      : `(${direction}) takes the blank off the board`;
  if (tile === 0 || tile >= board.tiles.length) return `names tile ${tile}, but there is no such tile`;
  if (moveForCell(board, board.tiles.indexOf(tile))) return `(${direction}) is not the way that tile ${tile} can slide`;
  return `slides tile ${tile}, which is not beside the blank`;
}

function play(start: Board, goal: Board, steps: readonly WrittenMove[], readAs: MovesVerdict["readAs"]): MovesVerdict {
  const boards = [start];
  let board = start;
  let moves = "";
  for (const step of steps) {
    const way = step.direction && readAs === "tile-directions" ? OPPOSITE[step.direction] : step.direction;
    const move = step.tile === undefined ? way : moveForCell(board, board.tiles.indexOf(step.tile));
    const next = move && move === (way ?? move) && applyMove(board, move);
    if (!next) {
      const illegal = { move: boards.length, message: `Move ${boards.length} ${whyIllegal(board, step, readAs)}.` };
      return { readAs, moves, boards, illegal, solves: false };
    }
    board = next;
    boards.push(board);
    moves += move;
  }
  return { readAs, moves, boards, illegal: null, solves: sameBoard(board, goal) };
}

/**
 * Replays a pasted list of moves. Directions may be the blank's or the tiles', and `naming` decides unless only the other solves it.
 * Throws an InputError only if the text is no list of moves at all.
 */
export function judgeMoves(board: Board, goal: Goal, text: string, naming: "blank" | "tile" = "blank"): MovesVerdict {
  const target = goalBoard(board, goal);
  const steps = readMoves(text, board.tiles.length);
  if (steps.length > 0 && !steps[0].direction) return play(board, target, steps, "tile-numbers");
  const asBlank = play(board, target, steps, "blank-directions");
  const asTiles = play(board, target, steps, "tile-directions");
  const said = namingIn(text);
  const [chosen, other] = (said ?? naming) === "tile" || steps[0]?.tile ? [asTiles, asBlank] : [asBlank, asTiles];
  if (said || chosen.solves) return chosen;
  if (other.solves) return other;
  if (!chosen.illegal || other.moves.length <= chosen.moves.length) return chosen;
  const way = other === asTiles ? "each tile" : "the blank";
  const fate = other.illegal ? `fail at move ${other.illegal.move}` : "are legal, but do not solve it";
  const message = `${chosen.illegal.message} Read as the way ${way} goes, they ${fate}.`;
  return { ...chosen, illegal: { ...chosen.illegal, message } };
}
