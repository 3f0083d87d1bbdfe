import type { Board } from "../../../../problems/tiles/rules/board.ts";
import type { Goal } from "../../../../problems/tiles/rules/goals.ts";
import type { HeuristicName } from "../../../../problems/tiles/rules/heuristics.ts";
import { ORDERS } from "../../../../problems/tiles/rules/moves.ts";
import { DEFAULT_SPEC, searchBoard, type TileSpec } from "../../../../problems/tiles/search-spec.ts";
import { ALGORITHMS, type AlgorithmName, uses } from "../../../../search/algorithms.ts";
import { GOAL_TESTS, REPEATS, sortsByOtherKey, TIES, type Ties } from "../../../../search/conventions.ts";
import { type Choice, combine } from "../../../../search/fitting.ts";
import { ITERATIVE_REPEATS } from "../../../../search/iterative.ts";
import { InputError } from "../../../../text/input-error.ts";
import { COUNTINGS, type Counting, type Sum, sumFor, totalOf } from "./countings.ts";
import { FLAWED_TWINS } from "./flawed-twins.ts";

export interface CountQuestion {
  readonly board: Board;
  readonly goal: Goal;
  readonly algorithm: AlgorithmName;
  readonly heuristic: HeuristicName;
  readonly count: number;
}

/** Expansions after which one run is given up. It is more than a graph search of the 8-puzzle can need. */
export const RUN_BUDGET = 200_000;

export interface Trial {
  readonly spec: TileSpec;
  /** `passed` ran beyond the count, so it cannot match. Nothing is known about one that was `given-up`. */
  readonly end: "finished" | "passed" | "given-up";
  /** The ways of counting under which this run gives the count, and how. */
  readonly countings: readonly { readonly counting: Counting; readonly sum: Sum }[];
}

export function readCount(text: string): number {
  const digits = text.trim();
  const count = /^(\d+|\d{1,3}([,.\s_']\d{3})+)$/.test(digits) ? Number(digits.replace(/\D/g, "")) : Number.NaN;
  if (Number.isSafeInteger(count)) return count;
  throw new InputError(digits ? `The count "${digits}" must be a whole number.` : "Give the count that you got.");
}

/** A heap that compares g or h before the board is no different from one that does not, if its priority settles that. */
function tiesFor(algorithm: AlgorithmName): Ties[] {
  const { score } = ALGORITHMS[algorithm];
  const settled = score === "f" ? [] : score === "h" ? ["low-h-"] : ["low-h-", "low-g-"];
  return TIES.filter((ties) => !settled.some((prefix) => ties.startsWith(prefix)));
}

/** Every combination of conventions that can matter to this algorithm, with the slow tree searches last. */
export function combinations({ algorithm, heuristic }: Pick<CountQuestion, "algorithm" | "heuristic">): TileSpec[] {
  const choices: Choice<TileSpec>[] = [
    ["repeats", ALGORITHMS[algorithm].bound ? ITERATIVE_REPEATS : REPEATS],
    ["heuristic", [heuristic, FLAWED_TWINS[heuristic] ?? []].flat()],
    ["order", ORDERS],
    ["goalTest", GOAL_TESTS],
    ["ties", tiesFor(algorithm)],
  ];
  return combine<TileSpec>(
    { ...DEFAULT_SPEC, algorithm },
    choices.filter(([field]) => uses(algorithm, field)),
  );
}

export function tryCombination({ board, goal, count }: CountQuestion, spec: TileSpec, budget = RUN_BUDGET): Trial {
  const iterative = ALGORITHMS[spec.algorithm].bound !== undefined;
  let [skipped, replaced, turnedAway] = [0, 0, 0];
  for (const { kind, children, counts, outcome } of searchBoard(board, goal, spec)) {
    const { expanded } = counts;
    // No counting is below expanded - 1, and none ever falls.
    if (expanded - 1 > count) return { spec, end: "passed", countings: [] };
    for (const { fate } of children) {
      if (fate === "seen") turnedAway++;
      if (fate === "cheaper") replaced++;
    }
    if (kind === "dropped" || kind === "cut") skipped++;
    if (!outcome && expanded >= budget) break;
    if (!outcome) continue;

    const found = outcome.kind === "found";
    const ending = { ...counts, iterative, found, goalTaken: kind === "goal", skipped, replaced, turnedAway };
    const countings = COUNTINGS.flatMap((counting) => {
      const sum = sumFor(counting, ending);
      return sum && totalOf(sum) === count ? [{ counting, sum }] : [];
    });
    return { spec, end: "finished", countings };
  }
  return { spec, end: "given-up", countings: [] };
}

/** Runs that give the count in the same way, and differ only in successor order. */
export interface Match {
  /** With the first of the orders. */
  readonly spec: TileSpec;
  readonly counting: Counting;
  /** For the first of the orders. The others may reach the count by other amounts. */
  readonly sum: Sum;
  readonly orders: readonly string[];
}

/** The matches among these trials, those nearest to the textbook search first. */
export function groupMatches(question: CountQuestion, trials: readonly Trial[]): Match[] {
  const groups = new Map<string, Match & { orders: string[] }>();
  for (const { spec, countings } of trials) {
    for (const { counting, sum } of countings) {
      const name = [counting, spec.heuristic, spec.ties, spec.goalTest, spec.repeats].join();
      const group = groups.get(name) ?? { spec, counting, sum, orders: [] };
      group.orders.push(spec.order);
      groups.set(name, group);
    }
  }
  const oddness = ({ spec, counting, orders }: Match): number =>
    2 * Number(spec.heuristic !== question.heuristic && uses(spec.algorithm, "heuristic")) +
    Number(spec.ties !== DEFAULT_SPEC.ties) +
    Number(sortsByOtherKey(spec.ties)) / 2 +
    Number(spec.goalTest !== DEFAULT_SPEC.goalTest) +
    Number(spec.repeats !== DEFAULT_SPEC.repeats) * (spec.repeats === "explored" ? 1 : 2) +
    Number(orders[0] !== DEFAULT_SPEC.order) / 2 +
    COUNTINGS.indexOf(counting) / 4;
  return [...groups.values()].sort((a, b) => oddness(a) - oddness(b));
}
