import type { Shape } from "../../../../problems/tiles/rules/board.ts";
import { type Corners, perspective, SQUARE } from "./perspective.ts";
import { contrast, type Pixels, resample } from "./pixels.ts";

/** In pixels: a tile's side, how far a line may move, and how far to each side of it a tile is looked for. */
const SIDE = 48;
const REACH = 8;
const LOOKS = [1, 2, 3, 4];
const MARGIN = REACH + 5;
const SHIFTS = Array.from({ length: 2 * REACH + 1 }, (_, i) => i - REACH);
/** What a pixel's move must gain, so that corners stay where they were put when the photo shows no lines. */
const RELUCTANCE = 0.004;

/** How much each pixel along a line, and each beside it, looks like a gap: unlike the pixels on both of its sides. */
function gapness(flat: Pixels, start: number, along: number, across: number, length: number): Float32Array[] {
  return SHIFTS.map((shift) =>
    Float32Array.from({ length }, (_, i) => {
      const at = start + i * along + shift * across;
      let sum = 0;
      for (const look of LOOKS) {
        sum += Math.sqrt(Math.sqrt(contrast(flat, at, at - look * across) * contrast(flat, at, at + look * across)));
      }
      return sum / LOOKS.length;
    }),
  );
}

/** The mean along a line, for each shift of its start and each of its end. */
function scoresOf(strips: Float32Array[]): number[][] {
  const { length } = strips[0];
  return SHIFTS.map((_, start) =>
    SHIFTS.map((_, end) => {
      let sum = 0;
      for (let i = 0; i < length; i++) sum += strips[Math.round(start + ((end - start) * i) / length)][i];
      return sum / length;
    }),
  );
}

/** Shifts for the ends of the first and last of some parallel lines, with the rest spread evenly between them. */
function bestShifts(lines: number[][][]): number[] {
  let best = { score: -Infinity, shifts: [0, 0, 0, 0] };
  const spreads = SHIFTS.flatMap((first) =>
    SHIFTS.map((last) => ({
      ends: [first, last],
      moved: Math.abs(first) + Math.abs(last),
      at: lines.map((_, i) => REACH + Math.round(first + ((last - first) * i) / (lines.length - 1))),
    })),
  );
  for (const start of spreads) {
    for (const end of spreads) {
      let score = -RELUCTANCE * (start.moved + end.moved) * lines.length;
      for (let i = 0; i < lines.length; i++) score += lines[i][start.at[i]][end.at[i]];
      if (score > best.score) best = { score, shifts: [...start.ends, ...end.ends] };
    }
  }
  return best.shifts;
}

/** A thumb puts corners a little off. This moves them until the grid lies in the gaps between the tiles. */
export function snapToGaps(photo: Pixels, corners: Corners, { rows, cols }: Shape): Corners {
  const project = perspective(corners);
  const [width, height] = [cols * SIDE, rows * SIDE];
  const flat = resample(photo, width + 2 * MARGIN + 1, height + 2 * MARGIN + 1, (x, y) =>
    project((x - MARGIN - 0.5) / width, (y - MARGIN - 0.5) / height),
  );
  const fit = (count: number, along: number, across: number, length: number): number[] =>
    bestShifts(
      Array.from({ length: count + 1 }, (_, line) =>
        scoresOf(gapness(flat, MARGIN * (flat.width + 1) + line * SIDE * across, along, across, length)),
      ),
    );
  const [xs, ys] = [fit(cols, flat.width, 1, height), fit(rows, 1, flat.width, width)];
  return SQUARE.map(([u, v]) => project(u + xs[2 * v + u] / width, v + ys[2 * u + v] / height));
}
