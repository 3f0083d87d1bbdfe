import type { HeuristicName } from "../../../problems/tiles/rules/heuristics.ts";
import { MOVE_WORDS, parseOrder } from "../../../problems/tiles/rules/moves.ts";
import type { TileSpec } from "../../../problems/tiles/search-spec.ts";
import { uses } from "../../../search/algorithms.ts";
import { type Rule, rulesInWords } from "../rule-words.ts";

const sorted = (blank: string): string =>
  `the one whose tiles, read in order with the blank ${blank}, come first as in a dictionary`;

const DISTANCES = "the rows plus columns from each tile to its place in the goal";

const HEURISTIC_WORDS: Readonly<Record<HeuristicName, string>> = {
  misplaced: "h is the number of tiles out of place. The blank does not count.",
  manhattan: `h adds up ${DISTANCES}. The blank does not count.`,
  "linear-conflict": `h adds up ${DISTANCES}, blank left out. For each row and column, add 2 for each of the fewest tiles that must leave it so that the others which belong there are in order.`,
  "misplaced-blank": "h is the number of tiles out of place, counting the blank as a tile.",
  "manhattan-blank": `h adds up ${DISTANCES}, counting the blank as a tile.`,
  "pairwise-conflict": `h adds up ${DISTANCES}, blank left out. Add 2 for each pair in the wrong order in a row or column where both belong.`,
};

export function rulesFor(spec: TileSpec): Rule[] {
  const order = parseOrder(spec.order).map((move) => MOVE_WORDS[move]);
  return rulesInWords(spec, {
    noun: "board",
    depth: "g",
    wayBack: "the move back",
    byKey: sorted("as 0"),
    byOtherKey: sorted("above every tile"),
    order: `, moving the blank ${order.join(", ")}`,
    score: `g is the number of moves so far. ${uses(spec.algorithm, "heuristic") ? HEURISTIC_WORDS[spec.heuristic] : ""}`,
  });
}
