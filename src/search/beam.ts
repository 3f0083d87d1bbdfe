import { InputError } from "../text/input-error.ts";
import { bySum } from "./best-first.ts";
import { type Conventions, checkConventions } from "./conventions.ts";
import { orderOf } from "./frontiers.ts";
import type { Problem } from "./problem.ts";
import { Reached } from "./reached.ts";
import { NO_NODE, type Node } from "./rows.ts";
import { Run, type Steps } from "./run.ts";
import type { Search } from "./step.ts";
import { viewOf } from "./view.ts";

/**
 * Beam search, as Russell and Norvig give it: A* that keeps only the best `width` nodes waiting. What it throws away
 * may have led to the cheapest path, or the only one, so running dry ends in `cutoff`.
 */
export function beam<State>(problem: Problem<State>, width: number, conventions: Conventions = {}): Search<State> {
  if (!Number.isInteger(width) || width < 1) throw new InputError("The width must be a whole number, 1 or more.");
  const { ties = "low-h" } = checkConventions(conventions);
  const run = new Run(problem, { priority: bySum, ties, informed: true });
  return viewOf(run, withinWidth(run, width));
}

function* withinWidth<State>(run: Run<State>, width: number): Steps {
  const order = orderOf(run);
  const reached = new Reached(run, "reached", true);
  /** Worst first. */
  const frontier = run.roots.toSorted((a, b) => order(b, a));
  function placeOf(node: Node): number {
    let [low, high] = [0, frontier.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (order(frontier[middle], node) > 0) low = middle + 1;
      else high = middle;
    }
    return low;
  }
  while (run.canGoOn) {
    const node = run.take(frontier.pop() as Node);
    if (run.isGoal(node)) return yield run.found(node);
    for (const child of run.expand(node)) {
      if (reached.has(child)) continue;
      if (child.rival !== NO_NODE && run.nodes.went[child.rival] === 0) frontier.splice(placeOf(child.rival), 1);
      const next = run.admit(child);
      reached.add(next);
      frontier.splice(placeOf(next), 0, next);
    }
    for (const worst of frontier.splice(0, frontier.length - width).reverse()) run.discard(worst);
    yield run.step(true);
  }
}
