import { InputError } from "../text/input-error.ts";
import { type Conventions, checkConventions } from "./conventions.ts";
import { rounded } from "./costs.ts";
import { orderOf, PriorityQueue, Queue } from "./frontiers.ts";
import { shallowestFirst } from "./graph-search.ts";
import type { Problem } from "./problem.ts";
import { Reached } from "./reached.ts";
import { NO_NODE, type Node, TOUCHED } from "./rows.ts";
import { Run, type Steps } from "./run.ts";
import type { Search } from "./step.ts";
import { viewOf } from "./view.ts";

function goalsOf<State>({
  goal,
  goals = goal === undefined ? [] : [goal],
  predecessors,
}: Problem<State>): readonly State[] {
  if (goals.length > 0 && predecessors) return goals;
  throw new InputError("A bidirectional search needs a problem with `goal` (or `goals`) and `predecessors`.");
}

/** A start that is a goal. The two sides have met there before either moves. */
const startAtGoal = (run: Run<unknown>): Node | undefined =>
  run.roots.find((root) => !run.nodes.backward[root] && run.isGoal(root));

/**
 * Breadth-first search from the start and the goal at once. One queue holds both sides, so they take turns a whole
 * layer at a time, and that is why their first meeting is on a path of the fewest actions.
 */
export function bidirectional<State>(problem: Problem<State>): Search<State> {
  const run = new Run(problem, { priority: shallowestFirst, goals: goalsOf(problem) });
  return viewOf(run, fromBothEnds(run));
}

function* fromBothEnds<State>(run: Run<State>): Steps {
  const { nodes } = run;
  const frontier = new Queue(run);
  const reached = new Reached(run);
  const home = startAtGoal(run);
  if (home !== undefined) return yield run.found(run.take(home));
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

/**
 * Uniform-cost search from the start and the goal at once. The first path on which the sides touch may not be the
 * cheapest, so it goes on until the two lowest g add up to the best so far: any other path must cost that much.
 */
export function bidirectionalUniformCost<State>(problem: Problem<State>, conventions: Conventions = {}): Search<State> {
  const run = new Run(problem, {
    priority: (g) => g,
    ties: checkConventions(conventions).ties,
    goals: goalsOf(problem),
  });
  return viewOf(run, cheapestFromBothEnds(run));
}

function* cheapestFromBothEnds<State>(run: Run<State>): Steps {
  const { nodes } = run;
  const order = orderOf(run);
  const [forward, backward] = [0, 1].map((side) => {
    const roots = run.roots.filter((root) => nodes.backward[root] === side);
    return { frontier: new PriorityQueue(run, roots), reached: new Reached(run, "reached", true, roots) };
  });
  const sum = (a: Node, b: Node): number => rounded(nodes.g[a] + nodes.g[b], run.scale);
  let best: { cost: number; ahead: Node; behind: Node } | null = null;
  const home = startAtGoal(run);
  if (home !== undefined) return yield run.found(run.take(home));
  while (run.canGoOn) {
    const side = order(forward.frontier.top, backward.frontier.top) < 0 ? forward : backward;
    const other = side === forward ? backward : forward;
    for (const child of run.expand(side.frontier.take())) {
      if (side.reached.has(child)) continue;
      const next = run.admit(child);
      side.reached.add(next);
      side.frontier.add(next, child.rival);
      const twin = other.reached.get(child.key);
      if (twin === NO_NODE || (best && sum(next, twin) >= best.cost)) continue;
      best = { cost: sum(next, twin), ahead: side === forward ? next : twin, behind: side === forward ? twin : next };
      run.rows.addEvent(TOUCHED, next, best.cost, twin);
    }
    if (best && (!run.canGoOn || sum(forward.frontier.top, backward.frontier.top) >= best.cost)) {
      return yield run.joined(best.ahead, best.behind);
    }
    yield run.step();
  }
}
