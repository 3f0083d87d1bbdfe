import { KeyTable } from "./key-table.ts";
import { NO_NODE, type Node, type Rows } from "./rows.ts";
import type { Mapped } from "./step.ts";

/** Calls `visit` with the cheapest node of each state that a search has reached, in the order of their arrival. */
export function eachCheapest(rows: Rows<unknown>, keyLimit: number | undefined, visit: (node: Node) => void): void {
  const [{ keys }, { length, columns }, cheapest] = [rows, rows.nodes, new KeyTable(keyLimit)];
  for (let node = 0; node < length; node++) {
    const held = cheapest.get(keys[node]);
    if (held === NO_NODE || columns.g[node] < columns.g[held]) cheapest.set(keys[node], node);
  }
  for (let node = 0; node < length; node++) if (cheapest.get(keys[node]) === node) visit(node);
}

export function mappedBy(rows: Rows<unknown>, keyLimit: number | undefined): Mapped {
  const { g } = rows.nodes.columns;
  const mapped = { reached: 0, farthest: 0 };
  eachCheapest(rows, keyLimit, (node) => {
    mapped.reached++;
    if (g[node] > mapped.farthest) mapped.farthest = g[node];
  });
  return mapped;
}
