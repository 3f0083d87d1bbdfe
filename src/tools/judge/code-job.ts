import type { Recording } from "../watch/log.ts";
import { cutShort, type NoAnswer, type Reply, TOO_DEEP } from "./replies.ts";

export type Language = "javascript" | "python";

/** The arguments of one call, as plain data. */
export type Arguments = readonly unknown[];

/** Each call's arguments, or for calls by the hundred thousand on one board each, all their tiles end to end. */
export type Inputs =
  | { readonly calls: readonly Arguments[] }
  | { readonly shape: { readonly rows: number; readonly cols: number }; readonly tiles: Uint8Array };

/** A learner's code, and the name of the function in it. */
export interface Program {
  readonly source: string;
  readonly name: string;
}

export type CodeJob = Program & Inputs & { readonly stopAtNoAnswer: boolean };

export type CodeNews =
  /** The worker can take a job, or with `failure`, never will. */
  | { readonly kind: "ready"; readonly failure?: string }
  /** A wait that is not the code's doing has begun, or ended. */
  | { readonly kind: "waiting"; readonly over: boolean }
  /** The replies since the last such news. The next case is about to be tried. */
  | { readonly kind: "calling"; readonly replies: readonly Reply[] }
  | { readonly kind: "printed"; readonly text: string }
  /** With `crashed`, the last reply is the interpreter's own end, and it can run nothing more. */
  | { readonly kind: "done"; readonly replies: readonly Reply[]; readonly crashed?: boolean }
  /** The answer to a `WatchJob`. */
  | { readonly kind: "recorded"; readonly recording: Recording }
  /** The code failed before its function could be called. */
  | { readonly kind: "broken"; readonly noAnswer: NoAnswer };

/** This many boards are reported one by one, with what they print. The rest go in batches, for speed. */
export const WATCHED_BOARDS = 720;
const BATCH = 240;
const MOST_CHARACTERS = 2000;
const MOST_LINES = 40;
const CUT_NOTICE = "\n… the rest was cut off";

export interface Printer {
  /** False once nothing more will be kept, so that there is no need to format it. */
  readonly open: boolean;
  print(text: string): void;
}

export type Callable = (...args: unknown[]) => Reply;
/** Waits for a download without using up the code's time. */
export type OffTheClock = <Result>(wait: Promise<Result>) => Promise<Result>;
export type Loader = (job: Program, printer: Printer, offTheClock: OffTheClock) => Promise<Callable | NoAnswer>;

/** Fresh for each call, because the code may change them. */
function* argumentsOf(inputs: Inputs): Generator<unknown[]> {
  if ("calls" in inputs) {
    for (const call of inputs.calls) yield JSON.parse(JSON.stringify(call));
    return;
  }
  const { shape, tiles } = inputs;
  for (let at = 0; at < tiles.length; ) {
    const rows: number[][] = [];
    for (let row = 0; row < shape.rows; row++) {
      rows.push([]);
      for (let col = 0; col < shape.cols; col++) rows[row].push(tiles[at++]);
    }
    yield [rows];
  }
}

/** An error that the language could not catch. Python's calls through C, as in `@cache`, fill the browser's own stack. */
export function crashOf(error: unknown): NoAnswer {
  const message = TOO_DEEP.test(String(error))
    ? "RecursionError: the calls went deeper than the browser’s stack allows"
    : `The code brought down its interpreter: ${String(error)}`;
  return cutShort({ kind: "error", message, line: null });
}

/** Loads the code and makes each call. News goes out as it happens, since the next call may never return. */
export async function runJob(job: CodeJob, load: Loader, tell: (news: CodeNews) => void): Promise<void> {
  let [characters, writes] = [0, 0];
  const printer = {
    open: true,
    print(text: string): void {
      if (!printer.open || !text) return;
      const kept = text.slice(0, MOST_CHARACTERS - characters);
      characters += text.length;
      printer.open = characters <= MOST_CHARACTERS && ++writes <= MOST_LINES;
      tell({ kind: "printed", text: printer.open ? kept : kept.trimEnd() + CUT_NOTICE });
    },
  };
  const call = await load(job, printer, (wait) => {
    tell({ kind: "waiting", over: false });
    return wait.finally(() => tell({ kind: "waiting", over: true }));
  });
  if (typeof call !== "function") return tell({ kind: "broken", noAnswer: cutShort(call) });

  let replies: Reply[] = [];
  let index = 0;
  for (const args of argumentsOf(job)) {
    if (index <= WATCHED_BOARDS || index % BATCH === 0) {
      tell({ kind: "calling", replies });
      [replies, characters, writes, printer.open] = [[], 0, 0, index < WATCHED_BOARDS];
    }
    let reply: Reply;
    try {
      reply = call(...args);
    } catch (error) {
      return tell({ kind: "done", replies: [...replies, crashOf(error)], crashed: true });
    }
    replies.push(typeof reply === "number" ? reply : cutShort(reply));
    if (job.stopAtNoAnswer && typeof reply !== "number") break;
    index++;
  }
  tell({ kind: "done", replies });
}
