import { EAST, fencesAt, SOUTH } from "../rules/fences.ts";
import type { Terrain } from "../rules/grid.ts";

/** A map with its fences drawn between the cells, and each cell's symbol within it. */
export function writeFenced(terrain: Terrain, symbolAt: (cell: number) => string): string {
  const { width, height } = terrain;
  const symbols = Array.from(terrain.cells, (_, cell) => symbolAt(cell).replace(/^\.$/, " "));
  const room = symbols.reduce((most, { length }) => Math.max(most, length), 1) + 2;
  const shut = (cell: number, side: number): boolean =>
    (side === EAST ? (cell + 1) % width === 0 : cell < 0 || cell + width >= symbols.length) ||
    (fencesAt(terrain, cell) & side) > 0;
  // With every side shut, and + for a post, it would be a ruled table.
  const post = symbols.every((_, cell) => shut(cell, EAST) && shut(cell, SOUTH)) ? "o" : "+";
  const line = (y: number, draw: (cell: number) => string): string =>
    Array.from({ length: width }, (_, x) => draw(y * width + x)).join("");
  const below = (y: number): string => post + line(y, (cell) => (shut(cell, SOUTH) ? "-" : " ").repeat(room) + post);
  const row = (y: number): string =>
    `|${line(y, (cell) => ` ${symbols[cell]}`.padEnd(room) + (shut(cell, EAST) ? "|" : " "))}`;
  return [below(-1), ...Array.from({ length: height }, (_, y) => `${row(y)}\n${below(y)}`)].join("\n");
}
