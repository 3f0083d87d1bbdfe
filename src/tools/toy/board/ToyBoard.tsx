import type { JSX } from "preact";
import type { Move } from "../../../problems/tiles/rules/moves.ts";
import { cellBeside, cellCount, type Frame, readingOrder, spotOf, type Tiles } from "../model/frame.ts";
import { Piece, type PieceLook, type Pieces } from "./Piece.tsx";
import styles from "./ToyBoard.module.css";

export interface ToyBoardProps {
  /** A plain `Board` will do. A cell that has not been entered yet holds -1. */
  readonly board: Frame & { readonly tiles: Tiles };
  /** What a screen reader calls it. */
  readonly name?: string;
  /** By tile. Numbers, unless given. */
  readonly labels?: readonly string[];
  readonly pieces?: Pieces;
  /** Tiles to slide, and the way that they go. They are marked, and an arrow leads into the gap. */
  readonly push?: { readonly tiles: readonly number[]; readonly way: Move };
  /** Tiles to mark, with no arrow. */
  readonly marked?: readonly number[];
  /** Cells whose tiles are finished. */
  readonly locked?: readonly number[];
  /** Cells to fill next, each with the tile that it is for. */
  readonly targets?: readonly { readonly cell: number; readonly tile: number }[];
  /** The cell that is being asked for. */
  readonly cursor?: number;
  /** The cells that can be pressed: all of them, unless given. */
  canPress?(cell: number): boolean;
  /** A press only repeats a button nearby, so keyboards and screen readers are spared the cells. */
  readonly pointerOnly?: boolean;
  /** Without this the board is only a picture. */
  onPress?(cell: number): void;
}

/** In cells. */
const RIM = 0.12;
/** Beyond this many cells a side, the label of a target would hide the tile in it. */
const MOST_LABELLED = 7;

/** A toy as it lies in the hand. It is as wide as its parent, but no taller than `--tallest`. */
export function ToyBoard(props: ToyBoardProps): JSX.Element {
  const { board, name = "Board", labels, pieces, push, marked, locked, targets, cursor, canPress, onPress } = props;
  const { rows, cols, parking, tiles } = board;
  const last = spotOf(board, cellCount(board) - 1);
  const [top, left] = [Math.min(0, last.row), Math.min(0, last.col)];
  const [across, down] = [Math.max(cols, last.col + 1) - left + 2 * RIM, Math.max(rows, last.row + 1) - top + 2 * RIM];
  const order = readingOrder(board);
  const gap = tiles.indexOf(0);
  const labelOf = (tile: number): string => labels?.[tile] ?? String(tile);
  const isWanted = (tile: number): boolean => targets?.some((target) => target.tile === tile) ?? false;
  const spoken = (cell: number): string =>
    tiles[cell] < 0 ? "not entered" : tiles[cell] === 0 ? "gap" : `${pieces ? "piece " : ""}${labelOf(tiles[cell])}`;

  function at(cell: number): Record<string, number> {
    const { row, col } = spotOf(board, cell);
    return { "--x": col - left + RIM, "--y": row - top + RIM };
  }

  function whereIs(cell: number): string {
    const { row, col } = spotOf(board, cell);
    return cell === rows * cols ? "parking cell" : `row ${row + 1}, column ${col + 1}`;
  }

  function lookOf(tile: number, cell: number): PieceLook {
    if (push?.tiles.includes(tile) || marked?.includes(tile)) return "marked";
    if (locked?.includes(cell)) return "locked";
    return isWanted(tile) ? "wanted" : "plain";
  }

  const rowWords = Array.from({ length: rows }, (_, row) => {
    const cells = Array.from({ length: cols }, (_, col) => spoken(row * cols + col));
    return `Row ${row + 1}: ${cells.join(", ")}.`;
  });
  const words = [`${name}.`, ...rowWords, ...(parking ? [`Parking cell: ${spoken(rows * cols)}.`] : [])].join(" ");
  // Tiles keep their order in the page, so that they glide from cell to cell.
  const placed = [...tiles.entries()].filter(([, tile]) => tile > 0).sort(([, a], [, b]) => a - b);

  return (
    <div
      key={`${rows} ${cols} ${parking}`}
      class={styles.board}
      data-part="toy-board"
      data-tiles={tiles.join()}
      style={{ "--across": across, "--down": down, "--rim": RIM }}
    >
      <div class={styles.drawing} role="img" aria-label={words}>
        <div class={styles.tray} style={{ ...at(0), "--cols": cols, "--rows": rows }} />
        {parking && <div class={styles.tray} style={{ ...at(rows * cols), "--cols": 1, "--rows": 1 }} />}
        {order.map(
          (cell) =>
            tiles[cell] <= 0 && (
              <div
                key={cell}
                class={styles.hollow}
                data-role={
                  cell === cursor ? "cursor" : tiles[cell] < 0 ? "unknown" : marked?.includes(0) ? "marked" : "gap"
                }
                style={at(cell)}
              >
                {cell === cursor && <span>?</span>}
              </div>
            ),
        )}
        {placed.map(([cell, tile]) => (
          <div key={`tile ${tile}`} class={styles.tile} style={at(cell)}>
            <Piece tile={tile} label={labelOf(tile)} pieces={pieces} look={lookOf(tile, cell)} named={isWanted(tile)} />
          </div>
        ))}
        {targets?.map(({ cell, tile }) => (
          <div key={`target ${cell}`} class={styles.target} data-part="target" style={at(cell)}>
            {tiles[cell] !== tile && Math.max(rows, cols) <= MOST_LABELLED && <span>{labelOf(tile)}</span>}
          </div>
        ))}
        {push && cellBeside(board, tiles.indexOf(push.tiles[push.tiles.length - 1]), push.way) === gap && (
          <div
            key={`arrow ${gap} ${push.way}`}
            class={styles.arrow}
            data-part="arrow"
            data-role={push.way}
            style={at(gap)}
          >
            <svg viewBox="0 0 100 100" aria-hidden="true">
              <path d="M-2 42h38V27l32 23-32 23V58H-2z" />
            </svg>
          </div>
        )}
      </div>
      {onPress &&
        order.map((cell) => {
          const live = canPress?.(cell) ?? true;
          return (
            <button
              key={cell}
              type="button"
              class={styles.press}
              style={at(cell)}
              data-cell={cell}
              aria-label={`${spoken(cell)}, ${whereIs(cell)}${locked?.includes(cell) ? ", finished" : ""}`}
              aria-pressed={marked?.includes(tiles[cell])}
              aria-disabled={!live}
              aria-hidden={props.pointerOnly}
              tabIndex={live && !props.pointerOnly ? 0 : -1}
              onMouseDown={(event) => props.pointerOnly && event.preventDefault()}
              onClick={() => live && onPress(cell)}
            />
          );
        })}
    </div>
  );
}
