import { type Board, formatBoard } from "../../../../problems/tiles/rules/board.ts";
import { makeHeuristic } from "../../../../problems/tiles/rules/heuristics.ts";
import { unpackBoard } from "../../../../problems/tiles/rules/packing.ts";
import { puzzleProblem } from "../../../../problems/tiles/rules/puzzle-problem.ts";
import { type Survey, surveyHeuristic } from "../../../../problems/tiles/rules/survey.ts";
import { InputError } from "../../../../text/input-error.ts";
import { type AllBoards, lookUp } from "./all-boards.ts";

export interface Estimate {
  readonly board: Board;
  readonly h: number;
  readonly distance: number;
}

export interface Audit {
  readonly boards: number;
  /** Boards whose h is above their true distance, and the one nearest the goal. */
  readonly overestimates: number;
  readonly overestimate: Estimate | null;
  /** Moves along which h falls by more than 1, and the one nearest the goal. */
  readonly drops: number;
  readonly drop: readonly [from: Estimate, to: Estimate] | null;
  /** No such move, and h is 0 at the goal. */
  readonly consistent: boolean;
  readonly mean: { readonly h: number; readonly manhattan: number; readonly distance: number };
  /** Boards on which h is above and below Manhattan distance. */
  readonly aboveManhattan: number;
  readonly belowManhattan: number;
  /** A fractional h is rounded up here, which keeps it on its own side of the true distance. */
  readonly survey: Survey;
}

/** So that sums such as 0.1 + 0.2 are not caught out by rounding. */
const SLACK = 1e-9;

/** Checks a heuristic, given as its value on each listed board, against every board and every move. */
export function auditHeuristic(allBoards: AllBoards, values: readonly number[]): Audit {
  const { goal, states, distances, indexOf, tiles } = allBoards;
  const estimate = (i: number): Estimate => ({
    board: unpackBoard(goal, states[i]),
    h: values[i],
    distance: distances[i],
  });
  const negative = values.findIndex((h) => h < -SLACK);
  if (negative >= 0) {
    const { board, h } = estimate(negative);
    throw new InputError(`h is ${h} on ${formatBoard(board)}, but a guess at the moves left cannot be below 0.`);
  }

  const { successors } = puzzleProblem(goal);
  const manhattan = makeHeuristic("manhattan", goal);
  const cells = goal.tiles.length;
  const found = { overestimates: 0, drops: 0, aboveManhattan: 0, belowManhattan: 0 };
  let overestimate: Audit["overestimate"] = null;
  let drop: Audit["drop"] = null;
  let manhattanSum = 0;
  for (let i = 0; i < states.length; i++) {
    const h = values[i];
    if (h > distances[i] + SLACK && found.overestimates++ === 0) overestimate = estimate(i);
    for (const { state } of successors(states[i])) {
      const next = indexOf.get(state) as number;
      if (h > values[next] + 1 + SLACK && found.drops++ === 0) drop = [estimate(i), estimate(next)];
    }
    const yardstick = manhattan(tiles.subarray(i * cells, (i + 1) * cells));
    manhattanSum += yardstick;
    if (h > yardstick + SLACK) found.aboveManhattan++;
    if (h < yardstick - SLACK) found.belowManhattan++;
  }

  const boards = states.length;
  const meanOf = (list: readonly number[]): number => list.reduce((sum, value) => sum + value, 0) / boards;
  const mean = { h: meanOf(values), manhattan: manhattanSum / boards, distance: meanOf(distances) };
  const consistent = !drop && values[0] <= SLACK;
  const exact = lookUp(allBoards, values);
  const survey = surveyHeuristic((board) => Math.max(0, Math.ceil(exact(board) - SLACK)), goal, allBoards.distanceOf);
  return { boards, ...found, overestimate, drop, consistent, mean, survey };
}
