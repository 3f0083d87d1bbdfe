// What a search with no goal says of each cell. One that it did not reach has -1.
import { hasRoots } from "../../problems/grid/rules/costs.ts";
import type { Grid } from "../../problems/grid/rules/grid.ts";
import { costAlong } from "../../problems/grid/rules/paths.ts";
import { eachCheapest } from "../../search/distances.ts";
import { NO_NODE, type Node, type Rows } from "../../search/rows.ts";

/** `next` gives a node's value from its parent's, or from none if it is a start. */
function byCell(grid: Grid, rows: Rows<number>, next: (node: Node, before?: number) => number): Float64Array {
  const { length, columns } = rows.nodes;
  const [byNode, values] = [new Float64Array(length), new Float64Array(grid.cells.length).fill(-1)];
  for (let node = 0; node < length; node++) {
    byNode[node] = next(node, columns.parent[node] === NO_NODE ? undefined : byNode[columns.parent[node]]);
  }
  eachCheapest(rows, values.length, (node) => {
    values[rows.states[node]] = byNode[node];
  });
  return values;
}

/** Added up afresh with the true √2, as the cost of a path is. */
export function distancesIn(grid: Grid, rows: Rows<number>): Float64Array {
  const [{ states }, { parent, g }] = [rows, rows.nodes.columns];
  if (!hasRoots(grid)) return byCell(grid, rows, (node) => g[node]);
  return byCell(grid, rows, (node, before) =>
    before === undefined ? 0 : before + costAlong(grid, [states[parent[node]], states[node]]),
  );
}

/** Regions are numbered from 1. */
export function regionsIn(grid: Grid, rows: Rows<number>): Float64Array {
  let regions = 0;
  return byCell(grid, rows, (_, before) => before ?? ++regions);
}

export const inRows = ({ width, height }: Grid, values: Float64Array, shown: (value: number) => number): unknown =>
  Array.from({ length: height }, (_, y) =>
    Array.from(values.subarray(y * width, (y + 1) * width), (value) => (value < 0 ? null : shown(value))),
  );
