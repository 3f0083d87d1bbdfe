import type { Reader } from "../../../editing/use-reading.ts";
import domain, { type GraphInstance } from "../domain.ts";
import { canDraw, loadLayout, positionsOf } from "../view/layout/positions.ts";
import { readInput } from "../writer/read-input.ts";

export const GRAPH_READER: Reader<GraphInstance> = {
  fields: domain.inputNames,
  read: readInput,
  startWorker: () => new Worker(new URL("./reader.worker.ts", import.meta.url), { type: "module" }),
  prepare: (graph) => (canDraw(graph) && !positionsOf(graph) ? loadLayout(graph) : null),
};
