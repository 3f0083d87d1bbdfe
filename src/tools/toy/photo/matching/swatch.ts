import type { Shape } from "../../../../problems/tiles/rules/board.ts";
import type { Pixels } from "../cutting/pixels.ts";

/** Keeps the noise in a dark pixel from counting as a large ratio. */
const FLOOR = 20;

/**
 * Each cell of a picture as `size` × `size` points, of three numbers each: lightness, red against green, and blue
 * against yellow. They are logarithms, so that more light adds one amount to every lightness and leaves the rest.
 */
export function swatchesOf({ width, height, data }: Pixels, { rows, cols }: Shape, size: number): Float32Array[] {
  const swatches = Array.from({ length: rows * cols }, () => new Float32Array(size * size * 3));
  const counts = swatches.map(() => new Uint32Array(size * size));
  for (let y = 0; y < height; y++) {
    const down = Math.floor(((y + 0.5) * rows * size) / height);
    for (let x = 0; x < width; x++) {
      const across = Math.floor(((x + 0.5) * cols * size) / width);
      const cell = Math.floor(down / size) * cols + Math.floor(across / size);
      const point = (down % size) * size + (across % size);
      counts[cell][point]++;
      for (let channel = 0; channel < 3; channel++)
        swatches[cell][point * 3 + channel] += data[(y * width + x) * 4 + channel];
    }
  }
  swatches.forEach((swatch, cell) => {
    counts[cell].forEach((count, point) => {
      const [red, green, blue] = swatch.subarray(point * 3, point * 3 + 3).map((sum) => Math.log(sum / count + FLOOR));
      swatch.set([(red + green + blue) / 3, red - green, blue - (red + green) / 2], point * 3);
    });
  });
  return swatches;
}
