import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { usePlace } from "../../state/use-place.ts";
import { InputError } from "../../text/input-error.ts";
import { type Job, useJob } from "../../ui/use-job.ts";

/** Resolves with all that was found. `report` shows what has been found so far. Both must be plain data. */
export type Checker<Input, Found> = (
  input: Input,
  signal: AbortSignal,
  report: (found: Found) => void,
) => Promise<Found>;

interface Outcome<Found> {
  readonly phase: Job<unknown>["phase"];
  readonly found?: Found;
  readonly error?: string;
}

interface Kept<Input, Found> extends Outcome<Found> {
  readonly version: typeof VERSION;
  readonly input: Input;
}

export interface Check<Found, Input = unknown> extends Outcome<Found> {
  /** One object for each press of the button. Null for an outcome that a reload or Back has brought back. */
  readonly request: object | null;
  /** The last outcome, if the input has changed since. It must be shown as such, or not at all. */
  readonly earlier?: Kept<Input, Found>;
  start(): void;
  stop(): void;
}

const VERSION = 1;

/**
 * A job that waits for the reader's button, and belongs to the input that was on the page then. Any change to the input
 * ends it. Its outcome stays with the reader's place, and is given only for that same input.
 */
export function useCheck<Input, Found>(
  name: string,
  input: Input,
  checker: Checker<Input, Found>,
): Check<Found, Input> {
  const text = JSON.stringify(input);
  const [asked, ask] = useState<{ readonly text: string } | null>(null);
  const [stored, keep] = usePlace<Kept<Input, Found> | null>(`check:${name}`, null);
  const request = asked?.text === text ? asked : null;
  // Otherwise undoing an edit would start the job again, unasked.
  useLayoutEffect(() => ask((last) => (last?.text === text ? last : null)), [text]);

  const work = useMemo(
    () =>
      request &&
      ((signal: AbortSignal, report: (found: Found) => void): Promise<Outcome<Found>> =>
        checker(input, signal, report).then(
          (found) => ({ phase: "done", found }),
          (error) => (error instanceof InputError ? { phase: "failed", error: error.message } : Promise.reject(error)),
        )),
    [request],
  );
  const { phase, result, progress, error, stop } = useJob(work);
  const outcome = result ?? { phase, error, found: error ? undefined : progress };

  // Leaving the page stops a job. A fault that is not in the input, such as a lost connection, is not worth keeping.
  useLayoutEffect(() => {
    if (request) keep(error ? null : { version: VERSION, input, ...(result ?? { phase: "stopped", found: progress }) });
  }, [request, result, progress, error]);

  const kept = stored?.version === VERSION ? stored : undefined;
  const controls = { request, stop, start: () => ask({ text }) };
  if (request) return { ...outcome, ...controls };
  return kept && JSON.stringify(kept.input) === text
    ? { ...kept, ...controls }
    : { phase: "idle", earlier: kept, ...controls };
}
