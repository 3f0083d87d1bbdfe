import type { Registry } from "../scene/problem-names.ts";
import type { Interview, InterviewName } from "../tools/practice/interview.ts";

const INTERVIEWS: Pick<Registry<unknown>, InterviewName> = {
  tiles: () => import("../tools/practice/tiles/code/interview.tsx"),
  lock: () => import("../tools/practice/lock/interview.tsx"),
  words: () => import("../tools/practice/words/interview.tsx"),
  grid: () => import("../tools/practice/grid/interview.tsx"),
  graph: () => import("../tools/practice/graph/interview.tsx"),
};

export const loadInterview = async (name: InterviewName): Promise<Interview> =>
  (await INTERVIEWS[name]()).default as Interview;
