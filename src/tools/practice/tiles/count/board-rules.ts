import type { Puzzle } from "../../../../problems/tiles/domain.ts";
import type { HeuristicName } from "../../../../problems/tiles/rules/heuristics.ts";
import type { PickingRules } from "../../algorithm/picks.ts";

/** The search that someone's order of boards is held to. */
export interface BoardRules extends Puzzle, PickingRules {
  readonly heuristic: HeuristicName;
}
