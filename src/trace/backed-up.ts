import { BACKED_UP } from "../search/rows.ts";
import type { Trace } from "./trace.ts";

const known = new WeakMap<Trace<unknown>, Uint32Array>();

/** Whether a node has been backed up by step `t`. It is then explored no longer: a copy waits, or it is forgotten. */
export function backedUpBy(trace: Trace<unknown>, t: number): (id: number) => boolean {
  const { events } = trace.data;
  if (!events) return () => false;
  const steps = known.get(trace) ?? new Uint32Array(trace.size).fill(trace.length + 1);
  for (let row = 0; !known.has(trace) && row < events.node.length; row++) {
    if (events.kind[row] === BACKED_UP) steps[events.node[row]] = events.step[row];
  }
  known.set(trace, steps);
  return (id) => steps[id] <= t;
}
