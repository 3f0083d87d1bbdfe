import { round } from "./drawing.ts";

export type Cell = readonly [x: number, y: number];

/** The side of a cell, in a drawing's units. */
export const CELL = 10;

/** Clockwise from east. */
export const WAYS: readonly Cell[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** The corner of a cell from which its edge runs each way, with the cell on its right. */
const STARTS: readonly Cell[] = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/** One path round some cells and their holes, drawn in by `inset`, with round corners. */
export function outline(cells: readonly Cell[], inset: number, radius: number): string {
  const filled = new Set(cells.map(String));
  const has = (x: number, y: number): boolean => filled.has(`${x},${y}`);
  const walked = new Set<string>();

  function loop(x: number, y: number, way: number): string {
    let d = "";
    while (!walked.has(`${x},${y},${way}`)) {
      walked.add(`${x},${y},${way}`);
      const [[dx, dy], [outX, outY], [cornerX, cornerY]] = [WAYS[way], WAYS[(way + 3) % 4], STARTS[(way + 1) % 4]];
      const turn = !has(x + dx, y + dy) ? 1 : has(x + dx + outX, y + dy + outY) ? 3 : 0;
      way = (way + turn) % 4;
      if (turn) {
        const [nextX, nextY] = WAYS[way];
        const [atX, atY] = [(x + cornerX) * CELL - (dy + nextY) * inset, (y + cornerY) * CELL + (dx + nextX) * inset];
        const point = (byX: number, byY: number): string => `${round(atX + byX * radius)} ${round(atY + byY * radius)}`;
        d += `${d ? "L" : "M"}${point(-dx, -dy)}Q${point(0, 0)} ${point(nextX, nextY)}`;
      }
      if (turn !== 1) [x, y] = turn ? [x + dx + outX, y + dy + outY] : [x + dx, y + dy];
    }
    return d && `${d}Z`;
  }

  // Every loop has a stretch with nothing above it.
  return cells.map(([x, y]) => (has(x, y - 1) ? "" : loop(x, y, 0))).join("");
}
