import { type Fault, isFault } from "../../../sandbox/program.ts";
import { Sandbox } from "../../../sandbox/sandbox.ts";
import { Stopped } from "../../../sandbox/watchdog.ts";
import type { OwnLanguage } from "../program.ts";
import type { OwnCalls, Reply } from "../runtime/calls.ts";
import javaScriptWorker from "../runtime/javascript-worker.ts?sandboxed";
import pythonWorker from "../runtime/python-worker.ts?sandboxed";
import { ProgramError, programError } from "../runtime/space.ts";
import { LOST, SECONDS } from "../runtime/terms.ts";
import { type CallName, CHECKS, type InputOf, type ValueOf } from "./checks.ts";

/** The worker stops an endless loop itself, unless that is in a single built-in call, or is a recursion in JavaScript. */
const LIMITS = { seconds: 2 * SECONDS + 2, secondsInAll: 600 };

const python = new Sandbox<OwnCalls>(pythonWorker, "python");
/** JavaScript starts quickly, so each run has a worker of its own, and finds no globals left by the last. */
let spare: Sandbox<OwnCalls> | undefined;
let lastId = 0;

function warmJavaScript(): Sandbox<OwnCalls> {
  spare ??= new Sandbox(javaScriptWorker, "javascript");
  spare.warm();
  return spare;
}

export interface Listener {
  /** The language has loaded. */
  onStart(): void;
  onPrint(text: string): void;
}

/** One run of a program in the sandbox. */
export class Connection {
  /** Whether the worker has gone, and the program with it. */
  lost = false;
  /** How many calls are under way. */
  calls = 0;
  private readonly id = ++lastId;
  private readonly sandbox: Sandbox<OwnCalls>;
  private readonly ending = new AbortController();

  constructor(
    language: OwnLanguage,
    private readonly listener: Listener,
  ) {
    this.sandbox = language === "python" ? python : warmJavaScript();
    if (this.sandbox === spare) spare = undefined;
  }

  /** It rejects only with a `ProgramError`. */
  async ask<Name extends CallName>(name: Name, input: InputOf<Name>): Promise<ValueOf<Name>> {
    const isFull = (fault?: Fault): boolean => /MemoryError|filled the memory/.test(fault?.message ?? "");
    this.calls++;
    try {
      if (this.lost) throw new Error(LOST);
      const reply = (await this.sandbox.ask(name as "advance", { id: this.id, input } as never, {
        ...{ ...LIMITS, ...this.listener, signal: this.ending.signal, leavesWork: true },
        isPart: (part) => part === null,
        isResult: (each) => ("fault" in each ? isFault(each.fault) : CHECKS[name](each.value as never)),
        endsWorker: (each) => {
          this.lost ||= isFull("fault" in each ? each.fault : each.value?.sent?.error);
          return this.lost;
        },
      })) as Reply<ValueOf<Name>>;
      if ("fault" in reply) throw new ProgramError(reply.fault);
      if (name === "load" && this.sandbox !== python) setTimeout(warmJavaScript, 500);
      return reply.value;
    } catch (error) {
      this.lost ||= !(error instanceof ProgramError) || error.message === LOST;
      if (error instanceof ProgramError) throw error;
      const hint =
        error instanceof Stopped && error.why === "silent" ? " Look for a loop or a recursion that never ends." : "";
      throw programError({ message: (error as Error).message + hint, file: null, line: null });
    } finally {
      this.calls--;
    }
  }

  /** Stops any call at once, and frees the program's memory. */
  end(): void {
    const holdsIt = !this.lost && this.calls === 0;
    this.lost = true;
    this.ending.abort(new Error("You stopped it."));
    if (this.sandbox !== python) this.sandbox.end();
    // A Python that has grown large ends after this.
    else if (holdsIt) python.ask("forget", { id: this.id }, { ...LIMITS, isResult: () => true }).catch(() => null);
  }
}
