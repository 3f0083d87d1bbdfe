import { createContext } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { labelOf } from "../scene/field.ts";
import { searchFields } from "../scene/fields.ts";
import type { Scene } from "../scene/scene.ts";
import { conventionsOf, specOf } from "../scene/spec.ts";
import { useJob } from "../ui/use-job.ts";
import { useStable } from "../ui/use-stable.ts";
import type { Part, Recording } from "./recording.ts";
import { recordingOf, type Searcher, type Source } from "./source.ts";

/** Large states get a smaller budget, so that a trace never holds more of them than this. */
const MOST_STATE_BYTES = 64_000_000;

/** Whether a lecturer is asking the room what comes next, so that nothing may give it away. */
export const AskingContext = createContext(false);

const withoutNext = (part: Part): Part => ({
  ...part,
  trace: Object.assign(Object.create(part.trace), { next: () => undefined }),
});

/** A number that goes up whenever the searcher has learnt more of this instance. */
export function useArrivals<Instance>(searcher: Searcher<Instance>, instance: Instance): number {
  const [count, setCount] = useState(0);
  useLayoutEffect(() => searcher.watch?.(instance, () => setCount((before) => before + 1)), [searcher, instance]);
  return count;
}

/** The scene's search, as much of it as has been recorded. */
export function useRecording<Instance>(source: Source<Instance>, scene: Scene<Instance>): Recording<Instance> {
  const { domain, searcher } = source;
  const instance = useStable(scene.instance);
  // A step changes neither the search nor its words, and comes sixty times a second.
  const settings = useStable({ ...scene, instance: null, step: 0 });
  const spec = useStable(useMemo(() => specOf(domain, settings), [domain, settings]));
  const budget = Math.min(scene.budget, Math.floor(MOST_STATE_BYTES / domain.stateSize(instance)));
  const request = useMemo(() => ({ instance, spec, budget }), [domain, instance, spec, budget]);
  const opened = useRef(request).current;
  const { first, rest, cancel } = useMemo(() => searcher.begin(request, request !== opened), [request]);
  const { phase, result, progress, error } = useJob(rest);
  const latest = result ?? progress?.part ?? first;
  const asking = useContext(AskingContext);
  const part = useMemo(() => (asking ? withoutNext(latest) : latest), [latest, asking]);

  const arrivals = useArrivals(searcher, instance);

  const recording = useMemo((): Recording<Instance> => {
    const isUsual = spec.repeats === conventionsOf(domain, settings).repeats;
    return {
      ...recordingOf(source, request, part, settings),
      departure: isUsual ? undefined : labelOf(searchFields(domain).repeats, spec.repeats),
      writeFile: (format, steps) => searcher.writeFile(format, request, steps),
      cancel,
    };
  }, [request, settings, part, arrivals]);
  return {
    ...recording,
    progress: phase === "running" ? (progress?.nodes ?? first.trace.size) : null,
    error: error ?? part.error,
    asking,
  };
}
