import { InputError } from "../text/input-error.ts";
import { Queue } from "./frontiers.ts";
import { shallowestFirst } from "./graph-search.ts";
import type { Problem } from "./problem.ts";
import { Reached } from "./reached.ts";
import { Run, type Steps } from "./run.ts";
import type { Search } from "./step.ts";
import { viewOf } from "./view.ts";

/**
 * Breadth-first search from the start and the goal at once. One queue holds both sides, so they take turns a whole
 * layer at a time, and that is why their first meeting is on a path of the fewest actions.
 */
export function bidirectional<State>(problem: Problem<State>): Search<State> {
  if ((problem.goal === undefined && !problem.goals) || !problem.predecessors) {
    throw new InputError("A bidirectional search needs a problem with `goal` (or `goals`) and `predecessors`.");
  }
  const run = new Run(problem, { priority: shallowestFirst, goals: problem.goals ?? [problem.goal as State] });
  return viewOf(run, fromBothEnds(run));
}

function* fromBothEnds<State>(run: Run<State>): Steps {
  const { nodes } = run;
  const frontier = new Queue(run);
  const reached = new Reached(run);
  while (!frontier.isEmpty()) {
    const node = frontier.take();
    if (!nodes.backward[node] && run.isGoal(node)) return yield run.found(node);
    for (const child of run.expand(node)) {
      if (!reached.has(child)) {
        const next = run.admit(child);
        reached.add(next);
        frontier.add(next);
      } else if (nodes.backward[child.rival] !== nodes.backward[node]) {
        return yield run.met(child);
      }
    }
    yield run.step();
  }
}
