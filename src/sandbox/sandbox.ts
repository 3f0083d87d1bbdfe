import { type CallOptions, call } from "./call.ts";
import { type Launched, launch } from "./launch.ts";
import type { Calls, Outlet, SandboxScript } from "./messages.ts";
import type { Language } from "./program.ts";

const LABELS: Readonly<Record<Language, string>> = { javascript: "JavaScript", python: "Python" };

type PartOf<Call extends Calls[string]> = Parameters<Call>[1] extends Outlet<infer Part> ? Part : never;

interface AskOptions<Part, Result> extends CallOptions<Part, Result> {
  /** Whether the worker is to be ended after this result, so that the next call finds nothing left over. */
  endsWorker?(result: Result): boolean;
  /** Whether the next call needs what this one leaves, however much memory that takes. */
  readonly leavesWork?: boolean;
}

/**
 * The page's side of a worker that calls `serve` or `servePython`, where it can reach no network and no storage. The
 * worker lasts from call to call. It is ended, which frees its memory, when a call is stopped or leaves Python bloated;
 * the next call then starts another.
 */
export class Sandbox<Served extends Calls> {
  private worker: Promise<Launched> | null = null;
  private lastCall: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly script: SandboxScript,
    private readonly language: Language,
  ) {}

  /** Starts the worker, if that has not begun. If it fails, the next call tries again and reports it. */
  warm(): void {
    this.launched();
  }

  /** Ends the worker, once the calls that have been made are over. */
  end(): void {
    this.lastCall = this.lastCall
      .then(() => this.worker)
      .then(
        (worker) => this.drop(worker),
        () => null,
      );
  }

  /** Calls take turns. One rejects with `Stopped`, with its signal's reason, or with an error that nothing could load. */
  ask<Name extends keyof Served & string>(
    name: Name,
    input: Parameters<Served[Name]>[0],
    options: AskOptions<PartOf<Served[Name]>, Awaited<ReturnType<Served[Name]>>>,
  ): Promise<Awaited<ReturnType<Served[Name]>>> {
    const answer = this.lastCall.then(async () => {
      options.signal?.throwIfAborted();
      const worker = await this.launched();
      options.signal?.throwIfAborted();
      let sound = false;
      try {
        const { result, bloated } = await call(worker, this.script, { kind: "call", name, input }, options);
        sound = (!bloated || options.leavesWork === true) && !options.endsWorker?.(result);
        return result;
      } finally {
        if (!sound) this.drop(worker);
      }
    });
    // It must not hold the result, which may be large.
    this.lastCall = Promise.allSettled([answer]).then(() => null);
    return answer as Promise<Awaited<ReturnType<Served[Name]>>>;
  }

  private launched(): Promise<Launched> {
    if (this.worker) return this.worker;
    this.worker = launch(this.script, this.language === "python").catch((cause) => {
      this.worker = null;
      throw new Error(`${LABELS[this.language]} could not be loaded. Check the connection, and run again.`, { cause });
    });
    this.worker.catch(() => null);
    return this.worker;
  }

  private drop(worker: Launched | null): void {
    worker?.end();
    this.worker = null;
  }
}
