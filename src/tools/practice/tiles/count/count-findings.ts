import { InputError } from "../../../../text/input-error.ts";
import { goesDeep, isPickingAlgorithm } from "../../algorithm/picks.ts";
import { askEngine } from "../engine-client.ts";
import type { CheckedOrder } from "../engine-tasks.ts";
import type { BoardRules } from "./board-rules.ts";
import { type CountText, readChoices, readPuzzle } from "./count-form.ts";
import { type CountQuestion, combinations, groupMatches, type Match, readCount, type Trial } from "./count-matches.ts";
import type { CountRange } from "./count-range.ts";

export interface Tried {
  readonly question: CountQuestion;
  readonly range: CountRange;
  readonly matches: readonly Match[];
  readonly tried: number;
  readonly total: number;
  readonly givenUp: number;
}

export interface Followed extends CheckedOrder {
  readonly rules: BoardRules;
}

export type CountFindings = Tried | Followed;

/** Whether the reader has been told how their count or their order came about. */
export function explains(findings: CountFindings): boolean {
  if (!("verdict" in findings)) return findings.matches.length > 0;
  return findings.verdict.kind === "explained" || findings.verdict.mistake !== null;
}

/** Puts the form's question to the engine, and shows the findings as they come. */
export async function investigate(
  text: CountText,
  signal: AbortSignal,
  show: (findings: CountFindings) => void,
): Promise<CountFindings> {
  const puzzle = readPuzzle(text);
  if (typeof puzzle === "string") throw new InputError("Mend the board or the goal first.");
  const { algorithm, heuristic, evidence } = readChoices(text);
  if (evidence === "order") {
    if (!isPickingAlgorithm(algorithm) || goesDeep(algorithm)) {
      throw new InputError("An order can be checked for breadth-first, uniform-cost, greedy and A*.");
    }
    const rules = { ...puzzle, algorithm, heuristic };
    return { rules, ...(await askEngine(signal, async (tasks) => tasks.checkOrder(rules, text.order))) };
  }
  const question = { ...puzzle, algorithm, heuristic, count: readCount(text.count) };
  const range = await askEngine(signal, async (tasks) => tasks.countRange(question));
  const total = combinations(question).length;
  const trials: Trial[] = [];
  for (;;) {
    trials.push(...(await askEngine(signal, (tasks) => tasks.tryCombinations(question, trials.length))));
    const givenUp = trials.filter(({ end }) => end === "given-up").length;
    const found = { question, range, matches: groupMatches(question, trials), tried: trials.length, total, givenUp };
    if (trials.length === total) return found;
    show(found);
  }
}
