import { useMemo } from "preact/hooks";
import { type Reader, useReading } from "../../../editing/use-reading.ts";
import type { FieldText } from "../../../scene/field.ts";
import type { Settings } from "../../../scene/scene.ts";
import { InputError } from "../../../text/input-error.ts";
import type { Puzzle } from "../domain.ts";
import { readGoal } from "../reader/read-goal.ts";
import type { Board } from "../rules/board.ts";
import type { Goal } from "../rules/goals.ts";
import { type BoardList, boardAt, readBoardList } from "./board-list.ts";

/** What the input comes to. A long text has neither boards nor a fault until a worker has read it. */
export interface ReadPuzzle {
  readonly boards?: BoardList;
  /** The board that is open. */
  readonly board?: Board;
  readonly goal?: Goal;
  readonly boardFault?: string;
  readonly goalFault?: string;
}

/** Puts another board or goal in the input. A board that the page dealt, with any settings of its own, is a `preset`. */
export type ChoosePuzzle = (change: Partial<Puzzle>, preset?: Partial<Settings>) => void;

const reader: Reader<BoardList> = {
  fields: ["board", "size"],
  read: readBoardList,
  startWorker: () => new Worker(new URL("./reader.worker.ts", import.meta.url), { type: "module" }),
};

export function usePuzzle(input: FieldText): ReadPuzzle {
  const { goal: goalText = "", row = "0" } = input;
  const { value: boards, fault } = useReading(reader, input);
  return useMemo(() => {
    if (!boards) return { boardFault: fault?.text };
    const { board } = boardAt(boards, Math.min(Number(row), boards.count - 1));
    try {
      return { boards, board, goal: readGoal(goalText, board) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { boards, board, goalFault: error.message };
    }
  }, [boards, fault, row, goalText]);
}
