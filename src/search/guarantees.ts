import type { Settings } from "./settings.ts";

/** What is proved of an instance and its heuristic. Whatever is not known is false. */
export interface Facts {
  readonly equalCosts: boolean;
  /** No estimate exceeds the true cost to a goal. */
  readonly admissible: boolean;
  /** Also, no edge lowers the estimate by more than its cost. */
  readonly consistent: boolean;
  /** On each edge into a goal, the estimate is that edge's cost or more. A goal then has its parent's f. */
  readonly exactBesideGoal: boolean;
}

/** What the problem calls a state and an action. */
export interface Nouns {
  readonly state: string;
  readonly action: string;
  /** What an action has been once it is behind: a move is `made`. */
  readonly done: string;
}

/** Why a search may return a path that is not the cheapest, or null if it cannot. */
export type Doubt = (facts: Facts, spec: Settings, nouns: Nouns) => string | null;

const EARLY_TEST = "the goal is tested on generating it, when a cheaper route may be still to come";

const dropsCheaper = ({ state }: Nouns): string => `cheaper routes to known ${state}s are dropped`;

export const countsActions: Doubt = ({ equalCosts }, _, { action }) =>
  equalCosts ? null : `this search counts ${action}s, and they differ in cost`;

export const meetsByCount: Doubt = (facts, spec, nouns) => {
  const doubt = countsActions(facts, spec, nouns);
  return doubt && `${doubt} (bidirectional-ucs goes by cost)`;
};

export const throwsAway: Doubt = (_facts, { width }) => `a beam keeps only its best ${width}, and throws the rest away`;

export const takesFirstPath: Doubt = () => "depth-first search takes the first path it meets";

export const ignoresCost: Doubt = (_facts, _spec, { action, done }) =>
  `greedy search ignores the ${action}s ${done} so far`;

export const needsAdmissible: Doubt = ({ admissible }) => (admissible ? null : "this heuristic can overestimate");

/** With equal costs, the first route to a state is a cheapest one, so no convention can lose it. */
export const lowestCostFirst: Doubt = ({ equalCosts }, { goalTest, repeats }, nouns) => {
  if (equalCosts) return null;
  if (goalTest === "generate") return EARLY_TEST;
  return repeats === "first" ? dropsCheaper(nouns) : null;
};

export const lowestSumFirst: Doubt = (facts, spec, nouns) => {
  if (!facts.admissible) return needsAdmissible(facts, spec, nouns);
  if (spec.repeats === "first") return dropsCheaper(nouns);
  if (!facts.consistent && (spec.repeats === "explored" || spec.repeats === "copies")) {
    return `this heuristic is inconsistent, and explored ${nouns.state}s are never reopened`;
  }
  return spec.goalTest === "generate" && !facts.exactBesideGoal ? EARLY_TEST : null;
};

export const weightedSumFirst: Doubt = (facts, spec, nouns) => {
  if (facts.admissible && spec.weight > 1) return `h is weighted by ${spec.weight}`;
  // A fraction of h is admissible and consistent if h is, but it is no longer exact.
  return lowestSumFirst({ ...facts, exactBesideGoal: facts.exactBesideGoal && spec.weight >= 1 }, spec, nouns);
};
