import { useMemo } from "preact/hooks";
import { LONG_TEXT } from "../../../editing/InputField.tsx";
import type { FieldText } from "../../../scene/field.ts";
import type { Settings } from "../../../scene/scene.ts";
import { InputError } from "../../../text/input-error.ts";
import { useJob } from "../../../ui/use-job.ts";
import { workerCaller } from "../../../workers/call.ts";
import type { Puzzle } from "../domain.ts";
import { readGoal, readSize } from "../reader/read-goal.ts";
import type { Board } from "../rules/board.ts";
import type { Goal } from "../rules/goals.ts";
import { type BoardList, boardAt, type Reading, readBoardList } from "./board-list.ts";

/** What the input comes to. A long text has neither boards nor a fault until a worker has read it. */
export interface ReadPuzzle {
  readonly boards?: BoardList;
  /** The board that is open. */
  readonly board?: Board;
  readonly goal?: Goal;
  readonly boardFault?: string;
  readonly goalFault?: string;
}

/** Puts another board or goal in the input, along with any settings that go with it. */
export type ChoosePuzzle = (change: Partial<Puzzle>, settings?: Partial<Settings>) => void;

const callReader = workerCaller<typeof readBoardList>(
  () => new Worker(new URL("./reader.worker.ts", import.meta.url), { type: "module" }),
);

function useReading(text: string, sizeText?: string): Reading | undefined {
  const { now, work } = useMemo(() => {
    const size = sizeText ? readSize(sizeText) : undefined;
    if (text.length <= LONG_TEXT) return { now: readBoardList(text, size), work: null };
    return { work: (signal: AbortSignal) => callReader(signal, (read): Promise<Reading> => read(text, size)) };
  }, [text, sizeText]);
  const { result, error } = useJob(work);
  return now ?? result ?? (error ? { fault: `The input could not be read. ${error}` } : undefined);
}

export function usePuzzle({ board: text = "", goal: goalText = "", size, row = "0" }: FieldText): ReadPuzzle {
  const { boards, fault } = useReading(text, size) ?? {};
  return useMemo(() => {
    if (!boards) return { boardFault: fault };
    const { board } = boardAt(boards, Math.min(Number(row), boards.count - 1));
    try {
      return { boards, board, goal: readGoal(goalText, board) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { boards, board, goalFault: error.message };
    }
  }, [boards, fault, row, goalText]);
}
