import { costAt, endsOf, type Grid, WALL } from "../rules/grid.ts";
import { writeFenced } from "./write-fenced.ts";

/**
 * A map as text to edit or save: `#` for a wall, `.` for a cost of 1, and any other cost as its number. An end is `S`
 * or `G` only where that hides no cost, so `from` and `to` must go with it. It reads back with `wall: "none"`.
 */
export function writeMap(grid: Grid): string {
  const [starts, goals] = [new Set(endsOf(grid, "start")), new Set(endsOf(grid, "goal"))];
  function symbolAt(cell: number): string {
    const cost = costAt(grid, cell);
    if (cost !== 1) return cost === WALL ? "#" : String(cost);
    return starts.has(cell) ? "S" : goals.has(cell) ? "G" : ".";
  }
  if (grid.fences) return writeFenced(grid, symbolAt);
  const rowAt = (y: number): string[] => Array.from({ length: grid.width }, (_, x) => symbolAt(y * grid.width + x));
  // Without a comma, the digits of a lone number would be cells.
  const [between, end] = grid.otherCosts ? [",", grid.width === 1 ? "," : ""] : ["", ""];
  return Array.from({ length: grid.height }, (_, y) => rowAt(y).join(between) + end).join("\n");
}
