import { type Key, type Problem, startsOf } from "../problem.ts";

/** The states that can be reached, numbered from the start outwards, and every edge out of the first `expanded`. */
export interface Explored<State> {
  readonly states: readonly State[];
  /** How many of the first states are starts. */
  readonly starts: number;
  readonly expanded: number;
  /** Whether no state is left out. */
  readonly whole: boolean;
  readonly goals: readonly number[];
  /** The most actions that it takes to reach any of them. */
  readonly depth: number;
  /** In the order of the states that they leave. */
  readonly edges: { from: number[]; to: number[]; action: string[]; cost: number[] };
  readonly decimals?: number;
}

export interface Reach {
  readonly states: number;
  readonly milliseconds?: number;
}

const EDGES_A_STATE = 12;

/** Lists a problem's graph. Unlike a search it keeps every edge, and goes on past the goals. */
export function explore<State>(problem: Problem<State>, reach: Reach): Explored<State> {
  const until = Date.now() + (reach.milliseconds ?? Infinity);
  const [states, goals]: [State[], number[]] = [[], []];
  const numbers = new Map<Key, number>();
  const edges: Explored<State>["edges"] = { from: [], to: [], action: [], cost: [] };

  function numberOf(state: State): number {
    const key = problem.key(state);
    const known = numbers.get(key);
    if (known !== undefined) return known;
    numbers.set(key, states.length);
    if (problem.isGoal(state)) goals.push(states.length);
    return states.push(state) - 1;
  }

  for (const start of startsOf(problem)) numberOf(start);
  const starts = states.length;
  let [from, depth, layerEnd] = [0, 0, starts];
  const hasRoom = (): boolean => states.length <= reach.states && edges.to.length <= EDGES_A_STATE * reach.states;
  for (; from < states.length && hasRoom() && Date.now() <= until; from++) {
    if (from === layerEnd) [depth, layerEnd] = [depth + 1, states.length];
    for (const { state, action, cost } of problem.successors(states[from])) {
      edges.from.push(from);
      edges.to.push(numberOf(state));
      edges.action.push(action);
      edges.cost.push(cost);
    }
  }
  if (states.length > layerEnd) depth++;
  return {
    states,
    starts,
    expanded: from,
    whole: from === states.length,
    goals,
    depth,
    edges,
    decimals: problem.decimals,
  };
}

/** The edges by which a state was first reached, from whichever start. No route has fewer. */
export function routeTo({ edges, starts }: Explored<unknown>, state: number): number[] {
  const first: number[] = [];
  edges.to.forEach((to, edge) => {
    first[to] ??= edge;
  });
  const route: number[] = [];
  for (let at = state; at >= starts; at = edges.from[first[at]]) route.push(first[at]);
  return route.reverse();
}
