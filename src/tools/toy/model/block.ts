import { type Frame, spotOf, type Tiles } from "./frame.ts";

/** The cells of the rectangle that has these two as opposite corners, in reading order. */
export function blockOf(frame: Frame, corner: number, opposite: number): number[] {
  const [a, b] = [spotOf(frame, corner), spotOf(frame, opposite)];
  return Array.from({ length: frame.rows * frame.cols }, (_, cell) => cell).filter((cell) => {
    const { row, col } = spotOf(frame, cell);
    return (row - a.row) * (row - b.row) <= 0 && (col - a.col) * (col - b.col) <= 0;
  });
}

/**
 * Moves a block so that one of its cells lands on another cell. The tiles in its way take the cells that it leaves, in
 * the order that they had. Null if it would leave the frame.
 */
export function moveBlock(
  frame: Frame,
  tiles: Tiles,
  block: readonly number[],
  from: number,
  to: number,
): Tiles | null {
  const [a, b] = [spotOf(frame, from), spotOf(frame, to)];
  const spots = block
    .map((cell) => spotOf(frame, cell))
    .map(({ row, col }) => ({ row: row + b.row - a.row, col: col + b.col - a.col }));
  if (spots.some(({ row, col }) => row < 0 || row >= frame.rows || col < 0 || col >= frame.cols)) return null;
  const landing = spots.map(({ row, col }) => row * frame.cols + col);
  const sources = [...block, ...landing.filter((cell) => !block.includes(cell))];
  const homes = [...landing, ...block.filter((cell) => !landing.includes(cell))];
  return tiles.map((tile, cell) => (homes.includes(cell) ? tiles[sources[homes.indexOf(cell)]] : tile));
}
