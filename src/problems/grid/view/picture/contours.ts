import { ticks } from "d3-array";
import type { Point } from "../../../../figures/drawing/geometry.ts";
import { EAST, fencesAt, SOUTH } from "../../rules/fences.ts";
import { isInside, type Terrain } from "../../rules/grid.ts";
import { CELL } from "./shapes.ts";

export interface Contour {
  readonly level: number;
  readonly pieces: readonly (readonly [Point, Point])[];
}

/** The corners of the square between four centres, in order round it. */
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/** Which sides of the square to the south-east of a centre cross a fence. Off the map, it is as at the edge. */
function shutSides(terrain: Terrain, x: number, y: number): boolean[] {
  const { width, height } = terrain;
  const within = (index: number, side: number): number => Math.max(0, Math.min(side - 1, index));
  const has = (across: number, down: number, side: number): boolean =>
    (fencesAt(terrain, within(down, height) * width + within(across, width)) & side) > 0;
  return [
    x >= 0 && has(x, y, EAST),
    y >= 0 && has(x + 1, y, SOUTH),
    x >= 0 && has(x, y + 1, EAST),
    y >= 0 && has(x, y, SOUTH),
  ];
}

const placeOf = (index: number, side: number): number => Math.max(0, Math.min(side, index + 0.5)) * CELL;

/**
 * About `count` lines of equal value, by marching squares. Walls have no finite value. d3-contour would run every line
 * along them, where a line should end at a wall, so a corner without a value borrows from those beside it.
 */
export function contoursOf(terrain: Terrain, values: Float64Array, count: number): Contour[] {
  const { width, height } = terrain;
  const finite = values.filter(Number.isFinite);
  const [least, most] = [finite.reduce((a, b) => Math.min(a, b)), finite.reduce((a, b) => Math.max(a, b))];
  const levels = ticks(least, most, count).filter((level) => level > least && level < most);
  const contours = levels.map((level) => ({ level, pieces: [] as [Point, Point][] }));
  /** A place off the map stands for its edge, half a cell out. The slope carries on to there, so that no line kinks. */
  function valueAt(x: number, y: number): number {
    const [dx, dy] = [x < 0 ? 1 : x >= width ? -1 : 0, y < 0 ? 1 : y >= height ? -1 : 0];
    if (!dx && !dy) return values[y * width + x];
    const edge = values[(y + dy) * width + x + dx];
    const inner = isInside(terrain, x + 2 * dx, y + 2 * dy) ? values[(y + 2 * dy) * width + x + 2 * dx] : edge;
    return Number.isFinite(inner) ? edge + (edge - inner) / 2 : edge;
  }

  for (let y = -1; y < height; y++) {
    for (let x = -1; x < width; x++) {
      const own = CORNERS.map(([dx, dy]) => valueAt(x + dx, y + dy));
      const open = own.filter(Number.isFinite);
      // Two cells that meet only at a corner may be far apart.
      if (open.length < 2 || (open.length === 2 && Number.isFinite(own[0]) === Number.isFinite(own[2]))) continue;
      const filled = own.map((value, i) => {
        if (Number.isFinite(value)) return value;
        const beside = [own[(i + 1) % 4], own[(i + 3) % 4]].filter(Number.isFinite);
        return (beside[0] + beside[beside.length - 1]) / 2;
      });
      const [low, high] = [Math.min(...open), Math.max(...open)];
      const shut = shutSides(terrain, x, y);
      for (const { level, pieces } of contours) {
        if (level < low || level >= high) continue;
        const crossings = CORNERS.flatMap(([fromX, fromY], i) => {
          const [a, b, [toX, toY]] = [filled[i], filled[(i + 1) % 4], CORNERS[(i + 1) % 4]];
          if (a > level === b > level || shut[i]) return [];
          const part = (level - a) / (b - a);
          const along = (from: number, to: number, side: number): number =>
            placeOf(from, side) + part * (placeOf(to, side) - placeOf(from, side));
          const crossing = { x: along(x + fromX, x + toX, width), y: along(y + fromY, y + toY, height) };
          if (!shut.includes(true)) return crossing;
          // Between fences a line lies straight across its corridor, and this square has the half up to its middle.
          return [crossing, { ...crossing, ...(fromY === toY ? { y: (y + 1) * CELL } : { x: (x + 1) * CELL }) }];
        });
        for (let i = 0; i < crossings.length; i += 2) pieces.push([crossings[i], crossings[i + 1]]);
      }
    }
  }
  return contours;
}
