import { defineProblem } from "../../scene/define-problem.ts";
import type { Searchable } from "../../scene/domain.ts";
import { choice } from "../../scene/field.ts";
import { aStar } from "../../search/best-first.ts";
import type { Problem, Successor } from "../../search/problem.ts";
import type { StringInstance, StringPuzzle } from "./puzzle.ts";

/** A state is its own key, and an action is the state that it leads to. */
export function stringProblem(
  { moves, estimate }: StringPuzzle,
  instance: StringInstance,
  { heuristic = estimate.name, order = "place" }: { heuristic?: string; order?: string } = {},
): Problem<string> {
  const { start, goal } = instance;
  const movesOf = moves(instance);
  function along(from: string, backward: boolean): Successor<string>[] {
    const states = movesOf(from, backward);
    if (order === "sorted") states.sort();
    return states.map((state) => ({ state, action: backward ? from : state, cost: 1 }));
  }
  function guess(state: string): number {
    let sum = 0;
    for (let i = 0; i < state.length; i++) sum += estimate.between(state[i], goal[i]);
    return sum;
  }
  return {
    start,
    goal,
    isGoal: (state) => state === goal,
    successors: (state) => along(state, false),
    predecessors: (state) => along(state, true),
    key: (state) => state,
    heuristic: heuristic === "zero" ? () => 0 : guess,
  };
}

export function stringDomain(puzzle: StringPuzzle): Searchable<StringInstance, string> {
  const { name, nouns, inputs, estimate } = puzzle;
  const inputNames = Object.keys(inputs);
  return defineProblem({
    name,
    nouns,

    inputNames,
    input: (text) => Object.fromEntries(inputNames.map((field) => [field, text[field] ?? inputs[field].example])),
    read: async (input) => puzzle.read(input),
    write: (instance) =>
      Object.fromEntries(
        Object.entries(puzzle.write(instance)).filter(([field, text]) => text !== inputs[field].example),
      ),

    heuristics: { [estimate.name]: { label: estimate.label }, zero: { label: "h = 0" } },
    order: {
      label: "Successor order",
      help: ["order", "the order in which successors are tried: place, sorted"],
      ...choice("order of successors", { place: "Left to right", sorted: "Sorted" }),
    },
    problem: (instance, spec) => stringProblem(puzzle, instance, spec),
    stateSize: ({ start }) => 2 * start.length,
    facts: (_, heuristic) => ({
      equalCosts: true,
      admissible: true,
      consistent: true,
      exactBesideGoal: heuristic !== "zero",
    }),
    words: ({ start, goal }) => ({ unitCosts: true, ends: [start, goal], edge: () => "" }),
  });
}

/** The states of a shortest path from the start to the goal, or null if there is none. */
export function shortestPath(puzzle: StringPuzzle, instance: StringInstance): string[] | null {
  for (const { outcome } of aStar(stringProblem(puzzle, instance))) {
    if (outcome?.kind === "found") return [instance.start, ...outcome.actions];
  }
  return null;
}
