import type { JSX } from "preact";
import type { Shape } from "../../../problems/tiles/rules/board.ts";
import type { Tiles } from "../model/frame.ts";
import styles from "./Piece.module.css";

/** A finished picture, cut evenly into rows and columns. */
export interface Pieces extends Shape {
  readonly url: string;
  /** The tile that shows each cell of the picture. */
  readonly goal: Tiles;
}

export type PieceLook = "plain" | "marked" | "locked" | "wanted";

interface PieceProps {
  readonly tile: number;
  readonly label: string;
  readonly pieces?: Pieces;
  readonly look?: PieceLook;
  /** Shows the label even on a piece of a picture, because the words beside the board use it. */
  readonly named?: boolean;
}

function cutFrom({ url, rows, cols, goal }: Pieces, tile: number): Record<string, string> | undefined {
  const cell = goal.indexOf(tile);
  // A piece that was parked is not in the photo.
  if (cell < 0) return undefined;
  return {
    backgroundImage: `url("${url}")`,
    backgroundSize: `${cols * 100}% ${rows * 100}%`,
    backgroundPosition: `${(100 * (cell % cols)) / (cols - 1)}% ${(100 * Math.floor(cell / cols)) / (rows - 1)}%`,
  };
}

/** One tile. It fills a positioned parent that is 1em square. */
export function Piece({ tile, label, pieces, look = "plain", named }: PieceProps): JSX.Element {
  return (
    <div
      class={pieces ? styles.pictured : styles.labelled}
      data-part="piece"
      data-role={look}
      style={pieces && cutFrom(pieces, tile)}
    >
      {(!pieces || named) && <span data-long={label.length > 2 || undefined}>{label}</span>}
      {look === "locked" && (
        <svg class={styles.lock} viewBox="0 0 12 12" aria-hidden="true">
          <path d="M2 5.2h8V11H2z" />
          <path d="M3.8 5.5V3.8a2.2 2.2 0 0 1 4.4 0v1.7" fill="none" />
        </svg>
      )}
    </div>
  );
}
