import type { AlgorithmName } from "../search/algorithms.ts";
import type { SearchSpec } from "../search/spec.ts";

/** The last step, whatever its number turns out to be. */
export const END = Number.MAX_SAFE_INTEGER;

export const CONVENTIONS = ["order", "ties", "goalTest", "repeats", "stack"] as const;
export type Convention = (typeof CONVENTIONS)[number];

/** Choosing a set of rules sets every convention. */
export const BY_THE_RULES = Object.fromEntries(CONVENTIONS.map((name) => [name, undefined]));

/** A search as someone chose it. A convention that they left alone is for the rules to decide. */
export interface SearchChoice extends Omit<SearchSpec, Convention>, Partial<Pick<SearchSpec, Convention>> {
  /** One of the problem's sets of rules. Without it, the first. */
  readonly rules?: string;
}

/** A scene but for what is searched. */
export interface Settings extends SearchChoice {
  readonly view: string;
  readonly step: number;
  /** Steps a second. Without it, each view has a pace of its own. */
  readonly speed?: number;
  /** Which of the view's optional parts to show, with commas between. Without it, all. */
  readonly panels?: string;
  /** The other search in a race. It shares the rules and every convention. */
  readonly versus?: AlgorithmName;
  readonly versusHeuristic: string;
  readonly budget: number;
}

/** All that a figure shows, as plain data. A lesson's tag, a playground link and an embed are each one scene. */
export interface Scene<Instance = unknown> extends Settings {
  readonly instance: Instance;
}

/** The other search of a race, as a scene of its own. Unless one was chosen, it is never the same search. */
export const rivalOf = <Each extends Settings>(scene: Each): Each => ({
  ...scene,
  algorithm: scene.versus ?? (scene.algorithm === "bfs" ? "astar" : "bfs"),
  heuristic: scene.versusHeuristic,
});
