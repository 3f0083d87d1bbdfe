import { setImmediate } from "node:timers/promises";
import type { Board } from "../../problems/tiles/rules/board.ts";
import { MOST_CELLS_TO_LIST } from "../../problems/tiles/rules/distances.ts";
import { makeHeuristic } from "../../problems/tiles/rules/heuristics.ts";
import { isSolvable } from "../../problems/tiles/rules/parity.ts";
import { searchBoard, type TileSpec, whyNotShortest } from "../../problems/tiles/search-spec.ts";
import { defaultTimeLimit, type SolveOptions } from "../../problems/tiles/solver/request.ts";
import { type Solution, solved, unsolvable } from "../../problems/tiles/solver/solution.ts";
import { ALGORITHMS, uses } from "../../search/algorithms.ts";
import { ITERATIVE_REPEATS } from "../../search/iterative.ts";
import { engineOf } from "../../search/view.ts";
import { note } from "../io/terminal.ts";
import { mostNodes } from "../memory.ts";

/** A search that remembers neither its states nor a bound may wander for ever, so it gets a limit on any board. */
const SECONDS_TO_WANDER = 10;
const SECONDS_OF_SILENCE = 10;
const STEPS_BETWEEN_CLOCKS = 256;
const PROGRESS_MS = 50;

/** Whether the search would run out of boards in a moment, so that its counts can be given for an unsolvable board. */
const runsDry = (board: Board, { algorithm, repeats }: TileSpec): boolean =>
  board.tiles.length <= MOST_CELLS_TO_LIST &&
  !ALGORITHMS[algorithm].bound &&
  !uses(algorithm, "width") &&
  ["reached", "first", "explored"].includes(repeats);

function limitFor(board: Board, { algorithm, repeats }: TileSpec): number {
  const wanders = !ALGORITHMS[algorithm].bound && ITERATIVE_REPEATS.includes(repeats);
  return Math.min(defaultTimeLimit(board), wanders ? SECONDS_TO_WANDER : Infinity);
}

/** Runs one of the lessons' searches without a trace. If it cannot finish, the result names the limit that it met. */
export async function runTextbookSearch(
  board: Board,
  goal: Board,
  spec: TileSpec,
  { timeLimit = limitFor(board, spec), onProgress }: SolveOptions,
): Promise<Solution | "time" | "memory" | "width"> {
  if (!isSolvable(board, goal) && !runsDry(board, spec)) return unsolvable();
  const { label, bound } = ALGORITHMS[spec.algorithm];
  const estimate = makeHeuristic("linear-conflict", goal)(board.tiles);
  const started = Date.now();
  let reported = started;
  let steps = 0;
  const { run, advance } = engineOf(searchBoard(board, goal, spec));
  while (true) {
    advance();
    const { outcome, expanded, generated, waiting } = run;
    if (outcome?.kind === "found") {
      return solved(
        outcome.actions.join(""),
        whyNotShortest(spec) ? estimate : outcome.cost,
        { expanded, generated },
        label,
      );
    }
    if (outcome?.kind === "cutoff") return "width";
    if (outcome) return { ...unsolvable(), expanded, generated, method: label };
    if (++steps % STEPS_BETWEEN_CLOCKS > 0) continue;
    if (waiting + (bound ? 0 : expanded) > mostNodes(board.tiles.length)) return "memory";
    if (Date.now() - started > timeLimit * 1000) return "time";
    if (Date.now() - reported < PROGRESS_MS) continue;
    const silenceEnds = started + SECONDS_OF_SILENCE * 1000;
    if (timeLimit === Infinity && reported <= silenceEnds && Date.now() > silenceEnds) {
      note(`${spec.algorithm} is still searching, with no limit. --time-limit sets one.`);
    }
    reported = Date.now();
    onProgress?.({ phase: "search", lowerBound: estimate, nodes: generated, best: null });
    await setImmediate();
  }
}
