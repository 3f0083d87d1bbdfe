import { useMemo } from "preact/hooks";
import { LONG_TEXT } from "../../../editing/InputField.tsx";
import type { FieldText } from "../../../scene/field.ts";
import { useJob } from "../../../ui/use-job.ts";
import { workerCaller } from "../../../workers/call.ts";
import { type Reading, readInput } from "./read-input.ts";

const callReader = workerCaller<typeof readInput>(
  () => new Worker(new URL("./reader.worker.ts", import.meta.url), { type: "module" }),
);

/** Reads in the same frame, unless the text is long. It has neither a map nor a fault while it waits for a worker. */
export function useGrid(input: FieldText): Reading {
  const { now, work } = useMemo(() => {
    if ((input.map ?? "").length <= LONG_TEXT) return { now: readInput(input), work: null };
    return { work: (signal: AbortSignal) => callReader(signal, (read): Promise<Reading> => read(input)) };
  }, [input]);
  const { result, error } = useJob(work);
  return now ?? result ?? (error ? { fault: `It could not be read. ${error}` } : {});
}
