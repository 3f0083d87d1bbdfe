import { aStar, greedy, jumpPoint, NO_JUMPS, uniformCost, weightedAStar } from "./best-first.ts";
import { bidirectional } from "./bidirectional.ts";
import { breadthFirst, depthFirst } from "./graph-search.ts";
import {
  countsActions,
  type Doubt,
  ignoresCost,
  lowestCostFirst,
  lowestSumFirst,
  needsAdmissible,
  takesFirstPath,
  weightedSumFirst,
} from "./guarantees.ts";
import { depthLimited, idaStar, iterativeDeepening } from "./iterative.ts";
import type { Problem } from "./problem.ts";
import type { SearchOption, Settings } from "./settings.ts";
import type { Search } from "./step.ts";

/** All that figures, forms and commands know of a search. None of them tells algorithms apart by name. */
export interface Algorithm {
  readonly label: string;
  readonly frontier: "queue" | "stack" | "heap";
  /** The number that it goes by. */
  readonly score: "depth" | "g" | "h" | "f";
  readonly options: readonly SearchOption[];
  /** What it calls the score past which it cuts nodes off. A search that has one keeps no table of states. */
  readonly bound?: "limit" | "bound";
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
    frontier: "queue",
    score: "depth",
    options: ["goalTest", "repeats"],
    doubt: countsActions,
    search: breadthFirst,
  },
  astar: {
    label: "A*",
    frontier: "heap",
    score: "f",
    options: ["heuristic", ...BEST_FIRST],
    doubt: lowestSumFirst,
    search: aStar,
  },
  dfs: {
    label: "Depth-first",
    frontier: "stack",
    score: "depth",
    options: ["goalTest", "repeats", "stack"],
    doubt: takesFirstPath,
    search: depthFirst,
  },
  dls: {
    label: "Depth-limited",
    frontier: "stack",
    score: "depth",
    options: ["limit", "repeats", "stack"],
    bound: "limit",
    doubt: takesFirstPath,
    search: (problem, spec) => depthLimited(problem, spec.limit, spec),
  },
  iddfs: {
    label: "Iterative deepening",
    frontier: "stack",
    score: "depth",
    options: ["repeats", "stack"],
    bound: "limit",
    doubt: countsActions,
    search: iterativeDeepening,
  },
  ucs: {
    label: "Uniform-cost",
    frontier: "heap",
    score: "g",
    options: BEST_FIRST,
    doubt: lowestCostFirst,
    search: uniformCost,
  },
  greedy: {
    label: "Greedy",
    frontier: "heap",
    score: "h",
    options: ["heuristic", ...BEST_FIRST],
    doubt: ignoresCost,
    search: greedy,
  },
  "weighted-astar": {
    label: "Weighted A*",
    frontier: "heap",
    score: "f",
    options: ["heuristic", "weight", ...BEST_FIRST],
    doubt: weightedSumFirst,
    search: (problem, spec) => weightedAStar(problem, spec.weight, spec),
  },
  bidirectional: {
    label: "Bidirectional BFS",
    frontier: "queue",
    score: "depth",
    options: [],
    twoSided: true,
    doubt: countsActions,
    search: bidirectional,
  },
  idastar: {
    label: "IDA*",
    frontier: "stack",
    score: "f",
    options: ["heuristic", "repeats", "stack"],
    bound: "bound",
    doubt: needsAdmissible,
    search: idaStar,
  },
  jps: {
    label: "Jump point search",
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

/** Whether this part of a spec makes a difference to the algorithm. */
export const uses = (algorithm: AlgorithmName, field: keyof Settings | "algorithm"): boolean =>
  field === "algorithm" || field === "order" || ALGORITHMS[algorithm].options.includes(field);

/** What the search multiplies h by. */
export const weightOf = ({ algorithm, weight }: Settings & { readonly algorithm: AlgorithmName }): number =>
  uses(algorithm, "weight") ? weight : 1;
