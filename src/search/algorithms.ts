import { beam } from "./beam.ts";
import { aStar, greedy, jumpPoint, NO_JUMPS, uniformCost, weightedAStar } from "./best-first.ts";
import { bidirectional, bidirectionalUniformCost } from "./bidirectional.ts";
import { breadthFirst, depthFirst } from "./graph-search.ts";
import {
  countsActions,
  type Doubt,
  ignoresCost,
  lowestCostFirst,
  lowestSumFirst,
  meetsByCount,
  needsAdmissible,
  takesFirstPath,
  throwsAway,
  weightedSumFirst,
} from "./guarantees.ts";
import { depthLimited, idaStar, iterativeDeepening } from "./iterative.ts";
import { hasNoGoal, type Problem } from "./problem.ts";
import { recursiveBestFirst } from "./recursive.ts";
import type { SearchOption, Settings } from "./settings.ts";
import type { Search } from "./step.ts";
import { sweep, whyNoSweep } from "./sweep.ts";

/** The headings of a menu of algorithms, in order. */
export const GROUPS = {
  blind: "With no estimate",
  guided: "Guided by an estimate",
  both: "From both ends",
  lean: "In little memory",
  whole: "Over every region",
} as const;

/** All that figures, forms and commands know of a search. None of them tells algorithms apart by name. */
export interface Algorithm {
  readonly label: string;
  readonly group: keyof typeof GROUPS;
  readonly frontier: "queue" | "stack" | "heap";
  /** The number that it goes by. */
  readonly score: "depth" | "g" | "h" | "f";
  readonly options: readonly SearchOption[];
  /** What it calls the score past which it cuts nodes off. A search that has one keeps no table of states. */
  readonly bound?: "limit" | "bound" | "f-limit";
  /** Whether it can search with no goal, for distances. One that `sweeps` has no use for a start or a goal. */
  readonly maps?: boolean;
  readonly sweeps?: boolean;
  /** Whether it also grows from the goal. */
  readonly twoSided?: boolean;
  /** Whether a node may lie many actions from its parent. */
  readonly jumps?: boolean;
  readonly doubt: Doubt;
  /** Why it cannot search this problem, or null if it can. Without this it can search any. */
  refusal?(problem: Problem<unknown>): string | null;
  search<State>(problem: Problem<State>, spec: Settings): Search<State>;
}

const BEST_FIRST: readonly SearchOption[] = ["ties", "goalTest", "repeats"];

