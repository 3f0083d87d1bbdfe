import tiles from "../../../../problems/tiles/domain.ts";
import { readBoard } from "../../../../problems/tiles/reader/read-boards.ts";
import { readGoal } from "../../../../problems/tiles/reader/read-goal.ts";
import { GOAL_NAMES } from "../../../../problems/tiles/rules/goals.ts";
import { HEURISTIC_NAMES, HEURISTICS } from "../../../../problems/tiles/rules/heuristics.ts";
import { ALGORITHMS, uses } from "../../../../search/algorithms.ts";
import { useDraft } from "../../../../state/use-draft.ts";
import { InputError } from "../../../../text/input-error.ts";
import type { CountQuestion } from "./count-matches.ts";

const FIRST_TEXT = {
  board: "2 1 3/5 4 0",
  goal: String(GOAL_NAMES[0]),
  algorithm: "astar",
  heuristic: "manhattan",
  evidence: "count",
  count: "60",
  order: "",
};
export type CountText = Readonly<typeof FIRST_TEXT>;
const FIELDS = Object.keys(FIRST_TEXT) as (keyof CountText)[];

/** The form as it was typed. It is not ready until the drafts have been read. */
export function useCountText(): {
  text: CountText;
  ready: boolean;
  change(name: keyof CountText, value: string): void;
} {
  const drafts = FIELDS.map((name) => [name, useDraft(`count:${name}`, FIRST_TEXT[name])] as const);
  return {
    text: Object.fromEntries(drafts.map(([name, { text }]) => [name, text])) as CountText,
    ready: drafts.every(([, { saving }]) => saving),
    change: (name, value) => drafts[FIELDS.indexOf(name)][1].set(value),
  };
}

export const EVIDENCE_OPTIONS = [
  ["count", "A count"],
  ["order", "An order of expansion"],
] as const;

/** Weighted A* would need its weight, and the rest have too few conventions to try. */
export const ALGORITHM_OPTIONS = tiles.algorithms
  .filter((name) => uses(name, "repeats") && !uses(name, "weight") && ALGORITHMS[name].bound !== "f-limit")
  .map((name) => [name, ALGORITHMS[name].label] as const);

/** The flawed ones are tried without being asked for. */
export const HEURISTIC_OPTIONS = HEURISTIC_NAMES.filter((name) => HEURISTICS[name].admissible).map(
  (name) => [name, HEURISTICS[name].label] as const,
);

export function readChoices(
  text: CountText,
): Pick<CountQuestion, "algorithm" | "heuristic"> & { evidence: "count" | "order" } {
  return {
    algorithm: ALGORITHM_OPTIONS.find(([name]) => name === text.algorithm)?.[0] ?? "astar",
    heuristic: HEURISTIC_OPTIONS.find(([name]) => name === text.heuristic)?.[0] ?? "manhattan",
    evidence: text.evidence === "order" ? "order" : "count",
  };
}

/** The puzzle that the two fields describe, or what is wrong with them. */
export function readPuzzle(text: CountText): Pick<CountQuestion, "board" | "goal"> | string {
  try {
    const board = readBoard(text.board);
    return { board, goal: readGoal(text.goal, board) };
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}
