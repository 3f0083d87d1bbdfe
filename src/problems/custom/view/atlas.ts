import type { Key, Problem } from "../../../search/problem.ts";
import type { Sink } from "../../../search/successors.ts";
import { lackOf } from "../heuristics.ts";
import type { Excerpt, Known } from "../runtime/excerpt.ts";
import { problemOf } from "../runtime/own-problem.ts";
import { type Outline, programError, type Searched, START, startsIn } from "../runtime/space.ts";
import { type Shown, shownOf } from "../shown.ts";
import { NOT_YET, type Pictures, picturesOf, SAMPLE } from "./wardrobe.tsx";

const beyond = (): never => {
  throw programError({ message: "That lies beyond the excerpt.", file: null, line: null });
};

/** As much of a space as the page has been told. It can be searched on the spot, as far as it goes. */
export class Atlas implements Searched {
  readonly outline: Outline;
  /** A state is given by its number here, or by its name. */
  readonly pictures: Pictures;
  private readonly states: Known[] = [];
  private readonly numbers = new Map<string, number>();
  /** How each was first reached: its start, and then the place of each successor that was taken. */
  private readonly routes: number[][];
  private readonly looks: Shown[] = [];

  constructor(private readonly first: Excerpt) {
    this.outline = first.outline;
    this.routes = startsIn(first.outline).map((start) => [start]);
    this.add(first);
    const sample = this.states.slice(0, SAMPLE).map((_, state) => this.shown(state));
    this.pictures = picturesOf((state) => this.shown(state), sample);
  }

  hasUnitCosts = (): boolean => this.first.unit;
  isGoal = (state: number): boolean => this.states[state].goal;
  estimate = (state: number, heuristic: number): number => this.states[state].h[heuristic] ?? Infinity;
  predecessors = beyond;
  plain = beyond;

  pour(state: number, sink: Sink<number>): void {
    for (const [to, action, cost] of this.states[state].edges ?? beyond()) sink.add(to, action, cost);
  }

  add({ states }: Excerpt): void {
    const numbers = states.map((known) => {
      if (!this.numbers.has(known.name))
        this.numbers.set(known.name, this.states.push({ ...known, edges: undefined }) - 1);
      return this.numbers.get(known.name) as number;
    });
    states.forEach(({ edges }, place) => {
      const from = numbers[place];
      if (!edges || this.states[from].edges) return;
      this.states[from] = { ...this.states[from], edges: edges.map(([to, ...rest]) => [numbers[to], ...rest]) };
      for (const [way, [to]] of edges.entries()) this.routes[numbers[to]] ??= [...(this.routes[from] ?? []), way];
    });
  }

  /**
   * The rules for a search by hand, whose keys are names, so that picks outlast the run. A state that is not expanded
   * here has no successors as yet. `want` is told the route to it, and to those that may be picked after it.
   */
  problem(heuristic: string, want: (route: readonly number[]) => void): Problem<number> {
    const whole = problemOf(this, lackOf(this.outline.heuristics, heuristic) ? "own" : heuristic);
    const need = (state: number): void => void (this.states[state].edges ?? want(this.routes[state] ?? []));
    return {
      ...{ start: START, starts: whole.starts, goals: whole.goals, isGoal: whole.isGoal, heuristic: whole.heuristic },
      key: (state) => this.states[state].name,
      successors: (from) => {
        need(from);
        const successors = this.states[from].edges ? whole.successors(from) : [];
        for (const { state } of successors) if (!this.isGoal(state)) need(state);
        return successors;
      },
    };
  }

  private shown(key: Key): Shown {
    const state = typeof key === "string" ? this.numbers.get(key) : key;
    if (state === undefined) return NOT_YET;
    this.looks[state] ??= shownOf(...this.states[state].look);
    return this.looks[state];
  }
}
