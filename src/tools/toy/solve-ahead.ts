// With two tiles left to enter, the board is one of two. So the search begins a tap early, and is taken over after it.

import { solveInBrowser } from "../../problems/tiles/solver/browser/client.ts";
import { defaultTimeLimit } from "../../problems/tiles/solver/request.ts";
import type { Solution, SolveProgress } from "../../problems/tiles/solver/solution.ts";
import type { Work } from "../../ui/use-job.ts";
import type { PlainPuzzle } from "./model/plain-puzzle.ts";

/** It leaves room, within a second, to start the worker and draw the route. */
const SECONDS_UNPROVED = 0.7;

interface Search {
  readonly controller: AbortController;
  readonly solution: Promise<Solution>;
  report?(progress: SolveProgress): void;
}

const begun = new Map<string, Search>();

const keyOf = ({ board, goal }: PlainPuzzle): string => JSON.stringify([board, goal]);

function begin({ board, goal }: PlainPuzzle): Search {
  const controller = new AbortController();
  const timeLimit = defaultTimeLimit(board) === Infinity ? undefined : SECONDS_UNPROVED;
  const search: Search = {
    controller,
    solution: solveInBrowser({ board, goal, timeLimit }, controller.signal, (progress) => search.report?.(progress)),
  };
  // Whoever takes it over hears of a failure.
  search.solution.catch(() => {});
  return search;
}

/** Begins on these, and drops any that were begun before. */
export function solveAhead(puzzles: readonly PlainPuzzle[]): void {
  for (const { controller } of begun.values()) controller.abort();
  begun.clear();
  for (const puzzle of puzzles) begun.set(keyOf(puzzle), begin(puzzle));
}

export const solving =
  (puzzle: PlainPuzzle): Work<Solution, SolveProgress> =>
  (signal, report) => {
    const ahead = begun.get(keyOf(puzzle));
    begun.delete(keyOf(puzzle));
    solveAhead([]);
    const search = ahead ?? begin(puzzle);
    search.report = report;
    signal.addEventListener("abort", () => search.controller.abort());
    return search.solution;
  };
