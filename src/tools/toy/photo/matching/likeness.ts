import type { Sheet } from "../cutting/cut.ts";
import type { Pixels } from "../cutting/pixels.ts";
import { swatchesOf } from "./swatch.ts";

const SIZE = 10;
const SHIFTS = [-1, 0, 1];
/** The differences that two photos of one piece have anyway: from point to point, in tint, and in lightness. */
const NOISE = 0.02;
const TINT = 0.16;
const LIGHT = 0.25;

/** How unlike two swatches are, whatever the light, with the second moved by some points. */
function differenceAt(a: Float32Array, b: Float32Array, across: number, down: number): number {
  const means = [0, 0, 0];
  const squares = [0, 0, 0];
  const count = (SIZE - 2) ** 2;
  for (let y = 1; y < SIZE - 1; y++) {
    for (let i = 3; i < (SIZE - 1) * 3; i++) {
      const step = a[y * SIZE * 3 + i] - b[((y + down) * SIZE + across) * 3 + i];
      means[i % 3] += step / count;
      squares[i % 3] += step ** 2 / count;
    }
  }
  const pattern = squares.reduce((sum, square, channel) => sum + square - means[channel] ** 2, 0);
  const tint = means[1] ** 2 + means[2] ** 2;
  return Math.log(1 + pattern / NOISE ** 2) + Math.log(1 + tint / TINT ** 2 + (means[0] / LIGHT) ** 2) / 2;
}

const difference = (a: Float32Array, b: Float32Array): number =>
  Math.min(...SHIFTS.flatMap((across) => SHIFTS.map((down) => differenceAt(a, b, across, down))));

/** Two photos differ in exposure and white balance, which shift all of a photo's points alike. */
function balanced(swatches: Float32Array[], leftOut: number): Float32Array[] {
  const kept = swatches.filter((_, cell) => cell !== leftOut);
  const means = [0, 0, 0];
  for (const swatch of kept) {
    for (let i = 0; i < swatch.length; i++) means[i % 3] += swatch[i] / (SIZE * SIZE * kept.length);
  }
  return swatches.map((swatch) => swatch.map((value, i) => value - means[i % 3]));
}

/**
 * `[cell][piece]` is how unlike the piece is to that cell of the finished picture, which is trimmed as the sheet is.
 * `home` is the cell where that picture shows the gap, if it does.
 */
export function placeCosts(sheet: Sheet, blank: number, finished: Pixels, home = -1): number[][] {
  const pieces = balanced(swatchesOf(sheet.pixels, sheet, SIZE), blank);
  return balanced(swatchesOf(finished, sheet, SIZE), home).map((cell) =>
    pieces.map((piece) => difference(piece, cell)),
  );
}

/** Every pair of pieces, the most alike first. */
export function lookAlikes(sheet: Sheet, blank: number): [number, number][] {
  const swatches = swatchesOf(sheet.pixels, sheet, SIZE);
  return swatches
    .flatMap((swatch, b) =>
      swatches.slice(0, b).map((other, a) => ({ a, b, apart: differenceAt(other, swatch, 0, 0) })),
    )
    .filter(({ a, b }) => a !== blank && b !== blank)
    .sort((x, y) => x.apart - y.apart)
    .map(({ a, b }) => [a, b]);
}
