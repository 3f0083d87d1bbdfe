// A reading must agree with how the program itself uses its entries, or it may be one that makes a bug look legal.

import { numbersIn, typical } from "../reading/fields.ts";
import { graphsRead } from "../reading/graph.ts";
import { sampleOf } from "../reading/sample.ts";
import { stateIn as stateOf, statesOf } from "../reading/state.ts";
import type { Tree } from "../rebuild/tree.ts";
import type { Graph } from "../report.ts";
import { isCompound } from "../spelling.ts";
import type { Value } from "../types.ts";
import { type Reading, stateIn } from "./readings.ts";
import { moveBetween, type Run } from "./search.ts";

/** Whether the cells of the grid that it looks at are more often beside the entry in hand if that is read the other way round. */
function looksElsewhere({ log, task }: Run, tree: Tree, reading: Reading): boolean {
  const { usages } = sampleOf(log, tree);
  const side = Math.sqrt(task.size);
  const grids = log.snapshots.filter(
    ([, , rows]) => String(rows.map(([, row]) => row).slice(1, -1)) === String((task.args[0] as Value[]).slice(1, -1)),
  );
  let lead = 0;
  for (const { hand, uses } of usages.flatMap(({ turns }) => turns)) {
    const cell = stateIn(hand, reading, task);
    for (const [, , table, , keys] of typeof cell === "number" ? uses : []) {
      const [row, column] = numbersIn(keys);
      const isBeside = (a: number, b: number): number =>
        Number(Math.abs(a - Math.floor(Number(cell) / side)) < 2 && Math.abs(b - (Number(cell) % side)) < 2);
      if (grids.some((grid) => grid[1] === table)) lead += isBeside(row, column) - isBeside(column, row);
    }
  }
  return lead < 0;
}

/** Whether another way of numbering nodes makes the program's own graph the problem's. */
function numbersOtherwise({ log, task }: Run, tree: Tree, { decoder }: Reading): boolean {
  const legal = ({ nodes, edges }: Graph, name: string): number => {
    const states = nodes.map((node) => task.decoders[name](Number(node)));
    return edges.filter(({ from, to }) => moveBetween(task, states[from], states[to])).length;
  };
  const isWhole = (graph: Graph, name: string): boolean => legal(graph, name) === graph.edges.length;
  const graphs = graphsRead(log, sampleOf(log, tree));
  const fitting = Object.keys(task.decoders).filter((name) => graphs.some((graph) => isWhole(graph, name)));
  return fitting.length > 0 && !fitting.includes(decoder);
}

export function contradicts(probe: Run, tree: Tree, reading: Reading): boolean {
  const shapes = new Set(tree.nodes.map(({ value }) => isCompound(probe.log.values[value][1])));
  // As after `push(row, column)`, where the first entry was `[row, column]`.
  if (shapes.size > 1 && probe.task.paired) return true;
  if (probe.task.paired && reading.decoder === "index") {
    const sample = sampleOf(probe.log, tree);
    const [state] = statesOf(sample);
    if (state?.marks.length && numbersIn(stateOf(typical(sample), state.paths)).length === 2) return true;
  }
  if (probe.task.paired) return looksElsewhere(probe, tree, reading);
  return !probe.task.unitCosts && numbersOtherwise(probe, tree, reading);
}
