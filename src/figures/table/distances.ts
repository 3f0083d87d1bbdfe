import type { Words } from "../../scene/domain.ts";
import { ALGORITHMS } from "../../search/algorithms.ts";
import type { Key } from "../../search/problem.ts";
import type { SearchSpec } from "../../search/spec.ts";
import type { Trace } from "../../trace/trace.ts";

type Tabled = {
  readonly trace: Trace<Key>;
  readonly spec: SearchSpec;
  readonly words: Words;
  readonly asking?: boolean;
};

/** One state's best distance so far, and the state before it on that route. */
export interface Distance {
  readonly distance: string;
  readonly via: string;
  readonly role?: "changed" | "settled";
}

/** The states that head a table of distances, if this search has that in place of its frontier. */
export const columnsOf = ({ trace, spec, words, asking }: Tabled): readonly Key[] | undefined =>
  trace.data.goalless && !ALGORITHMS[spec.algorithm].sweeps && !asking ? words.columns : undefined;

export const headingsOf = (tabled: Tabled): string[] | undefined =>
  columnsOf(tabled)?.map((key) => tabled.words.state(key));

export function distancesAt(tabled: Tabled, t: number): Distance[] | undefined {
  const [{ trace, words }, columns] = [tabled, columnsOf(tabled)];
  if (!columns) return undefined;
  const { g, parent, came } = trace.data.nodes;
  const best = new Map<Key, number>();
  for (let id = trace.data.steps.nodes[t] - 1; id >= 0; id--) {
    if (g[id] <= g[best.get(trace.state(id)) ?? id]) best.set(trace.state(id), id);
  }
  return columns.map((key) => {
    const id = best.get(key);
    if (id === undefined) return { distance: "∞", via: "" };
    const role = came[id] === t ? "changed" : trace.status(id, t) === "expanded" ? "settled" : undefined;
    return { distance: words.amount(g[id]), via: parent[id] < 0 ? "" : words.state(trace.state(parent[id])), role };
  });
}
