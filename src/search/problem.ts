export type Key = number | string;

export interface Successor<State> {
  readonly state: State;
  readonly action: string;
  /** A number, and never negative. */
  readonly cost: number;
}

/** Runs of like actions, which let jump point search pass over the states between. */
export interface Jumps<State> {
  /** The next states at which a cheapest path may have to turn, for one that came here from `parent`. */
  from(state: State, parent: State | undefined): readonly Successor<State>[];
  /** The single actions that make up a jump. */
  steps(jump: string): readonly string[];
}

/** All that a search knows about the graph it explores. */
export interface Problem<State> {
  readonly start: State;
  /** In place of `start`, where a search begins at several states at once. `start` is then the first of them. */
  readonly starts?: readonly State[];
  isGoal(state: State): boolean;
  successors(state: State): readonly Successor<State>[];
  /** Equal for equal states, and only for those. */
  key(state: State): Key;
  /** If keys are whole numbers from 0, one more than the greatest. States can then be looked up in an array. */
  readonly keyLimit?: number;
  /** A key that sorts another way, for the ties named after it. Without one they go by `key`. */
  otherKey?(state: State): Key;
  /** A guess at the cost from here to a goal. Without one, informed searches guess 0. */
  heuristic?(state: State): number;
  /** The one goal state, for searches that also work backwards. */
  readonly goal?: State;
  /** In place of `goal`, where there are several. An empty list says that there is no goal, and asks for distances. */
  readonly goals?: readonly State[];
  /** The most decimal places in a cost or an estimate. Sums are rounded to them, so that 0.1 + 0.2 ties with 0.3. */
  readonly decimals?: number;
  /** The states that lead to this one, each with the action that does so. */
  predecessors?(state: State): readonly Successor<State>[];
  /** Only a grid whose open cells all cost the same has them. */
  readonly jumps?: Jumps<State>;
  /** Every state, in the order in which a sweep for regions looks for one that it has not reached. */
  states?(): Iterable<State>;
  /** Where some actions cannot be undone: the states that are joined to this one either way, for a sweep. */
  neighbours?(state: State): readonly Successor<State>[];
}

export const startsOf = <State>({ start, starts }: Problem<State>): readonly State[] =>
  starts?.length ? starts : [start];

export const hasNoGoal = ({ goals }: Problem<unknown>): boolean => goals?.length === 0;
