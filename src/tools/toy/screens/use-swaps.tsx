import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import ui from "../../../ui/controls.module.css";
import type { ToyBoardProps } from "../board/ToyBoard.tsx";
import { swapTiles, type Tiles } from "../model/frame.ts";
import type { ScreenProps } from "./Screen.tsx";

interface Swaps {
  readonly board: Required<Pick<ToyBoardProps, "marked" | "onPress">>;
  /** For a status line: what to tap next, or else the last swap, for a screen reader, and these words. */
  news(words: string): ComponentChildren;
}

/** Mends a board by swaps, each of two taps. */
export function useSwaps(tiles: Tiles, faces: ScreenProps["faces"], onChange: (tiles: Tiles) => void): Swaps {
  const [taps, setTaps] = useState<readonly number[]>([]);
  const holding = taps.length === 1;
  const name = (tile: number): string => (tile ? `${faces.pieces ? "piece" : "the"} ${faces.labels[tile]}` : "the gap");

  function onPress(cell: number): void {
    if (!holding) setTaps([tiles[cell]]);
    else if (taps[0] === tiles[cell]) setTaps([]);
    else {
      setTaps([taps[0], tiles[cell]]);
      onChange(swapTiles(tiles, taps[0], tiles[cell]));
    }
  }

  function news(words: string): ComponentChildren {
    if (holding) return "Now tap the place where it belongs.";
    return (
      <>
        {taps.length > 0 && <span class={ui.visuallyHidden}>Swapped {taps.map(name).join(" and ")}. </span>}
        {words}
      </>
    );
  }

  return { board: { marked: holding ? taps : [], onPress }, news };
}
