import { InputError } from "../text/input-error.ts";
import { Queue } from "./frontiers.ts";
import { shallowestFirst } from "./graph-search.ts";
import type { Problem } from "./problem.ts";
import { Reached } from "./reached.ts";
import { NO_NODE } from "./rows.ts";
import { Run, type Steps } from "./run.ts";
import type { Search } from "./step.ts";
import { viewOf } from "./view.ts";

/** Why a problem cannot be swept, or null if it can. */
export function whyNoSweep(problem: Problem<unknown>): string | null {
  if (!problem.states) return "A sweep for regions needs a list of every state, as a graph or a grid has.";
  return problem.states()[Symbol.iterator]().next().done ? "There is nothing to sweep, so there are 0 regions." : null;
}

/** A flood fill from each state in turn that no earlier fill has reached. The problem's own ends play no part. */
export function sweep<State>(problem: Problem<State>): Search<State> {
  const refusal = whyNoSweep(problem);
  if (refusal) throw new InputError(refusal);
  const states = (problem.states?.() ?? [])[Symbol.iterator]();
  const whole = Object.assign(Object.create(problem), {
    ...{ start: states.next().value, starts: undefined, goals: [] },
    successors: problem.neighbours ?? problem.successors,
  });
  const run = new Run<State>(whole, { priority: shallowestFirst, sweeps: true });
  return viewOf(run, fillEach(run, states));
}

function* fillEach<State>(run: Run<State>, states: Iterator<State>): Steps {
  const frontier = new Queue(run);
  const reached = new Reached(run);
  while (!frontier.isEmpty()) {
    for (const child of run.expand(frontier.take())) if (!reached.has(child)) reached.add(run.admit(child));
    while (frontier.isEmpty()) {
      const { done, value } = states.next();
      if (done) break;
      if (reached.get(run.problem.key(value)) === NO_NODE) reached.add(run.beginAt(value));
    }
    yield run.step();
  }
}
