import type { Counts, Outcome, Search } from "./step.ts";
import { engineOf } from "./view.ts";

export interface Answer<State> extends Omit<Counts, "frontier"> {
  readonly outcome: Outcome;
  /** The states expanded, in order. */
  readonly explored: readonly State[];
}

/** Runs a search to its end, or until it has generated `budget` nodes, and keeps no steps. */
export function runToEnd<State>(search: Search<State>, budget: number): Answer<State> {
  const { run, advance } = engineOf(search);
  const explored: State[] = [];
  do {
    advance();
    if (run.hasExpanded) explored.push(run.rows.states[run.taken]);
  } while (!run.outcome && run.generated < budget);
  return { outcome: run.outcome ?? { kind: "budget" }, explored, expanded: run.expanded, generated: run.generated };
}
