import { problemOf } from "./own-problem.ts";
import { type Look, type Outline, type Space, startsIn } from "./space.ts";

/** A state, for a page that has no rules. */
export interface Known {
  /** What its key prints as, which is the same in every run. No two have one name. */
  readonly name: string;
  readonly look: Look;
  readonly goal: boolean;
  /** By heuristic. JSON has no infinity, and null stands for it. */
  readonly h: readonly (number | null)[];
  /** Missing unless it was expanded. Each leads to a place in the same excerpt. */
  readonly edges?: readonly (readonly [to: number, action: string, cost: number])[];
}

/** Some of a space, as plain data. */
export interface Excerpt {
  readonly outline: Outline;
  readonly unit: boolean;
  /** The starts are first. */
  readonly states: readonly Known[];
}

const named = new WeakMap<Space, { byState: string[]; uses: Map<string, number> }>();

export function nameOf(space: Space, state: number): string {
  const names = named.get(space) ?? { byState: [] as string[], uses: new Map<string, number>() };
  named.set(space, names);
  if (names.byState[state] === undefined) {
    const { text } = space.keyOf(state);
    const before = names.uses.get(text) ?? 0;
    names.uses.set(text, before + 1);
    names.byState[state] = before > 0 ? `${text}\0${before}` : text;
  }
  return names.byState[state];
}

/** The start, these states with their edges, and the states that those lead to. */
export function excerptOf(space: Space, expanded: Iterable<number>): Excerpt {
  const { successors } = problemOf(space);
  const places = new Map(startsIn(space.outline).map((start) => [start, start]));
  const placeOf = (state: number): number => places.get(state) ?? places.set(state, places.size).size - 1;
  const edges = new Map<number, Known["edges"]>();
  for (const from of expanded) {
    placeOf(from);
    edges.set(
      from,
      successors(from).map(({ state, action, cost }) => [placeOf(state), action, cost]),
    );
  }
  const states = Array.from(places.keys(), (state) => ({
    name: nameOf(space, state),
    look: space.look(state),
    goal: space.isGoal(state),
    h: space.outline.heuristics.map((_, each) => space.estimate(state, each)),
    edges: edges.get(state),
  }));
  return { outline: space.outline, unit: space.hasUnitCosts(), states };
}

/** Every state that the start leads to, nearest first. */
export interface StateMap {
  readonly states: readonly number[];
  /** By place in `states`: the places that it leads to. */
  readonly edges: readonly (readonly number[])[];
  readonly goals: readonly number[];
}

/** Null if there are more states than `most`, or they are not all found by the time `until`. */
export function mapOf(space: Parameters<typeof problemOf>[0], most: number, until = Infinity): StateMap | null {
  const { successors } = problemOf(space);
  const places = new Map(startsIn(space.outline).map((start) => [start, start]));
  const edges: number[][] = [];
  let count = 0;
  for (const from of places.keys()) {
    edges.push(successors(from).map(({ state }) => places.get(state) ?? places.set(state, places.size).size - 1));
    count += edges[edges.length - 1].length;
    if (places.size > most || count > 20 * most || Date.now() > until) return null;
  }
  const states = [...places.keys()];
  return { states, edges, goals: states.filter((state) => space.isGoal(state)) };
}
