import type { Trace } from "./trace.ts";

/** There are this many colours for starts, and later starts use them again. */
export const HUES = 6;

const known = new WeakMap<Trace<unknown>, Int32Array | null>();

function originsIn(trace: Trace<unknown>): Int32Array | null {
  const { parent, backward } = trace.data.nodes;
  const [origins, starts] = [new Int32Array(trace.size), new Map<unknown, number>()];
  for (let id = 0; id < trace.size; id++) {
    if (backward[id]) return null;
    if (parent[id] < 0 && !starts.has(trace.state(id))) starts.set(trace.state(id), starts.size);
    origins[id] = parent[id] < 0 ? (starts.get(trace.state(id)) as number) : origins[parent[id]];
  }
  return starts.size > 1 ? origins : null;
}

/** By node: which start it grew from, counting from 0. Null if there is one start, or if colour tells two sides apart. */
export function originsOf(trace: Trace<unknown>): Int32Array | null {
  if (trace.counts(0).frontier === 1 && !trace.data.goalless) return null;
  if (!known.has(trace)) known.set(trace, originsIn(trace));
  return known.get(trace) ?? null;
}