const TABLE = {
  bfs: {
    label: "Breadth-first",
    group: "blind",
    maps: true,
    frontier: "queue",
    score: "depth",
    options: ["goalTest", "repeats"],
    doubt: countsActions,
    search: breadthFirst,
  },
  astar: {
    label: "A*",
    group: "guided",
    maps: true,
    frontier: "heap",
    score: "f",
    options: ["heuristic", ...BEST_FIRST],
    doubt: lowestSumFirst,
    search: aStar,
  },
  dfs: {
    label: "Depth-first",
    group: "blind",
    maps: true,
    frontier: "stack",
    score: "depth",
    options: ["goalTest", "repeats", "stack"],
    doubt: takesFirstPath,
    search: depthFirst,
  },
  dls: {
    label: "Depth-limited",
    group: "lean",
    frontier: "stack",
    score: "depth",
    options: ["limit", "repeats", "stack"],
    bound: "limit",
    doubt: takesFirstPath,
    search: (problem, spec) => depthLimited(problem, spec.limit, spec),
  },
  iddfs: {
    label: "Iterative deepening",
    group: "lean",
    frontier: "stack",
    score: "depth",
    options: ["repeats", "stack"],
    bound: "limit",
    doubt: countsActions,
    search: iterativeDeepening,
  },
  ucs: {
    label: "Uniform-cost",
    group: "blind",
    maps: true,
    frontier: "heap",
    score: "g",
    options: BEST_FIRST,
    doubt: lowestCostFirst,
    search: uniformCost,
  },
  greedy: {
    label: "Greedy",
    group: "guided",
    frontier: "heap",
    score: "h",
    options: ["heuristic", ...BEST_FIRST],
    doubt: ignoresCost,
    search: greedy,
  },
  "weighted-astar": {
    label: "Weighted A*",
    group: "guided",
    frontier: "heap",
    score: "f",
    options: ["heuristic", "weight", ...BEST_FIRST],
    doubt: weightedSumFirst,
    search: (problem, spec) => weightedAStar(problem, spec.weight, spec),
  },
  bidirectional: {
    label: "Bidirectional BFS",
    group: "both",
    frontier: "queue",
    score: "depth",
    options: [],
    twoSided: true,
    doubt: meetsByCount,
    search: bidirectional,
  },
  "bidirectional-ucs": {
    label: "Bidirectional uniform-cost",
    group: "both",
    frontier: "heap",
    score: "g",
    options: ["ties"],
    twoSided: true,
    doubt: () => null,
    search: bidirectionalUniformCost,
  },
  idastar: {
    label: "IDA*",
    group: "lean",
    frontier: "stack",
    score: "f",
    options: ["heuristic", "repeats", "stack"],
    bound: "bound",
    doubt: needsAdmissible,
    search: idaStar,
  },
  rbfs: {
    label: "Recursive best-first",
    group: "lean",
    frontier: "heap",
    score: "f",
    options: ["heuristic", "repeats"],
    bound: "f-limit",
    doubt: needsAdmissible,
    search: recursiveBestFirst,
  },
  beam: {
    label: "Beam search",
    group: "lean",
    frontier: "heap",
    score: "f",
    options: ["heuristic", "width", "ties"],
    doubt: throwsAway,
    search: (problem, spec) => beam(problem, spec.width, spec),
  },
  sweep: {
    label: "Flood-fill sweep",
    group: "whole",
    maps: true,
    sweeps: true,
    frontier: "queue",
    score: "depth",
    options: [],
    doubt: () => null,
    refusal: whyNoSweep,
    search: sweep,
  },
  jps: {
    label: "Jump point search",
    group: "guided",
    frontier: "heap",
    score: "f",
    options: ["heuristic", "ties"],
    doubt: needsAdmissible,
    jumps: true,
    refusal: ({ jumps }) => (jumps ? null : NO_JUMPS),
    search: jumpPoint,
  },
} satisfies Record<string, Algorithm>;

export type AlgorithmName = keyof typeof TABLE;
export const ALGORITHMS: Readonly<Record<AlgorithmName, Algorithm>> = TABLE;
/** Those that can search any problem. */
export const ALGORITHM_NAMES = (Object.keys(TABLE) as AlgorithmName[]).filter((name) => !ALGORITHMS[name].refusal);

/** Why the algorithm cannot search this problem, or null if it can. */
export function refusalOf(algorithm: AlgorithmName, problem: Problem<unknown>): string | null {
  const { label, maps, refusal } = ALGORITHMS[algorithm];
  if (maps || !hasNoGoal(problem)) return refusal?.(problem) ?? null;
  return `${label} needs a goal. With none, breadth-first or uniform-cost search maps the distances.`;
}

/** Whether it is listed as something other than the one loop over a frontier. */
export function hasOwnLoop(algorithm: AlgorithmName): boolean {
  const { twoSided, sweeps, bound } = ALGORITHMS[algorithm];
  return Boolean(twoSided || sweeps || bound === "f-limit");
}

/** Whether this part of a spec makes a difference to the algorithm. */
export const uses = (algorithm: AlgorithmName, field: keyof Settings | "algorithm"): boolean =>
  field === "algorithm" || field === "order" || ALGORITHMS[algorithm].options.includes(field);

/** What the search multiplies h by. */
export const weightOf = ({ algorithm, weight }: Settings & { readonly algorithm: AlgorithmName }): number =>
  uses(algorithm, "weight") ? weight : 1;
