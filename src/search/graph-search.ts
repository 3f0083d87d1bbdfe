import { type Conventions, checkConventions, tiesOfStack } from "./conventions.ts";
import { type Frontier, Queue, Stack } from "./frontiers.ts";
import type { Problem } from "./problem.ts";
import { keepsTable, Reached } from "./reached.ts";
import { type Priority, Run, type Steps } from "./run.ts";
import type { Search } from "./step.ts";
import { viewOf } from "./view.ts";

export const shallowestFirst: Priority = (_g, _h, depth) => depth;
export const deepestFirst: Priority = (_g, _h, depth) => 0 - depth;

/** Breadth-first search. It finds a path of the fewest actions. */
export function breadthFirst<State>(problem: Problem<State>, conventions: Conventions = {}): Search<State> {
  const { repeats, goalTest } = checkConventions(conventions);
  const run = new Run(problem, { priority: shallowestFirst });
  return viewOf(run, graphSearch(run, new Queue(run), new Reached(run, repeats), goalTest === "generate"));
}

/** Depth-first search. It finds some path, often a very long one. */
export function depthFirst<State>(problem: Problem<State>, conventions: Conventions = {}): Search<State> {
  const { repeats, goalTest, stack } = checkConventions(conventions);
  const run = new Run(problem, { priority: deepestFirst, ties: tiesOfStack(stack), backtracks: !keepsTable(repeats) });
  return viewOf(run, graphSearch(run, new Stack(run), new Reached(run, repeats), goalTest === "generate"));
}

/** The one loop of breadth-first, depth-first and best-first search. They differ in their frontiers. */
export function* graphSearch<State>(
  run: Run<State>,
  frontier: Frontier,
  reached: Reached<State>,
  testEarly: boolean,
): Steps {
  while (!frontier.isEmpty()) {
    const node = frontier.take();
    if (run.isGoal(node)) return yield run.found(node);
    if (!reached.close(node)) {
      yield run.drop();
      continue;
    }
    for (const child of run.expand(node)) {
      if (reached.has(child)) continue;
      const next = run.admit(child);
      reached.add(next);
      frontier.add(next, child.rival);
      if (testEarly && run.isGoal(next)) return yield run.found(next);
    }
    yield run.step();
  }
}
