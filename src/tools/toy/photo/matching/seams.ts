import type { Sheet } from "../cutting/cut.ts";
import { swatchesOf } from "./swatch.ts";

/** `[a][b]` is the cost of piece b lying after piece a. It is below 0 where that is likelier than chance. */
export type SeamCosts = number[][];

/** Points along an edge. */
const SIZE = 28;
/** The least difference to expect across a seam, in lightness and in the two colours. */
const NOISE = [0.015, 0.01, 0.01];
/** The difference in lightness to expect between two places under one lamp. */
const LIGHT = 0.15;
/** Neighbouring points say much the same, so a whole edge counts as this many. */
const EVIDENCE = 4;
/** How much worse than the best a rival can be and still count. */
const RIVALRY = 3;
/** A picture can have a true break along a seam, so no one seam may veto an arrangement. */
const WORST_SEAM = 8;

interface Edge {
  /** The colours along it, carried on a little past the cut. */
  readonly colours: Float32Array;
  /** How fast the colour changes near each point, and so how far off its neighbour's may be. */
  readonly spreads: Float32Array;
}

function edgeOf(swatch: Float32Array, start: number, along: number, inward: number): Edge {
  const [colours, spreads] = [new Float32Array(SIZE * 3), new Float32Array(SIZE * 3)];
  for (let i = 0; i < SIZE * 3; i++) {
    const point = Math.floor(i / 3);
    const at = (step: number, depth: number): number =>
      swatch[(start + Math.max(0, Math.min(point + step, SIZE - 1)) * along + depth * inward) * 3 + (i % 3)];
    colours[i] = at(0, 0) + 0.15 * (at(0, 0) - at(0, 1));
    spreads[i] = Math.abs(at(0, 0) - at(0, 2)) + Math.abs(at(-1, 0) - at(1, 0)) / 2;
  }
  return { colours, spreads };
}

function mismatch(a: Edge, b: Edge): number {
  const spread = (i: number): number => NOISE[i % 3] + (a.spreads[i] + b.spreads[i]) / 2;
  const steps = Array.from({ length: SIZE }, (_, point) => a.colours[point * 3] - b.colours[point * 3]);
  const light = steps.sort((x, y) => x - y)[SIZE / 2];
  let sum = 0;
  for (let i = 0; i < SIZE * 3; i++) {
    const difference = a.colours[i] - b.colours[i] - (i % 3 === 0 ? light : 0);
    // A logarithm, so that one line which ends at the seam does not outweigh all that carries on.
    sum += Math.log(1 + (difference / spread(i)) ** 2);
  }
  return (EVIDENCE * sum) / SIZE + 2 * Math.log(1 + (light / LIGHT) ** 2);
}

/** A plain edge is close to many others, so a match counts only for how much it beats its rivals. */
function againstRivals(costs: SeamCosts, blank: number): SeamCosts {
  const pieces = costs.map((_, piece) => piece).filter((piece) => piece !== blank);
  const usual = (piece: number, cost: (other: number) => number): number => {
    const rivals = pieces.filter((other) => other !== piece).map(cost);
    const least = Math.min(...rivals);
    return (
      least -
      RIVALRY * Math.log(rivals.reduce((sum, each) => sum + Math.exp((least - each) / RIVALRY), 0) / rivals.length)
    );
  };
  const before = costs.map((_, a) => usual(a, (b) => costs[a][b]));
  const after = costs.map((_, b) => usual(b, (a) => costs[a][b]));
  return costs.map((row, a) =>
    row.map((cost, b) => (a === blank || b === blank ? 0 : Math.min(cost - (before[a] + after[b]) / 2, WORST_SEAM))),
  );
}

/** How badly each piece fits to the right of each other, and below it. */
export function seamCosts(sheet: Sheet, blank: number): { across: SeamCosts; down: SeamCosts } {
  const swatches = swatchesOf(sheet.pixels, sheet, SIZE);
  function costs(along: number, step: number): SeamCosts {
    const ends = swatches.map((swatch) => edgeOf(swatch, (SIZE - 1) * step, along, -step));
    const starts = swatches.map((swatch) => edgeOf(swatch, 0, along, step));
    return againstRivals(
      ends.map((end) => starts.map((start) => mismatch(end, start))),
      blank,
    );
  }
  return { across: costs(SIZE, 1), down: costs(1, SIZE) };
}
