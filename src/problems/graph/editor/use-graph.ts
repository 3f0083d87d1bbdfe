import { useMemo } from "preact/hooks";
import { LONG_TEXT } from "../../../editing/InputField.tsx";
import type { FieldText } from "../../../scene/field.ts";
import { useJob } from "../../../ui/use-job.ts";
import { workerCaller } from "../../../workers/call.ts";
import { canDraw, loadLayout, positionsOf } from "../view/layout/positions.ts";
import { type Reading, readAtOnce, readInput } from "./read-input.ts";

const callReader = workerCaller<typeof readInput>(
  () => new Worker(new URL("./reader.worker.ts", import.meta.url), { type: "module" }),
);

const isReady = ({ instance }: Reading): boolean => !instance || !canDraw(instance) || positionsOf(instance) !== null;

/** Reads in the same frame if it can. It has neither a graph nor a fault while it waits for a parser or a worker. */
export function useGraph(input: FieldText): Reading {
  const { now, work } = useMemo(() => {
    const long = Object.values(input).some((text = "") => text.length > LONG_TEXT);
    const now = long ? null : readAtOnce(input);
    if (now && isReady(now)) return { now, work: null };
    async function work(signal: AbortSignal): Promise<Reading> {
      const reading = await (long ? callReader(signal, (read): Promise<Reading> => read(input)) : readInput(input));
      if (reading.instance) await loadLayout(reading.instance);
      return reading;
    }
    return { work };
  }, [input]);
  const { result, error } = useJob(work);
  return now ?? result ?? (error ? { fault: { field: "graph", text: `It could not be read. ${error}` } } : {});
}
