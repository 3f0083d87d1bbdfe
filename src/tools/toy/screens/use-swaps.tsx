import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import ui from "../../../ui/controls.module.css";
import type { ToyBoardProps } from "../board/ToyBoard.tsx";
import { blockOf, moveBlock } from "../model/block.ts";
import { type Frame, swapTiles, type Tiles } from "../model/frame.ts";
import type { ScreenProps } from "./Screen.tsx";

interface Swaps {
  readonly board: Required<Pick<ToyBoardProps, "marked" | "onPress">>;
  /** For a status line: what to tap next, or else the last swap, for a screen reader, and these words. */
  news(words: string): ComponentChildren;
  /** For `Tools`: the way in to moving a block, and the way out. */
  readonly blockTool: Readonly<Record<string, () => void>>;
  /** Lets go of whatever was tapped. */
  drop(): void;
}

const BLOCK_STEPS = [
  "Tap a corner piece of the block.",
  "Now tap its opposite corner.",
  "Now tap where that first corner belongs.",
];

/** Mends a board by swaps, each of two taps, and by moving a whole block in three. */
export function useSwaps(
  board: Frame & { readonly tiles: Tiles },
  nameOf: (tile: number) => string,
  onChange: (tiles: Tiles) => void,
): Swaps {
  const { tiles } = board;
  const [held, setHeld] = useState<number>();
  const [corners, setCorners] = useState<readonly number[]>();
  const [done, setDone] = useState("");
  const [outside, setOutside] = useState(false);
  const block = corners?.length ? blockOf(board, corners[0], corners[1] ?? corners[0]) : [];
  const name = (tile: number): string => (tile ? nameOf(tile) : "the gap");

  function drop(): void {
    setHeld(undefined);
    setCorners(undefined);
    setOutside(false);
    setDone("");
  }

  function finish(next: Tiles, words: string): void {
    drop();
    setDone(words);
    onChange(next);
  }

  function pressForBlock(chosen: readonly number[], cell: number): void {
    const moved = chosen.length === 2 && moveBlock(board, tiles, block, chosen[0], cell);
    if (moved) finish(moved, "Moved the block. ");
    else if (moved === null) setOutside(true);
    else setCorners([...chosen, cell]);
  }

  function onPress(cell: number): void {
    if (corners) pressForBlock(corners, cell);
    else if (held === undefined) setHeld(tiles[cell]);
    else if (held === tiles[cell]) drop();
    else finish(swapTiles(tiles, held, tiles[cell]), `Swapped ${name(held)} and ${name(tiles[cell])}. `);
  }

  function news(words: string): ComponentChildren {
    if (outside) return "It does not fit there. Tap where the first corner belongs.";
    if (corners) return BLOCK_STEPS[corners.length];
    if (held !== undefined) return "Now tap the place where it belongs.";
    return (
      <>
        {done && <span class={ui.visuallyHidden}>{done}</span>}
        {words}
      </>
    );
  }

  function beginBlock(): void {
    drop();
    setCorners([]);
  }

  const marked = held === undefined ? block.map((cell) => tiles[cell]) : [held];
  const blockTool: Swaps["blockTool"] = corners ? { "Leave the block": drop } : { "Move a block": beginBlock };
  return { board: { marked, onPress }, news, blockTool, drop };
}

/** What a screen reader calls a tile. */
export const namesOf =
  ({ labels, pieces }: ScreenProps["faces"]) =>
  (tile: number): string =>
    `${pieces ? "piece" : "the"} ${labels[tile]}`;
