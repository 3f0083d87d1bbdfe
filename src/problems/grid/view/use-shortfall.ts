import { useMemo } from "preact/hooks";
import { uses } from "../../../search/algorithms.ts";
import type { Recording } from "../../../sources/recording.ts";
import { useJob } from "../../../ui/use-job.ts";
import { workerCaller } from "../../../workers/call.ts";
import type { GridInstance } from "../domain.ts";
import { explainPath, type Shortfall } from "../rules/explain.ts";

/** A map of up to this many cells is searched on the spot, so that the search follows a drag. */
export const MOST_LIVE_CELLS = 64 * 64;

const call = workerCaller<typeof explainPath>(
  () => new Worker(new URL("./explain.worker.ts", import.meta.url), { type: "module" }),
);

type Check = { readonly now: Shortfall | null } | { later(signal: AbortSignal): Promise<Shortfall | null> };

/** The picture and the words under it both ask. */
const checks = new WeakMap<object, Check>();

function check({ doubt, instance, spec, trace: { outcome }, byHand }: Recording<GridInstance>): Check {
  if (outcome?.kind !== "found" || byHand) return { now: null };
  const blame = { heuristic: uses(spec.algorithm, "heuristic") ? spec.heuristic : undefined, doubt };
  if (doubt === null || instance.cells.length <= MOST_LIVE_CELLS) return { now: explainPath(instance, outcome, blame) };
  let answer: Promise<Shortfall | null> | undefined;
  function later(signal: AbortSignal): Promise<Shortfall | null> {
    signal.addEventListener("abort", () => checks.delete(outcome as object));
    answer ??= call(signal, (explain) => explain(instance, outcome as never, blame));
    return answer;
  }
  return { later };
}

/** How the search's path falls short of the cheapest, once step `t` has ended it. */
export function useShortfall(recording: Recording<GridInstance>, t: number): Shortfall | null {
  const { outcome } = recording.trace;
  const checked = useMemo((): Check => {
    if (!outcome) return { now: null };
    if (!checks.has(outcome)) checks.set(outcome, check(recording));
    return checks.get(outcome) as Check;
  }, [outcome]);
  const { result = null } = useJob("later" in checked ? checked.later : null);
  return recording.trace.outcomeAt(t) && ("now" in checked ? checked.now : result);
}
