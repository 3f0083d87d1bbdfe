import { type Board, sameShape, shapeName } from "../../../../problems/tiles/rules/board.ts";
import { goalBoard } from "../../../../problems/tiles/rules/goals.ts";
import { type PackedBoard, packBoard, unpackBoard } from "../../../../problems/tiles/rules/packing.ts";
import { puzzleProblem } from "../../../../problems/tiles/rules/puzzle-problem.ts";
import { uses } from "../../../../search/algorithms.ts";
import type { SearchNode } from "../../../../search/step.ts";
import { InputError } from "../../../../text/input-error.ts";
import { allowedPicks, followPicks } from "../../algorithm/picks.ts";
import type { BoardRules } from "./board-rules.ts";
import { FLAWED_TWINS } from "./flawed-twins.ts";

export interface ScoredBoard {
  readonly board: Board;
  readonly g: number;
  readonly h: number;
  readonly score: number;
}

export type Objection =
  | { readonly kind: "not-lowest"; readonly picked: ScoredBoard; readonly lowest: ScoredBoard }
  | { readonly kind: "repeat"; readonly earlier: number }
  | { readonly kind: "unreached" }
  | { readonly kind: "after-goal" };

/** A change to the rules under which the whole order is explained. */
export type Mistake = "lists-repeats" | "drops-cheaper-routes" | "flawed-heuristic";

export type OrderVerdict =
  | { readonly kind: "explained"; readonly steps: number; readonly reachesGoal: boolean }
  | {
      readonly kind: "unexplained";
      /** Counted from 1, in the list as given. */
      readonly step: number;
      readonly board: Board;
      readonly objection: Objection;
      readonly mistake: Mistake | null;
    };

function follow(rules: BoardRules, listed: readonly PackedBoard[]): OrderVerdict {
  const { board, heuristic } = rules;
  const [start, goal] = [packBoard(board), packBoard(goalBoard(board, rules.goal))];
  // Some programs do not print the start.
  const unlisted = listed[0] === start ? 0 : 1;
  const picks = unlisted ? [start, ...listed] : listed;
  const { steps, frontier } = followPicks(puzzleProblem(board, { goal: rules.goal, heuristic }), rules, picks);
  const last = steps[steps.length - 1];
  const pick = picks[steps.length];
  const goalJustMade = last.children.some(({ state }) => state === goal);
  // A program that tests the goal as it generates it may print the goal out of turn.
  if (steps.length === picks.length || (steps.length === picks.length - 1 && pick === goal && goalJustMade)) {
    return { kind: "explained", steps: listed.length, reachesGoal: goalJustMade || last.kind === "goal" };
  }

  const scored = (node: SearchNode<PackedBoard>): ScoredBoard => {
    return { board: unpackBoard(board, node.state), g: node.g, h: node.h, score: node.priority };
  };
  const object = (): Objection => {
    if (last.kind === "goal") return { kind: "after-goal" };
    const waiting = frontier.find(({ state }) => state === pick);
    if (waiting) {
      return { kind: "not-lowest", picked: scored(waiting), lowest: scored(allowedPicks(frontier)[0]) };
    }
    const earlier = picks.indexOf(pick);
    return earlier < steps.length ? { kind: "repeat", earlier: earlier + 1 - unlisted } : { kind: "unreached" };
  };
  const step = steps.length + 1 - unlisted;
  return { kind: "unexplained", step, board: unpackBoard(board, pick), objection: object(), mistake: null };
}

const reach = (verdict: OrderVerdict): number => (verdict.kind === "explained" ? Infinity : verdict.step);

/** Finds the first board in someone's order of expansion that no tie-break of a graph search can account for. */
export function checkOrder(rules: BoardRules, order: readonly Board[]): OrderVerdict {
  if (order.length === 0) throw new InputError("List the boards that were expanded, one a line.");
  const odd = order.findIndex((board) => !sameShape(board, rules.board));
  if (odd >= 0) {
    throw new InputError(`Board ${odd + 1} is ${shapeName(order[odd])}, but the start is ${shapeName(rules.board)}.`);
  }
  const listed = order.map(packBoard);
  const { algorithm, heuristic } = rules;
  const strict = follow(rules, listed);
  if (strict.kind === "explained") return strict;
  const keepsFirst = follow({ ...rules, repeats: "first" }, listed);
  // Greedy search promises nothing about g, so it is free to ignore a cheaper route.
  const verdict = algorithm === "greedy" && reach(keepsFirst) > reach(strict) ? keepsFirst : strict;
  if (verdict.kind === "explained") return verdict;

  const twin = uses(algorithm, "heuristic") && FLAWED_TWINS[heuristic];
  const repeats = algorithm === "greedy" ? "first" : "reached";
  const explains = (changed: Partial<BoardRules>, boards: readonly PackedBoard[]): boolean =>
    follow({ ...rules, repeats, ...changed }, boards).kind === "explained";
  if (explains({}, [...new Set(listed)])) return { ...verdict, mistake: "lists-repeats" };
  if (keepsFirst.kind === "explained") return { ...verdict, mistake: "drops-cheaper-routes" };
  return twin && explains({ heuristic: twin }, listed) ? { ...verdict, mistake: "flawed-heuristic" } : verdict;
}
