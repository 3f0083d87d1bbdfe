import { type Remote, wrap } from "comlink";
import { InputError } from "../text/input-error.ts";
import { LoadError } from "../text/load-error.ts";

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
  readonly api: Remote<Api>;
  /** Aborted once the worker is gone, with the reason that its jobs are given. */
  readonly life: AbortController;
}

function launch<Api>(worker: Worker): Started<Api> {
  const life = new AbortController();
  life.signal.onabort = () => worker.terminate();
  // A browser keeps an ended worker for as long as it has a listener, and with it all that its jobs could reach.
  const whileAlive = { signal: life.signal };
  // A script that could not be fetched gives an event with no message.
  worker.addEventListener(
    "error",
    ({ message }) => life.abort(message ? new Error(message) : new LoadError()),
    whileAlive,
  );
  const api = wrap<Api>({
    postMessage: (message, transfer = []) => worker.postMessage(message, transfer),
    addEventListener: (type, listener) => worker.addEventListener(type, listener, whileAlive),
    removeEventListener: (type, listener) => worker.removeEventListener(type, listener),
  });
  return { api, life };
}

/** The one way to call a worker, but for a learner's code, which needs a watchdog. Nothing starts until it is called. */
export function workerCaller<Api>(start: () => Worker, lifetime: Lifetime = "job"): CallWorker<Api> {
  let warm: Started<Api> | undefined;
  return async <Result>(signal: AbortSignal, job: (api: Remote<Api>) => Promise<Result>): Promise<Result> => {
    signal.throwIfAborted();
    const started = warm && !warm.life.signal.aborted ? warm : launch<Api>(start());
    if (lifetime !== "job") warm = started;
    const { api, life } = started;
    const done = new AbortController();
    try {
      return await new Promise<Result>((resolve, reject) => {
        const abandon = (): void => (lifetime === "page" ? reject(signal.reason) : life.abort(signal.reason));
        life.signal.addEventListener("abort", () => reject(life.signal.reason), { signal: done.signal });
        signal.addEventListener("abort", abandon, { signal: done.signal });
        job(api).then(resolve, reject);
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
