import type { Rows } from "./rows.ts";
import type { Counts, Outcome, Search } from "./step.ts";
import { engineOf } from "./view.ts";

export interface Answer<State> extends Omit<Counts, "frontier"> {
  readonly outcome: Outcome;
  /** The states expanded, in order. */
  readonly explored: readonly State[];
  /** With no goal, they hold every node. */
  readonly rows: Rows<State>;
}

/** Runs a search to its end, or until it has generated `budget` nodes, and keeps no steps. */
export function runToEnd<State>(search: Search<State>, budget: number): Answer<State> {
  const { run, advance } = engineOf(search);
  const explored: State[] = [];
  do {
    advance();
    if (run.hasExpanded) explored.push(run.rows.states[run.taken]);
  } while (!run.outcome && run.generated < budget);
  const { outcome, expanded, generated, rows } = run;
  return { outcome: outcome ?? { kind: "budget" }, explored, expanded, generated, rows };
}
