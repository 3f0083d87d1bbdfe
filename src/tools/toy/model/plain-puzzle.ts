// A parking cell is a dead end: whichever tile goes in comes out by the same cell. So that tile takes no part in the
// puzzle, and the rest is a plain board, which the solver and the method by hand both know.

import { type Board, withTiles } from "../../../problems/tiles/rules/board.ts";
import { OPPOSITE } from "../../../problems/tiles/rules/moves.ts";
import { isSolvable, mendingSwap } from "../../../problems/tiles/rules/parity.ts";
import { PARKINGS, sameTiles, slide, spotOf, swapTiles, type Tiles } from "./frame.ts";
import { labelsOf, type Toy, twinsOf } from "./toy.ts";

export interface PlainPuzzle {
  readonly board: Board;
  readonly goal: Board;
  /** The gap's move out of the parking cell and its move back in, each where there is one. */
  readonly before: string;
  readonly after: string;
  /** The tile that waits in the parking cell. */
  readonly parked: number;
  /** The toy's number for a tile of the plain board. */
  toyTile(tile: number): number;
}

/** The tiles with the parking cell filled, and the move that it took. */
function parked(toy: Toy, tiles: Tiles): { tiles: Tiles; move: string; tile: number } {
  if (!toy.parking) return { tiles, move: "", tile: tiles.length };
  const move = tiles.at(-1) === 0 ? OPPOSITE[PARKINGS[toy.parking][0]] : "";
  const after = slide(toy, tiles, move) as Tiles;
  return { tiles: after.slice(0, -1), move, tile: after[after.length - 1] };
}

/** Null if the wrong tile is at the parking cell, which no sliding can mend. */
export function plainPuzzle(toy: Toy, tiles: Tiles): PlainPuzzle | null {
  const [from, to] = [parked(toy, tiles), parked(toy, toy.goal)];
  if (from.tile !== to.tile) return null;
  const plain = (each: Tiles): Board =>
    withTiles(
      toy,
      each.map((tile) => (tile > to.tile ? tile - 1 : tile)),
    );
  const solved = sameTiles(tiles, toy.goal);
  return {
    board: plain(from.tiles),
    goal: plain(to.tiles),
    before: solved ? "" : from.move,
    after: solved || !to.move || !toy.parking ? "" : PARKINGS[toy.parking][0],
    parked: to.tile,
    toyTile: (tile) => (tile >= to.tile ? tile + 1 : tile),
  };
}

/** A board and goal that were seen inside the frame, with one more tile in the parking cell if the toy has one. */
export function withParking(toy: Toy, inFrame: { tiles: Tiles; goal: Tiles }): { tiles: Tiles; goal: Tiles } {
  if (!toy.parking) return inFrame;
  const [tiles, goal] = [inFrame.tiles, inFrame.goal].map((each) => [...each, each.length]);
  const back = PARKINGS[toy.parking][0];
  const finished = slide(toy, goal, back);
  return { tiles, goal: finished?.at(-1) === 0 ? finished : goal };
}

export function canBeSolved(toy: Toy, tiles: Tiles): boolean {
  const puzzle = plainPuzzle(toy, tiles);
  return puzzle !== null && isSolvable(puzzle.board, puzzle.goal);
}

/** Two tiles to prise out of a toy that cannot be solved. If they are for the parking cell, two more may follow. */
export function tilesToPrise(toy: Toy, tiles: Tiles): { pair: [number, number]; forParking: boolean } {
  const puzzle = plainPuzzle(toy, tiles);
  if (!puzzle) return { pair: [parked(toy, tiles).tile, parked(toy, toy.goal).tile], forParking: true };
  const [a, b] = mendingSwap(puzzle.board, puzzle.goal).tiles;
  return { pair: [puzzle.toyTile(a), puzzle.toyTile(b)], forParking: false };
}

/** The same letters in the same cells, with twins told apart so that each is near its home and the toy can be solved. */
export function sortTwins(toy: Toy, entered: Tiles): Tiles {
  const twins = twinsOf(toy);
  const labels = labelsOf(toy);
  if (entered.every((tile, cell) => labels[tile] === labels[toy.goal[cell]])) return toy.goal;
  function away(tiles: Tiles, tile: number): number {
    const [at, home] = [spotOf(toy, tiles.indexOf(tile)), spotOf(toy, toy.goal.indexOf(tile))];
    return Math.abs(at.row - home.row) + Math.abs(at.col - home.col);
  }
  let tiles = entered;
  for (const [a, b] of twins) {
    const swapped = swapTiles(tiles, a, b);
    if (away(swapped, a) + away(swapped, b) < away(tiles, a) + away(tiles, b)) tiles = swapped;
  }
  const { pair, forParking } = tilesToPrise(toy, tiles);
  if (forParking && labels[pair[0]] === labels[pair[1]]) tiles = swapTiles(tiles, ...pair);
  if (canBeSolved(toy, tiles)) return tiles;
  const mend = twins.find(([a, b]) => canBeSolved(toy, swapTiles(tiles, a, b)));
  return mend ? swapTiles(tiles, ...mend) : tiles;
}
