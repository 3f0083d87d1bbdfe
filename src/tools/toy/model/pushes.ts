import { MOVE_WORDS, type Move, OPPOSITE } from "../../../problems/tiles/rules/moves.ts";
import { listed } from "../../../text/words.ts";
import { cellBeside, type Frame, slide, type Tiles } from "./frame.ts";

/** What a thumb does at once: it slides one tile, or several in a line. */
export interface Push {
  /** The first is the one that the thumb is on, and the last is beside the gap. */
  readonly tiles: readonly number[];
  /** The way that the tiles go. */
  readonly way: Move;
  /** The gap's moves. */
  readonly moves: string;
  readonly before: Tiles;
  readonly after: Tiles;
}

/** A route of the gap's legal moves, as the hand makes it. */
export function pushesOf(frame: Frame, start: Tiles, route: string): Push[] {
  let after = start;
  return (route.match(/(.)\1*/g) ?? []).map((moves) => {
    const before = after;
    const move = moves[0] as Move;
    const tiles: number[] = [];
    for (let cell = before.indexOf(0); tiles.length < moves.length; ) {
      cell = cellBeside(frame, cell, move);
      tiles.unshift(before[cell]);
    }
    after = slide(frame, before, moves) as Tiles;
    return { tiles, way: OPPOSITE[move], moves, before, after };
  });
}

const MOST_NAMED = 3;
const SIDE_OF_GAP: Readonly<Record<Move, string>> = {
  U: "below",
  D: "above",
  L: "to the right of",
  R: "to the left of",
};

/** Pieces of a picture have no labels. The words are enough without the board, since the gap is in only one place. */
export function instruction({ tiles, way }: Pick<Push, "tiles" | "way">, labels?: readonly string[]): string {
  const { length } = tiles;
  const counted = labels ? `${length} tiles` : length === 1 ? "one piece" : `${length} pieces`;
  const what = labels && length <= MOST_NAMED ? `the ${listed(tiles.map((tile) => labels[tile]))}` : counted;
  return `Slide ${what} ${MOVE_WORDS[way]}`;
}

/** Where to put the thumb. */
export function whereToPush({ tiles, way }: Push, labels?: readonly string[]): string {
  if (tiles.length === 1) return `It is ${SIDE_OF_GAP[way]} the gap.`;
  return labels ? `Push the ${labels[tiles[0]]}, and they go together.` : `They are ${SIDE_OF_GAP[way]} the gap.`;
}
