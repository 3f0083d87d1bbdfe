import { readBack } from "../../../editing/reading.ts";
import type { FieldText } from "../../../scene/field.ts";
import { mayBeStartAndGoal, readBoards } from "../reader/read-boards.ts";
import { readSize } from "../reader/read-goal.ts";
import type { Board, Shape } from "../rules/board.ts";

/** Boards in two flat arrays, because a 10 MB file's worth of objects would stall the page on its way from a worker. */
export interface BoardList {
  readonly count: number;
  /** Whether they are two, with nothing to say that the second is not the goal. */
  readonly mayHoldGoal: boolean;
  /** For each board: its rows, its columns, its line in the input, and where its tiles begin. */
  readonly index: Int32Array;
  readonly tiles: Uint8Array;
}

function listOf(text: string, size?: Shape): BoardList {
  const found = readBoards(text, { size });
  const index = new Int32Array(4 * found.length);
  const tiles = new Uint8Array(found.reduce((sum, { board }) => sum + board.tiles.length, 0));
  let start = 0;
  found.forEach(({ board, line }, i) => {
    index.set([board.rows, board.cols, line, start], 4 * i);
    tiles.set(board.tiles, start);
    start += board.tiles.length;
  });
  return { count: found.length, mayHoldGoal: mayBeStartAndGoal(text, found), index, tiles };
}

/** Reads the text as boards of `size` if it can, and otherwise as whatever it holds. */
export function readBoardList({ board = "", size }: FieldText): BoardList {
  try {
    return listOf(board, size ? readSize(size) : undefined);
  } catch (error) {
    const unsized = size && readBack(readBoardList, { board });
    if (unsized) return unsized;
    throw error;
  }
}

export function boardAt({ index, tiles }: BoardList, i: number): { board: Board; line: number } {
  const [rows, cols, line, start] = index.subarray(4 * i, 4 * i + 4);
  return { board: { rows, cols, tiles: [...tiles.subarray(start, start + rows * cols)] }, line };
}
