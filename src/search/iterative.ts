import { InputError } from "../text/input-error.ts";
import { type Conventions, checkConventions, type Repeats, tiesOfStack } from "./conventions.ts";
import { checkAmount, rounded } from "./costs.ts";
import { Stack } from "./frontiers.ts";
import { deepestFirst } from "./graph-search.ts";
import { type Problem, startsOf } from "./problem.ts";
import { Reached } from "./reached.ts";
import { Run, type Steps } from "./run.ts";
import type { Search } from "./step.ts";
import { viewOf } from "./view.ts";

/** These searches keep no table of states, so a node's own path is all that they can check. The default is first. */
export const ITERATIVE_REPEATS: readonly Repeats[] = ["parent", "path", "none"];

/** The check for repeats that a search with no table makes. */
export const pathCheck = <State>(run: Run<State>, repeats: Repeats = "parent"): Reached<State> =>
  new Reached(run, ITERATIVE_REPEATS.includes(repeats) ? repeats : "parent");

type Loop = <State>(run: Run<State>, frontier: Stack, path: Reached<State>, bound: number) => Steps;

function bounded<State>(
  loop: Loop,
  problem: Problem<State>,
  conventions: Conventions,
  bound: number,
  informed = false,
): Search<State> {
  const { repeats, stack } = checkConventions(conventions);
  const run = new Run(problem, { priority: deepestFirst, ties: tiesOfStack(stack), informed, bound, backtracks: true });
  return viewOf(run, loop(run, new Stack(run), pathCheck(run, repeats), bound));
}

/** Depth-first search that expands no node at the limit. If that hid anything, it ends in `cutoff`, not `exhausted`. */
export function depthLimited<State>(
  problem: Problem<State>,
  limit: number,
  conventions: Conventions = {},
): Search<State> {
  checkAmount("depth limit", limit);
  if (!Number.isInteger(limit)) throw new InputError(`The depth limit must be a whole number, not ${limit}.`);
  return bounded(toLimit, problem, conventions, limit);
}

function* toLimit<State>(run: Run<State>, frontier: Stack, path: Reached<State>, limit: number): Steps {
  let cutShort = false;
  while (!frontier.isEmpty()) {
    const node = frontier.take();
    if (run.isGoal(node)) return yield run.found(node);
    if (run.nodes.depth[node] === limit) cutShort = true;
    else for (const child of run.expand(node)) if (!path.has(child)) frontier.add(run.admit(child));
    yield run.step(cutShort);
  }
}

/** Depth-first search to a limit of 0, then 1, then 2. It finds a path of the fewest actions. */
export function iterativeDeepening<State>(problem: Problem<State>, conventions: Conventions = {}): Search<State> {
  return bounded(deepening, problem, conventions, 0);
}

function* deepening<State>(run: Run<State>, frontier: Stack, path: Reached<State>, first: number): Steps {
  let [limit, cutShort] = [first, false];
  while (!frontier.isEmpty()) {
    const node = frontier.take();
    if (run.isGoal(node)) return yield run.found(node);
    if (run.nodes.depth[node] === limit) cutShort = true;
    else for (const child of run.expand(node)) if (!path.has(child)) frontier.add(run.admit(child));
    if (frontier.isEmpty() && cutShort) {
      [limit, cutShort] = [limit + 1, false];
      for (const root of run.begin(limit)) frontier.add(root);
    }
    yield run.step();
  }
}

/** IDA* (Korf, 1985): depth-first search to a bound on f, which each round raises to the lowest f that it cut off. */
export function idaStar<State>(problem: Problem<State>, conventions: Conventions = {}): Search<State> {
  const first = startsOf(problem).reduce((least, start) => Math.min(least, problem.heuristic?.(start) ?? 0), Infinity);
  return bounded(raisingBound, problem, conventions, first, true);
}

function* raisingBound<State>(run: Run<State>, frontier: Stack, path: Reached<State>, first: number): Steps {
  let [bound, next] = [first, Infinity];
  while (!frontier.isEmpty()) {
    const node = frontier.take();
    const f = rounded(run.nodes.g[node] + run.nodes.h[node], run.scale);
    if (f > bound) {
      next = Math.min(next, f);
    } else {
      if (run.isGoal(node)) return yield run.found(node);
      for (const child of run.expand(node)) {
        if (!path.has(child) && !path.circles(child)) frontier.add(run.admit(child));
      }
    }
    if (frontier.isEmpty() && next < Infinity) {
      [bound, next] = [next, Infinity];
      for (const root of run.begin(bound)) frontier.add(root);
    }
    yield run.step();
  }
}
