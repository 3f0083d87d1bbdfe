import type { JSX } from "preact";
import type { Point } from "../../../../figures/drawing/geometry.ts";
import { polyline } from "../../../../figures/drawing/marks.ts";
import { number } from "../../../../text/words.ts";
import { endsOf, type Grid, isWall } from "../../rules/grid.ts";
import { estimator, type GridHeuristic } from "../../rules/heuristics.ts";
import type { Shown } from "../../shown.ts";
import { cheapestCost, cheapestPaths, SLACK, surveyOf } from "../survey.ts";
import { type Contour, contoursOf } from "./contours.ts";
import styles from "./GridPicture.module.css";
import { Label } from "./Label.tsx";
import { border, CELL, centreOf } from "./shapes.ts";

/** What is true of the map whatever the search does: lines to go under the walls, and words to go over them. */
export interface Landscape {
  readonly lines?: JSX.Element;
  readonly words?: JSX.Element;
}

/** About how many contours, on a map of at least `WIDE` pixels and on a smaller one. */
const LEVELS = { wide: 12, narrow: 7 };
const WIDE = 500;
/** In pixels. */
const BETWEEN_LABELS = 30;

const apart = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Each level's number goes on open ground, as near to `aim` as leaves room for the others. */
function levelLabels(grid: Grid, contours: readonly Contour[], aim: Point, px: number, taken: Point[]): JSX.Element[] {
  const isClear = (at: Point): boolean =>
    Math.min(at.x, at.y, grid.width * CELL - at.x, grid.height * CELL - at.y) > 9 * px &&
    !isWall(grid, Math.floor(at.y / CELL) * grid.width + Math.floor(at.x / CELL)) &&
    taken.every((other) => apart(at, other) > BETWEEN_LABELS * px);
  return contours.flatMap(({ level, pieces }) => {
    const middles = pieces.map(([a, b]) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }));
    const at = middles.sort((a, b) => apart(a, aim) - apart(b, aim)).find(isClear);
    if (!at) return [];
    taken.push(at);
    return (
      <text key={level} class={styles.level} transform={`translate(${at.x} ${at.y}) scale(${px})`} y={4}>
        {number(level)}
      </text>
    );
  });
}

/** The top of the region's rim, nearest to `aim`. */
function rimOf(grid: Grid, inside: (cell: number) => boolean, aim: Point): Point | undefined {
  const rim: Point[] = [];
  for (let cell = grid.width; cell < grid.cells.length; cell++) {
    const above = cell - grid.width;
    if (inside(cell) === inside(above) || isWall(grid, cell) || isWall(grid, above)) continue;
    const { x, y } = centreOf(grid, cell);
    rim.push({ x, y: y - CELL / 2 });
  }
  return rim.sort((a, b) => apart(a, aim) - apart(b, aim))[0];
}

function contoured(grid: Grid, heuristic: string | null, px: number): Landscape {
  const { costs } = surveyOf(grid);
  const estimate = heuristic === null ? () => 0 : estimator(grid, heuristic as GridHeuristic);
  const values = costs.map((g, cell) => g + estimate(cell));
  const cheapest = cheapestCost(grid);
  const inside = (cell: number): boolean => values[cell] <= cheapest + SLACK;
  const limited = heuristic !== null && cheapest < Infinity;
  // A contour just above C would run along the heavy line, and give it a second number.
  const isClear = ({ level }: Contour): boolean => !limited || level < cheapest || level > cheapest + 1;
  const contours = contoursOf(grid, values, grid.width * CELL >= WIDE * px ? LEVELS.wide : LEVELS.narrow).filter(
    isClear,
  );
  const [start, goal] = [grid.start, endsOf(grid, "goal")[0] ?? grid.start].map((cell) => centreOf(grid, cell));
  const rim = limited ? rimOf(grid, inside, { x: (start.x + goal.x) / 2, y: 0 }) : undefined;
  const taken = [start, goal, ...(rim ? [-30, 0, 30].map((by) => ({ ...rim, x: rim.x + by * px })) : [])];
  return {
    lines: (
      <>
        <path
          class={styles.contours}
          data-part="contours"
          stroke-width={1.2 * px}
          d={contours.flatMap(({ pieces }) => pieces.map(polyline)).join("")}
        />
        {limited && <path class={styles.limit} data-part="limit" stroke-width={3 * px} d={border(grid, inside)} />}
      </>
    ),
    words: (
      <>
        {levelLabels(grid, contours, { x: goal.x, y: grid.height * CELL }, px, taken)}
        {rim && <Label grid={grid} at={rim} px={px} tone="limit" text={`f = C = ${number(cheapest)}`} />}
      </>
    ),
  };
}

function countText(count: number): string {
  if (count === 1) return "the only cheapest path";
  if (count <= Number.MAX_SAFE_INTEGER) return `${number(count)} cheapest paths`;
  return `over 10^${Math.floor(Math.log10(Math.min(count, Number.MAX_VALUE)))} cheapest paths`;
}

function tied(grid: Grid, px: number): Landscape {
  if (endsOf(grid, "goal").length === 0) return {};
  const all = cheapestPaths(grid);
  const text = !all ? "Free cells make the paths endless" : all.count ? countText(all.count) : "no path";
  const d = all?.moves.map((ends) => polyline(ends.map((cell) => centreOf(grid, cell)))).join("");
  return {
    lines: <path class={styles.tied} data-part="cheapest-paths" stroke-width={Math.max(1.3, 0.8 * px)} d={d} />,
    words: <Label grid={grid} at={{ x: (grid.width * CELL) / 2, y: 14 * px }} px={px} tone="tied" text={text} />,
  };
}

/** `px` is a pixel in the picture's units. */
export function landscapeOf(grid: Grid, shown: Shown, heuristic: string, px: number): Landscape {
  if (shown === "ties") return tied(grid, px);
  return shown === "g" || shown === "f" ? contoured(grid, shown === "f" ? heuristic : null, px) : {};
}
