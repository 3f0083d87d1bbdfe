import type { Board } from "../../../../problems/tiles/rules/board.ts";
import { goalBoard } from "../../../../problems/tiles/rules/goals.ts";
import { type PackedBoard, packBoard } from "../../../../problems/tiles/rules/packing.ts";
import { searchBoard, type TileSpec } from "../../../../problems/tiles/search-spec.ts";
import type { Repeats } from "../../../../search/conventions.ts";
import { nearestFits } from "../../../../search/fitting.ts";
import type { BoardRules } from "./board-rules.ts";
import { combinations } from "./count-matches.ts";
import { FLAWED_TWINS } from "./flawed-twins.ts";

export interface OrderMatch {
  readonly spec: TileSpec;
  /** The step of that run at which the list ends. */
  readonly step: number;
}

/** Dropping cheaper routes is a fault in A*, so it is named only if nothing sound will do. */
const GRAPH_SEARCHES: readonly Repeats[] = ["reached", "explored", "first"];

function stepsToList({ board, goal }: BoardRules, spec: TileSpec, listed: readonly PackedBoard[]): number | null {
  const endsAtGoal = listed.at(-1) === packBoard(goalBoard(board, goal));
  let step = 0;
  let next = listed[0] === packBoard(board) ? 0 : -1;
  for (const { node, kind, outcome } of searchBoard(board, goal, spec)) {
    step++;
    if (kind === "dropped") continue;
    if (next >= 0 && node.state !== listed[next]) return null;
    next++;
    const goalOutOfTurn = endsAtGoal && next === listed.length - 1 && kind !== "goal" && outcome?.kind === "found";
    if (next === listed.length || goalOutOfTurn) return step;
  }
  return null;
}

/** The first known conventions, from the textbook's on, that expand these boards in this order. The start may be left out. */
export function matchOrder(rules: BoardRules, order: readonly Board[]): OrderMatch | null {
  const listed = order.map(packBoard);
  const specs = combinations(rules).filter(
    ({ heuristic, repeats }) => heuristic !== FLAWED_TWINS[rules.heuristic] && GRAPH_SEARCHES.includes(repeats),
  );
  const [match = null] = nearestFits(specs, {
    oddness: ({ repeats }) => GRAPH_SEARCHES.indexOf(repeats),
    attempt(spec) {
      const step = stepsToList(rules, spec, listed);
      return step === null ? null : { spec, step };
    },
    most: 1,
  });
  return match;
}
