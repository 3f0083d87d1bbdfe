import type { Shape } from "../../../../problems/tiles/rules/board.ts";
import { type Corners, perspective } from "./perspective.ts";
import { contrast, type Pixels, resample } from "./pixels.ts";
import { snapToGaps } from "./snap.ts";

/** A puzzle's square pieces side by side, as they lie in the photo, with no gaps. */
export interface Sheet extends Shape {
  readonly pixels: Pixels;
  /** The share of a cell's side that was cut off each edge. */
  readonly trim: number;
}

const SHEET_SIDE = 900;
const GAUGE_SIDE = 64;
const MOST_TRIM = 9;

/** Straightens what lies within the corners, and takes `trim` off every edge of every cell. */
export function straighten(photo: Pixels, corners: Corners, { rows, cols }: Shape, side: number, trim = 0): Pixels {
  const project = perspective(corners);
  const place = (pixel: number): number => Math.floor(pixel / side) + trim + ((pixel % side) / side) * (1 - 2 * trim);
  const samples = Math.max(rows, cols) * side > SHEET_SIDE / 2 ? 1 : 2;
  return resample(photo, cols * side, rows * side, (x, y) => project(place(x) / cols, place(y) / rows), samples);
}

/** The gaps and bevels end where the colour, taken over all tiles, changes little faster than in their middles. */
function measureTrim(photo: Pixels, corners: Corners, shape: Shape): number {
  const flat = straighten(photo, corners, shape, GAUGE_SIDE);
  const change = new Float64Array(GAUGE_SIDE / 2);
  const depth = (pixel: number): number => Math.min(pixel % GAUGE_SIDE, GAUGE_SIDE - 2 - (pixel % GAUGE_SIDE));
  for (let y = 0; y < flat.height - 1; y++) {
    for (let x = 0; x < flat.width - 1; x++) {
      const at = y * flat.width + x;
      if (depth(x) >= 0 && depth(y) > MOST_TRIM) change[depth(x)] += contrast(flat, at, at + 1);
      if (depth(y) >= 0 && depth(x) > MOST_TRIM) change[depth(y)] += contrast(flat, at, at + flat.width);
    }
  }
  const [edge, middle] = [change.slice(0, MOST_TRIM), change.slice(MOST_TRIM, 2 * MOST_TRIM)];
  const usual = middle.reduce((a, b) => a + b) / middle.length;
  const limit = usual * 1.15 + (Math.max(...edge) - usual) * 0.04;
  const peak = edge.indexOf(Math.max(...edge));
  const calm = edge.findIndex((each, i) => i > peak && each < limit);
  return (calm < 0 ? MOST_TRIM : calm) / GAUGE_SIDE;
}

/** Cuts a photo of a toy into its pieces. The corners need only be near those of the tiles. */
export function cutPieces(photo: Pixels, corners: Corners, { rows, cols }: Shape): Sheet {
  const shape = { rows, cols };
  // The first pass treats the perspective as an even stretch, and the second mends what that left.
  const snapped = snapToGaps(photo, snapToGaps(photo, corners, shape), shape);
  const trim = measureTrim(photo, snapped, shape);
  const side = Math.floor(SHEET_SIDE / Math.max(rows, cols));
  return { rows, cols, trim, pixels: straighten(photo, snapped, shape, side, trim) };
}
