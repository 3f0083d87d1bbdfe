import { bySum } from "./best-first.ts";
import { type Conventions, checkConventions } from "./conventions.ts";
import { pathCheck } from "./iterative.ts";
import type { Problem } from "./problem.ts";
import type { Reached } from "./reached.ts";
import { BACKED_UP, LIMITED, NO_NODE, type Node } from "./rows.ts";
import { Run, type Steps } from "./run.ts";
import type { Search } from "./step.ts";
import { viewOf } from "./view.ts";

/** One call of the recursion. They are kept in a list, since a path can be longer than the language's stack is deep. */
interface Call {
  readonly node: Node;
  readonly limit: number;
  /** Its children that wait, lowest f first. */
  readonly waiting: Node[];
}

/**
 * Recursive best-first search (Korf, 1993), as Russell and Norvig give it. It follows the best child while that is no
 * worse than the best alternative. Then it forgets the branch, and keeps only the lowest f that it saw there.
 */
export function recursiveBestFirst<State>(problem: Problem<State>, conventions: Conventions = {}): Search<State> {
  const run = new Run(problem, { priority: bySum, ties: "deepest", informed: true, backtracks: true });
  return viewOf(run, withinLimits(run, pathCheck(run, checkConventions(conventions).repeats)));
}

function* withinLimits<State>(run: Run<State>, path: Reached<State>): Steps {
  const { nodes, rows } = run;
  const f = (node?: Node): number => (node === undefined ? Infinity : nodes.priority[node]);
  const wait = ({ waiting }: Call, node: Node): void =>
    void waiting.splice(waiting.findLastIndex((other) => f(other) <= f(node)) + 1, 0, node);
  const callers: Call[] = [];
  let call: Call = { node: NO_NODE, limit: Infinity, waiting: run.roots.toSorted((a, b) => f(a) - f(b) || a - b) };
  while (run.canGoOn) {
    const node = run.take(call.waiting.shift() as Node);
    callers.push(call);
    call = { node, limit: Math.min(call.limit, f(call.waiting[0])), waiting: [] };
    rows.addEvent(LIMITED, node, call.limit);
    if (run.isGoal(node)) return yield run.found(node);
    for (const child of run.expand(node)) {
      if (path.has(child) || path.circles(child)) continue;
      const next = run.admit(child);
      nodes.priority[next] = Math.max(f(next), f(node));
      wait(call, next);
    }
    while (callers.length > 0 && (call.waiting.length === 0 || f(call.waiting[0]) > call.limit)) {
      const { node: left, waiting } = call;
      call = callers.pop() as Call;
      for (const child of waiting) run.discard(child);
      if (waiting.length > 0) wait(call, run.backUp(left, f(waiting[0])));
      else rows.addEvent(BACKED_UP, left, Infinity);
    }
    yield run.step();
  }
}
