import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { prepareSolver } from "../../problems/tiles/solver/browser/client.ts";
import { defaultTimeLimit } from "../../problems/tiles/solver/request.ts";
import type { Solution } from "../../problems/tiles/solver/solution.ts";
import { useJob } from "../../ui/use-job.ts";
import { type PlainPuzzle, plainPuzzle } from "./model/plain-puzzle.ts";
import type { Leg } from "./model/session.ts";
import { type Toy, twinsOf } from "./model/toy.ts";
import { solving } from "./solve-ahead.ts";

/** Whether the solver always ends with a proof. With twins it proves only one of the ways to pair them with homes. */
export const expectsProof = (toy: Toy): boolean => defaultTimeLimit(toy) === Infinity && twinsOf(toy).length === 0;

/** Gets the solver ready while the tiles are still being entered. */
export function usePreparedSolver(toy?: Toy): void {
  useEffect(() => toy && prepareSolver((plainPuzzle(toy, toy.goal) as PlainPuzzle).goal), [toy]);
}

export interface Solving {
  readonly error?: string;
  /** Stops waiting for the proof, and takes the best route so far. */
  settle?(): void;
}

/** Finds a leg its moves. Moves that came in a link are kept, and the solver says only whether they are the fewest. */
export function useSolver(
  toy: Toy,
  leg: Leg | undefined,
  onSolved: (found: Pick<Leg, "moves" | "proved">) => void,
): Solving {
  const start = leg?.proved === undefined ? leg?.start : undefined;
  const puzzle = useMemo(() => start && plainPuzzle(toy, start), [toy, start]);
  const work = useMemo(() => (puzzle ? solving(puzzle) : null), [puzzle]);
  const { result, progress, error } = useJob(work);

  function take(solution: Solution): void {
    const { before, after } = puzzle as PlainPuzzle;
    const moves = leg?.moves ?? before + solution.moves + after;
    const fewest = before.length + solution.lowerBound + after.length;
    onSolved({ moves, proved: moves.length === fewest && twinsOf(toy).length === 0 });
  }

  useLayoutEffect(() => result && take(result), [result]);
  const best = progress?.best;
  return { error, settle: best && defaultTimeLimit(toy) === Infinity ? () => take(best) : undefined };
}
