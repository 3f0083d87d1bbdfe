import { breadthFirst } from "../../../search/graph-search.ts";
import { InputError } from "../../../text/input-error.ts";
import { counted } from "../../../text/words.ts";
import type { Board } from "../rules/board.ts";
import { unpackBoard } from "../rules/packing.ts";
import { puzzleProblem } from "../rules/puzzle-problem.ts";

/** How a solution counts the moves. */
export type Loop = "by-board" | "by-level";

/** A few lines of a solution, and its variables once they have run. */
export interface SolutionStep {
  /** The parts of the listing that ran. */
  readonly lit: readonly string[];
  readonly says: string;
  /** The queue is this stretch of the boards that have joined it. */
  readonly queue: readonly [from: number, to: number];
  readonly moves?: number;
  readonly state?: string;
  readonly child?: string;
}

export interface SolutionRun {
  /** Each board in the order in which it joins the queue. */
  readonly joined: readonly { readonly state: string; readonly moves: number }[];
  readonly steps: readonly SolutionStep[];
}

/** Every step is written into the page. */
const MOST_BOARDS = 40;

/** What a listing does on this board, worked out from the engine's own breadth-first search. */
export function runSolution(board: Board, loop: Loop): SolutionRun {
  const byLevel = loop === "by-level";
  const joined = [{ state: board.tiles.join(""), moves: 0 }];
  const steps: SolutionStep[] = [];
  let [taken, layer] = [0, -1];
  const note = (lit: string[], says: string, variables: Partial<SolutionStep>): number =>
    steps.push({ lit, says, queue: [taken, joined.length], ...variables });

  note(["start"], "The start joins the queue, and the reached set.", byLevel ? { moves: 0 } : {});
  for (const { node, kind, children } of breadthFirst(puzzleProblem(board))) {
    if (taken === MOST_BOARDS)
      throw new InputError(`It needs a board that is solved within ${MOST_BOARDS} turns of the loop.`);
    const { state, moves } = joined[taken];
    if (byLevel && node.depth > layer) {
      if (layer >= 0) note(["count"], `Layer ${layer} has all been taken, so moves goes up to ${moves}.`, { moves });
      const size = joined.length - taken;
      note(
        ["size"],
        `The queue holds layer ${moves} and nothing else. This pass will take ${counted(size, "board")}.`,
        { moves },
      );
      layer = node.depth;
    }
    taken++;
    const isGoal = kind === "goal";
    note(["take", "test"], `Take "${state}" from the front. It is ${isGoal ? "" : "not "}the goal.`, { state, moves });
    if (isGoal)
      note(["test", "goal"], `Return ${moves}. Every board nearer the start has had its turn.`, { state, moves });
    for (const { key, fate } of children) {
      const child = unpackBoard(board, key).tiles.join("");
      const swap = `Swapping cells ${state.indexOf("0")} and ${child.indexOf("0")} gives "${child}".`;
      if (fate === "seen")
        note(["expand", "seen"], `${swap} It has been reached before, so it is turned away.`, { state, moves, child });
      else {
        joined.push({ state: child, moves: moves + 1 });
        const how = byLevel ? "to wait for the next pass" : `with a count of ${moves} + 1`;
        note(["expand", "seen", "add"], `${swap} It is new, so it joins the back, ${how}.`, { state, moves, child });
      }
    }
  }
  return { joined, steps };
}
