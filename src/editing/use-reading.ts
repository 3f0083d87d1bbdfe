import { useMemo, useRef } from "preact/hooks";
import type { FieldText } from "../scene/field.ts";
import { useJob } from "../ui/use-job.ts";
import { workerCaller } from "../workers/call.ts";
import { pick } from "./document.ts";
import { attempt, type Read, type Reading, recall } from "./reading.ts";

/** Text longer than this would stall the page, so it is read in a worker and is not shown whole in a field. */
export const LONG_TEXT = 30_000;

export interface Reader<Value = unknown> {
  /** The fields that it reads. */
  readonly fields: readonly string[];
  readonly read: Read<Value>;
  /** A worker that calls `serveReader` with the same `read`. */
  startWorker?(): Worker;
  /** Loads whatever the page still needs to show this value, if there is anything. */
  prepare?(value: Value): Promise<void> | null;
}

export interface LiveReading<Value> extends Reading<Value> {
  readonly busy: boolean;
  /** The last that could be read. */
  readonly earlier?: Value;
}

type Begun<Value> = { now?: Reading<Value>; work: ((signal: AbortSignal) => Promise<Reading<Value>>) | null };

function begin<Value>({ read, startWorker, prepare }: Reader<Value>, input: FieldText): Begun<Value> {
  const long = Object.values(input).some((text = "") => text.length > LONG_TEXT);
  const begun = long && startWorker ? recall(read, input) : attempt(read, input);
  const prepared = ({ value }: Reading<Value>): unknown => value !== undefined && prepare?.(value);
  if (begun && !(begun instanceof Promise) && !prepared(begun)) return { now: begun, work: null };
  async function work(signal: AbortSignal): Promise<Reading<Value>> {
    const call = workerCaller<(input: FieldText) => unknown>(startWorker as () => Worker);
    const reading = (await (begun ?? call(signal, (remote) => remote(input)))) as Reading<Value>;
    await prepared(reading);
    return reading;
  }
  return { work };
}

/** The one way in which a page reads an input: in the same frame if it can, and in a worker if the text is long. */
export function useReading<Value>(reader: Reader<Value>, input: FieldText): LiveReading<Value> {
  const { now, work } = useMemo(
    () => begin(reader, pick(input, reader.fields)),
    [reader, ...reader.fields.map((name) => input[name])],
  );
  const { result, error } = useJob(work);
  const earlier = useRef<Value>();
  return useMemo(() => {
    const reading = now ?? result ?? (error ? { fault: { text: `It could not be read. ${error}` } } : undefined);
    earlier.current = reading?.value ?? earlier.current;
    return { ...reading, busy: !reading, earlier: earlier.current };
  }, [now, result, error]);
}
