import { ALGORITHMS, uses } from "../search/algorithms.ts";
import type { SearchSpec } from "../search/spec.ts";
import type { Counts, Fate, StepEvent, StepKind } from "../search/step.ts";
import type { Trace, TraceStep } from "./trace.ts";

/** Null stands for a value that this search does not have. */
interface Scores {
  readonly g: number;
  readonly h: number | null;
  readonly f: number | null;
}

interface SuccessorRecord<Shown> extends Scores {
  readonly action: string;
  readonly fate: Fate;
  readonly node: number | null;
  readonly state: Shown;
}

export interface StepRecord<Shown> extends Scores, Counts {
  readonly step: number;
  readonly node: number;
  readonly parent: number | null;
  readonly state: Shown;
  readonly action: string | null;
  readonly depth: number;
  readonly from: "start" | "goal";
  readonly bound: number | null;
  readonly result: StepKind;
  readonly successors: readonly SuccessorRecord<Shown>[];
  /** Only where there are any. */
  readonly events?: readonly (StepEvent<number> & { readonly state: Shown })[];
}

/** A node's g, with the h and f that this search gave it, if any. */
function scoresOf(trace: Trace<unknown>, { algorithm }: SearchSpec, id: number): Scores {
  const { g, h, priority } = trace.data.nodes;
  const informed = uses(algorithm, "heuristic");
  // Fifteen digits drop the error that binary fractions bring to a sum of decimal ones.
  const sum = informed ? Number((g[id] + h[id]).toPrecision(15)) : null;
  return { g: g[id], h: informed ? h[id] : null, f: ALGORITHMS[algorithm].frontier === "heap" ? priority[id] : sum };
}

/** Step `t`, from 1, with each state as `show` gives it in place of ids. */
export function stepRecord<State, Shown>(
  trace: Trace<State>,
  spec: SearchSpec,
  t: number,
  show: (state: State) => Shown,
): StepRecord<Shown> {
  const { taken, kind, children } = trace.step(t) as TraceStep;
  const { parent, state, action, depth, backward } = trace.node(taken);
  const all = trace.events(t);
  const bound = all.find(({ kind }) => kind === "limited")?.value ?? trace.round(t).bound;
  const events = all
    .filter(({ kind }) => kind !== "limited")
    .map(({ kind, node, value }) => ({ kind, node, state: show(trace.state(node)), value }));
  return {
    step: t,
    node: taken,
    parent: parent < 0 ? null : parent,
    state: show(state),
    action: action || null,
    depth,
    from: backward ? "goal" : "start",
    ...scoresOf(trace, spec, taken),
    bound: bound === Infinity ? null : bound,
    result: kind,
    successors: children.map(({ action, fate, id, rival, g }) =>
      id < 0
        ? { action, fate, node: null, state: show(trace.state(rival)), g, h: null, f: null }
        : { action, fate, node: id, state: show(trace.state(id)), ...scoresOf(trace, spec, id) },
    ),
    ...(events.length > 0 && { events }),
    ...trace.counts(t),
  };
}
