// The pictures of grids and graphs go by cell and node, where a program's state may hold more, such as a direction.
import type { Key } from "../../../search/problem.ts";
import type { Pointing } from "../../../sources/cards.ts";
import type { Recording } from "../../../sources/recording.ts";
import { summarise } from "../../../trace/summary.ts";
import { Trace } from "../../../trace/trace.ts";
import type { Entry, Report } from "../report.ts";
import type { Reported } from "./reported-recording.ts";

export interface PlaceProps {
  readonly report: Report;
  /** Which of its searches. */
  readonly index: number;
  readonly recording: Reported["recording"];
  readonly t: number;
  readonly pointing: Pointing;
}

/** The key of an entry that lies off the grid. */
export const NOWHERE = -1;

/** It has no outcome, so that its last step still shows the route to the entry taken. */
class PlacedTrace extends Trace<Key> {
  override next(t: number): number | undefined {
    return this.data.steps.taken[t + 1];
  }

  override pathTo(last: number): number[] {
    return super.pathTo(last).filter((id) => this.state(id) !== NOWHERE);
  }
}

export interface Placed {
  readonly recording: Recording;
  /** Carries pointing between the picture and the other panels. */
  translate(pointing: Pointing): Pointing;
}

/** The same search with other keys, and with the true length of each route, given that of each step, as its g. */
export function placed(
  { report, index, recording }: PlaceProps,
  keyOf: (spot: number) => number,
  stepLength: (from: Entry, to: Entry) => number,
): Placed {
  const { entries } = report.searches[index];
  const { data, nodeOf, size } = recording.trace;
  const [keys, g] = [new Int32Array(size), new Float64Array(size)];
  const [keyOfState, stateOfKey] = [new Map<Key | null, number>(), new Map<Key | null, Key>()];
  entries.forEach((entry, i) => {
    const id = nodeOf[i];
    keys[id] = entry.spot === null ? NOWHERE : keyOf(entry.spot);
    if (entry.parent !== null) g[id] = g[nodeOf[entry.parent]] + stepLength(entries[entry.parent], entry);
    if (entry.spot === null) return;
    keyOfState.set(recording.trace.state(id), keys[id]);
    if (!stateOfKey.has(keys[id])) stateOfKey.set(keys[id], recording.trace.state(id));
  });
  const state = (id: number): number => keys[id];
  const trace = new PlacedTrace({ ...data, nodes: { ...data.nodes, g }, outcome: null }, { state, key: state });
  return {
    recording: { ...recording, trace, summary: summarise(trace, new Int32Array(size)) },
    // A spot that no entry reached is pointed at by its own key, which is a number and so is no state's text.
    translate: ({ pointed, point }) => ({
      pointed: typeof pointed === "number" ? pointed : (keyOfState.get(pointed) ?? null),
      point: (key) => point(stateOfKey.get(key) ?? key),
    }),
  };
}
