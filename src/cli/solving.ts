import type { Command } from "commander";
import { BUDGET } from "../scene/fields.ts";
import { ALGORITHMS, uses } from "../search/algorithms.ts";
import { ITERATIVE_REPEATS } from "../search/iterative.ts";
import type { SearchSpec } from "../search/spec.ts";
import type { Mapped, Outcome } from "../search/step.ts";
import { counted, number } from "../text/words.ts";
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
  if (!uses(algorithm, "repeats") || !ITERATIVE_REPEATS.includes(repeats)) return usual + 4 * edges;
  return hasPath() ? usual : HOPELESS_BUDGET;
}

export const mappedIn = (outcome: Outcome): Mapped | undefined =>
  outcome.kind === "exhausted" ? outcome.mapped : undefined;

/** A sweep has no use for a goal, so nothing is asked or assumed about one. */
export const withGoalFor = <Flags extends { readonly to?: string }>({ algorithm }: SearchSpec, flags: Flags): Flags =>
  ALGORITHMS[algorithm].sweeps ? { ...flags, to: "none" } : flags;

/** What standard error should add to the distances of a search with no goal. `states` is how many there are in all. */
export function remarksOn({ reached, regions }: Mapped, states: number, noun: string, doubt: string | null): string[] {
  const missed =
    states > reached
      ? [
          `${counted(states - reached, noun)} cannot be reached, and ${states - reached > 1 ? "have" : "has"} no distance.`,
        ]
      : [];
  return regions ? [] : [...(doubt ? [`These distances are not proved the least: ${doubt}.`] : []), ...missed];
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

export const WHAT_SOLVE_PRINTS = `Prints the cost of the path found, or -1 if none was. Standard error says
what was assumed, and why a cost is not proved the cheapest. Bad input exits
with status 2, and a search that runs out of its budget with status 1.
With --to none it prints the greatest distance, and with --algorithm sweep
the number of regions.`;
