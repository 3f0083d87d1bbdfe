import { download, type Launched } from "./launch.ts";
import type { FromWorker, SandboxScript, ToWorker } from "./messages.ts";
import { CappedPrinter } from "./output.ts";
import { describeCrash } from "./program.ts";
import { Stopped, type TimeLimits, Watchdog } from "./watchdog.ts";

/** A worker has its own, lower limits, but a learner's code can tamper with those. */
const MOST_OUTPUT = { characters: 4_000_000, writes: 100_000 };

/** A learner's code shares the worker, so a part or a result is only said to have its type. A check may also throw. */
export interface CallOptions<Part, Result> extends TimeLimits {
  readonly signal?: AbortSignal;
  isResult(result: Result): boolean;
  /** Without this, no part is accepted. */
  isPart?(part: Part): boolean;
  /** The language has loaded, and the clock has started. */
  onStart?(): void;
  onPart?(part: Part): void;
  onPrint?(text: string): void;
}

interface Answer<Result> {
  readonly result: Result;
  readonly bloated: boolean;
}

function passes<Data>(check: ((data: Data) => boolean) | undefined, data: unknown): data is Data {
  try {
    return check?.(data as Data) ?? false;
  } catch {
    return false;
  }
}

/** Makes one call of a worker that is otherwise idle. If this rejects, the worker has to be ended. */
export function call<Part, Result>(
  { port, libraries }: Launched,
  script: SandboxScript,
  request: ToWorker,
  options: CallOptions<Part, Result>,
): Promise<Answer<Result>> {
  let resolve: (answer: Answer<Result>) => void;
  let reject: (reason: unknown) => void;
  const promise = new Promise<Answer<Result>>((...ends) => {
    [resolve, reject] = ends;
  });
  const stop = (reason: unknown): void => {
    port.onmessage = null;
    reject(reason);
  };
  const watchdog = new Watchdog(options, stop);
  const printer = new CappedPrinter((text) => options.onPrint?.(text), MOST_OUTPUT);
  const abort = (): void => stop(options.signal?.reason);

  async function supply(name: string): Promise<void> {
    libraries.add(name);
    const text = await watchdog
      .excuse(download(script.libraries[name]).then((response) => response.text()))
      .catch(() => null);
    if (text === null) libraries.delete(name);
    port.postMessage({ kind: "library", name, text } satisfies ToWorker);
  }

  const asked = new Set(libraries);
  function receive(data: FromWorker | null): void {
    if (data?.kind === "printed" && typeof data.text === "string") printer.print(data.text);
    else if (data?.kind === "part" && passes(options.isPart, data.part)) {
      options.onPart?.(data.part);
      watchdog.feed();
    } else if (data?.kind === "library" && Object.keys(script.libraries).includes(data.name)) {
      // Once a call, or asking would be a way to stop the clock.
      if (asked.has(data.name)) port.postMessage({ ...data, text: null } satisfies ToWorker);
      else supply(data.name);
      asked.add(data.name);
    } else if (data?.kind === "returned" && passes(options.isResult, data.result))
      resolve({ result: data.result, bloated: data.bloated !== false });
    else if (data?.kind === "threw" && typeof data.message === "string")
      stop(new Stopped("crashed", describeCrash(data.message)));
    else stop(new Stopped("garbled", "The code interfered with what runs it, so its answers could not be read."));
  }

  options.signal?.addEventListener("abort", abort);
  port.onmessage = ({ data }): void => receive(data);
  port.postMessage(request);
  options.onStart?.();
  return promise.finally(() => {
    port.onmessage = null;
    watchdog.dismiss();
    options.signal?.removeEventListener("abort", abort);
  });
}
