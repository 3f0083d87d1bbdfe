import { readBoards } from "../../../problems/tiles/reader/read-boards.ts";
import { type Shape, shapeName } from "../../../problems/tiles/rules/board.ts";
import type { BoardRules } from "./count/board-rules.ts";
import { type CountQuestion, combinations, type Trial, tryCombination } from "./count/count-matches.ts";
import { countRange } from "./count/count-range.ts";
import { checkOrder, type OrderVerdict } from "./count/expansion-order.ts";
import { matchOrder, type OrderMatch } from "./count/order-match.ts";
import { type AllBoards, listAllBoards } from "./heuristic/all-boards.ts";
import { type Audit, auditHeuristic } from "./heuristic/heuristic-audit.ts";
import { type Heat, raceHeuristic } from "./heuristic/heuristic-race.ts";

const lists = new Map<string, AllBoards>();

function allBoardsOf(shape: Shape): AllBoards {
  const allBoards = lists.get(shapeName(shape)) ?? listAllBoards(shape);
  lists.set(shapeName(shape), allBoards);
  return allBoards;
}

export interface CheckedOrder {
  readonly verdict: OrderVerdict;
  readonly match: OrderMatch | null;
}

const MILLISECONDS_A_STRETCH = 100;

/** The practice tools' heavy work, which is done in a worker. */
export const TASKS = {
  countRange,
  listBoards: (shape: Shape): Uint8Array => allBoardsOf(shape).tiles,
  audit: (shape: Shape, values: readonly number[]): Audit => auditHeuristic(allBoardsOf(shape), values),
  race: (shape: Shape, values: readonly number[]): Heat[] => raceHeuristic(allBoardsOf(shape), values),

  checkOrder(rules: BoardRules, text: string): CheckedOrder {
    const order = readBoards(text, { size: rules.board }).map(({ board }) => board);
    const verdict = checkOrder(rules, order);
    return { verdict, match: verdict.kind === "explained" ? matchOrder(rules, order) : null };
  },

  /** Tries combinations from this one on, for a short stretch. */
  tryCombinations(question: CountQuestion, first: number): Trial[] {
    const deadline = performance.now() + MILLISECONDS_A_STRETCH;
    const trials: Trial[] = [];
    for (const spec of combinations(question).slice(first)) {
      trials.push(tryCombination(question, spec));
      if (performance.now() > deadline) break;
    }
    return trials;
  },
};
