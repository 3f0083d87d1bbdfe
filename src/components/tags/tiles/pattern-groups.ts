import { type Board, withTiles } from "../../../problems/tiles/rules/board.ts";
import type { Heuristic } from "../../../problems/tiles/rules/heuristics.ts";
import { patternTable } from "../../../problems/tiles/solver/pattern-database.ts";
import { InputError } from "../../../text/input-error.ts";
import { words } from "../tag-scene.ts";

/** A figure builds its tables in the page, so they have to be small. */
const MOST_TILES = 4;

/** Groups of tiles such as `1 2 5 6/3 4 7 8`. They may share no tile, or their values could not be added. */
export function readGroups(text: string | undefined, goal: Board): number[][] {
  const groups = (text ?? "").split("/").map((group) => words(group).map(Number));
  if (groups.some(({ length }) => length < 1 || length > MOST_TILES)) {
    throw new InputError(`It needs groups of 1 to ${MOST_TILES} tiles, such as groups="1 2/3 4 5".`);
  }
  const tiles = groups.flat();
  const bad = tiles.find((tile, i) => tile === 0 || !goal.tiles.includes(tile) || tiles.indexOf(tile) !== i);
  if (bad !== undefined) throw new InputError(`Tile ${bad} must be a tile of the board, and in one group only.`);
  return groups;
}

export function sumOfGroups(groups: readonly (readonly number[])[], goal: Board): Heuristic {
  const tables = groups.map((tiles) => patternTable(goal, tiles));
  return (tiles) => {
    const board = withTiles(goal, Array.from(tiles));
    return tables.reduce((sum, table) => sum + table.lookUp(board), 0);
  };
}
