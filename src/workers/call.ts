import type { Remote } from "comlink";
import { InputError } from "../text/input-error.ts";
import { LoadError } from "../text/load-error.ts";
import { Line } from "./line.ts";

/**
 * How long a worker lives. Ending it frees all that a job held, and is the only way to stop work that never pauses.
 * - `job`: each job has one of its own
 * - `until-abort`: it stays warm from job to job, and is ended if one is abandoned
 * - `page`: it is never ended, so a job has to pass an abort on to it
 */
export type Lifetime = "job" | "until-abort" | "page";

/** Runs a job against a worker's Comlink API. An abort rejects at once, with the signal's reason. */
export type CallWorker<Api> = <Result>(
  signal: AbortSignal,
  job: (api: Remote<Api>) => Promise<Result>,
) => Promise<Result>;

interface Started<Api> {
  /** Wrapped, since a promise would take a proxy for another promise. */
  readonly wrapped: Promise<{ readonly api: Remote<Api> }>;
  /** Aborted once the worker is gone, with the reason that its jobs are given. */
  readonly life: AbortController;
}

function launch<Api>(worker: Worker): Started<Api> {
  const [line, life] = [new Line(worker), new AbortController()];
  life.signal.onabort = () => line.cut();
  // A script that could not be fetched gives an event with no message.
  line.addEventListener("error", (event) => {
    const { message } = event as ErrorEvent;
    life.abort(message ? new Error(message) : new LoadError());
  });
  // Most figures never start a worker, so Comlink comes while this one loads.
  const wrapped = import("comlink").then(({ wrap }) => ({ api: wrap<Api>(line) }));
  wrapped.catch(() => life.abort(new LoadError()));
  return { wrapped, life };
}

/** The one way to call a worker, but for a learner's code, which needs a watchdog. Nothing starts until it is called. */
export function workerCaller<Api>(start: () => Worker, lifetime: Lifetime = "job"): CallWorker<Api> {
  let warm: Started<Api> | undefined;
  return async <Result>(signal: AbortSignal, job: (api: Remote<Api>) => Promise<Result>): Promise<Result> => {
    signal.throwIfAborted();
    const started = warm && !warm.life.signal.aborted ? warm : launch<Api>(start());
    if (lifetime !== "job") warm = started;
    const { wrapped, life } = started;
    const done = new AbortController();
    try {
      return await new Promise<Result>((resolve, reject) => {
        const abandon = (): void => (lifetime === "page" ? reject(signal.reason) : life.abort(signal.reason));
        life.signal.addEventListener("abort", () => reject(life.signal.reason), { signal: done.signal });
        signal.addEventListener("abort", abandon, { signal: done.signal });
        wrapped
          .then(({ api }) => {
            signal.throwIfAborted();
            return job(api);
          })
          .then(resolve, reject);
      });
    } catch (error) {
      // An error crosses from a worker with its name, message and stack, but without its class.
      const { name, message } = (error ?? {}) as Partial<Error>;
      throw name === "InputError" ? new InputError(message) : error;
    } finally {
      done.abort();
      if (lifetime === "job") life.abort();
    }
  };
}
