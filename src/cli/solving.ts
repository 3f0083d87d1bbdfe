import type { Command } from "commander";
import { BUDGET } from "../scene/fields.ts";
import { ALGORITHMS, uses } from "../search/algorithms.ts";
import { ITERATIVE_REPEATS } from "../search/iterative.ts";
import type { SearchSpec } from "../search/spec.ts";
import type { Outcome } from "../search/step.ts";
import { number } from "../text/words.ts";
import { flagFor } from "./search-flags.ts";

/** How long a tree search may go on once it is known to be hopeless: enough to finish any exercise done by hand. */
const HOPELESS_BUDGET = 10_000;

export function addBudgetFlag(command: Command): void {
  const help = ["nodes", "give up after generating this many nodes"] as const;
  if (command.name() === "solve") command.addOption(flagFor("budget", { help }, "a million or more"));
}

/** A search with no table of states can circle for ever. One with a table needs room for every edge. */
export function budgetFor({ algorithm, repeats }: SearchSpec, edges: number, hasPath: () => boolean): number {
  const usual = BUDGET.initial as number;
  if (ALGORITHMS[algorithm].twoSided || !ITERATIVE_REPEATS.includes(repeats)) return usual + 4 * edges;
  return hasPath() ? usual : HOPELESS_BUDGET;
}

/** Whether a search gave up, so that its -1 is no answer. A depth limit, unlike these, is part of the question. */
export const gaveUp = ({ kind }: Outcome, { algorithm }: SearchSpec): boolean =>
  kind === "budget" || (kind === "cutoff" && uses(algorithm, "width"));

/** Why a search ended without proving anything, or null if it did not. */
export function whyUnfinished(
  { kind }: Outcome,
  { algorithm, limit, width }: SearchSpec,
  budget: number,
): string | null {
  if (kind === "cutoff" && uses(algorithm, "width"))
    return `The beam ran dry at its --width of ${width}, which proves nothing.`;
  if (kind === "cutoff") return `The search was cut off at its --limit of ${limit}.`;
  return kind === "budget" ? `The search stopped unfinished at its --budget of ${number(budget)} nodes.` : null;
}
