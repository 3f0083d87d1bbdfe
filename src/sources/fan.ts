import type { TraceData } from "../trace/trace-data.ts";

/** Which of how many ways on from its parent a node took. An index of -1 goes straight on. */
export interface Turn {
  readonly index: number;
  readonly ways: number;
}

/** Gives the turns of one trace. It is asked about every node, a start included, and about a parent before its child. */
export type Fan = (data: TraceData) => (id: number) => Turn;

/** The nodes that one step adds have consecutive ids, and share out their parent's wedge in that order. */
export const inOrderOfArrival: Fan =
  ({ nodes, steps }) =>
  (id) => {
    const step = nodes.came[id];
    const first = steps.nodes[step - 1] ?? 0;
    return { index: id - first, ways: steps.nodes[step] - first };
  };
