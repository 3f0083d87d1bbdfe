import type { Point } from "./perspective.ts";

/** As a canvas gives them: red, green, blue and opacity, in reading order. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray<ArrayBuffer>;
}

/**
 * A new picture. `from` says where each of its points lies in the source, as fractions of the width and height. Each
 * pixel is the mean of `samples` × `samples` points, which keeps fine detail from turning into noise.
 */
export function resample(
  source: Pixels,
  width: number,
  height: number,
  from: (x: number, y: number) => Point,
  samples = 2,
): Pixels {
  const data = new Uint8ClampedArray(width * height * 4).fill(255);
  const [all, row] = [source.data, source.width * 4];
  const sums = new Float64Array(3);
  for (let pixel = 0; pixel < width * height; pixel++) {
    sums.fill(0);
    for (let i = 0; i < samples * samples; i++) {
      const point = from(
        (pixel % width) + ((i % samples) + 0.5) / samples,
        Math.floor(pixel / width) + (Math.floor(i / samples) + 0.5) / samples,
      );
      const x = Math.max(0, Math.min(point[0] * source.width - 0.5, source.width - 1.001));
      const y = Math.max(0, Math.min(point[1] * source.height - 0.5, source.height - 1.001));
      const [across, down] = [x - Math.floor(x), y - Math.floor(y)];
      for (let channel = 0, at = Math.floor(y) * row + Math.floor(x) * 4; channel < 3; channel++, at++) {
        const upper = all[at] + (all[at + 4] - all[at]) * across;
        const lower = all[at + row] + (all[at + row + 4] - all[at + row]) * across;
        sums[channel] += upper + (lower - upper) * down;
      }
    }
    for (let channel = 0; channel < 3; channel++) data[pixel * 4 + channel] = sums[channel] / (samples * samples);
  }
  return { width, height, data };
}

/** How far apart two pixels are in colour. */
export function contrast({ data }: Pixels, a: number, b: number): number {
  let sum = 0;
  for (let channel = 0; channel < 3; channel++) sum += Math.abs(data[a * 4 + channel] - data[b * 4 + channel]);
  return sum / 3;
}
