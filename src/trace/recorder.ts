import { checkAmount } from "../search/costs.ts";
import { hasNoGoal } from "../search/problem.ts";
import type { Outcome, Search } from "../search/step.ts";
import { type Engine, engineOf } from "../search/view.ts";
import { Trace } from "./trace.ts";

/** The most nodes that a recording puts on the frontier, unless told otherwise. */
export const DEFAULT_BUDGET = 1_000_000;

const NO_COSTS = new Float64Array(0);

/** Runs a search a stretch at a time, and has it keep all its rows. */
export class Recorder<State> {
  outcome: Outcome | null = null;
  private readonly engine: Engine<State>;
  private begun = false;

  constructor(
    search: Search<State>,
    private readonly budget: number = DEFAULT_BUDGET,
  ) {
    this.engine = engineOf(search);
    this.engine.run.recorded = true;
  }

  /** Nodes recorded so far, which is what the budget limits. */
  get size(): number {
    return this.engine.run.rows.nodes.length;
  }

  /** Successors recorded so far, repeats included, which is what the time goes on. */
  get successors(): number {
    return this.engine.run.rows.children.length;
  }

  /** Records up to this many more steps. */
  advance(steps = Infinity): this {
    const { run, advance } = this.engine;
    for (let i = 0; i < steps && !this.outcome; i++) {
      advance();
      this.begun = true;
      this.outcome = run.outcome ?? (this.size >= this.budget ? { kind: "budget" } : null);
    }
    return this;
  }

  /** The steps so far, at least one. It shares the search's rows, but recording more does not change it. */
  trace(): Trace<State> {
    if (!this.begun) this.advance(1);
    const { outcome } = this;
    const { rows, ties, scale, problem } = this.engine.run;
    const { states, keys, otherKeys, actions } = rows;
    const nodes = rows.nodes.view();
    // No other column is written to again.
    if (!outcome) nodes.went = nodes.went.slice();
    const data = {
      nodes,
      steps: rows.steps.view(),
      children: { ...rows.children.view(), g: rows.childCosts?.view().g ?? NO_COSTS },
      actions: outcome ? actions.names : [...actions.names],
      costs: { usual: outcome ? actions.costs : [...actions.costs], scale },
      rounds: [...rows.rounds],
      ties,
      ...(rows.events && { events: rows.events.view() }),
      ...(hasNoGoal(problem) && { goalless: true }),
      outcome,
    };
    return new Trace(data, { state: (id) => states[id], key: (id) => otherKeys[id] ?? keys[id] });
  }
}

/** Runs a search to its end, or to the budget, and returns its trace. */
export function record<State>(search: Search<State>, budget: number = DEFAULT_BUDGET): Trace<State> {
  if (budget !== Infinity) checkAmount("budget", budget);
  return new Recorder(search, budget).advance().trace();
}
