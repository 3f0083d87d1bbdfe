import type { HeuristicName } from "../../../../problems/tiles/rules/heuristics.ts";

/** What each sound heuristic turns into when it is written with the usual mistake. */
export const FLAWED_TWINS: Readonly<Partial<Record<HeuristicName, HeuristicName>>> = {
  misplaced: "misplaced-blank",
  manhattan: "manhattan-blank",
  "linear-conflict": "pairwise-conflict",
};
