import type { DomainView } from "../figures/domain-view.ts";
import type { ProblemName, Registry } from "../scene/problem-names.ts";

const PROBLEMS: Registry<DomainView> = {
  tiles: () => import("../problems/tiles/view/domain-view.tsx"),
  graph: () => import("../problems/graph/view/domain-view.tsx"),
  grid: () => import("../problems/grid/view/domain-view.tsx"),
  lock: () => import("../problems/lock/view/domain-view.ts"),
  words: () => import("../problems/words/view/domain-view.ts"),
  custom: () => import("../problems/custom/view/domain-view.tsx"),
};

export const loadProblem = async (name: ProblemName): Promise<DomainView> => (await PROBLEMS[name]()).default;
