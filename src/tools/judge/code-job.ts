import { CappedPrinter, type Printer } from "../../sandbox/output.ts";
import { describeCrash } from "../../sandbox/program.ts";
import { cutShort, type NoAnswer, type Reply } from "./replies.ts";

/** The arguments of one call, as plain data. */
export type Arguments = readonly unknown[];

/** Each call's arguments, or for calls by the hundred thousand on one board each, all their tiles end to end. */
export type Inputs =
  | { readonly calls: readonly Arguments[] }
  | { readonly shape: { readonly rows: number; readonly cols: number }; readonly tiles: Uint8Array };

/** A learner's code, and the name of the function in it. */
export interface Solution {
  readonly source: string;
  readonly name: string;
}

export type CodeJob = Solution & Inputs & { readonly stopAtNoAnswer: boolean };

export type CodeNews =
  /** The replies since the last such news. The next case is about to be tried. */
  | { readonly kind: "calling"; readonly replies: readonly Reply[] }
  | { readonly kind: "printed"; readonly text: string }
  /** With `crashed`, the last reply is the interpreter's own end, and it can run nothing more. */
  | { readonly kind: "done"; readonly replies: readonly Reply[]; readonly crashed?: boolean }
  /** The code failed before its function could be called. */
  | { readonly kind: "broken"; readonly noAnswer: NoAnswer };

/** This many boards are reported one by one, with what they print. The rest go in batches, for speed. */
export const WATCHED_BOARDS = 720;
const BATCH = 240;
const MOST_OUTPUT = { characters: 2000, writes: 40 };

export type Callable = (...args: unknown[]) => Reply;
export type Loader = (job: Solution, printer: Printer) => Promise<Callable | NoAnswer>;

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

const isOutOfMemory = (reply: Reply): boolean =>
  typeof reply === "object" && reply.kind === "error" && reply.message.startsWith("MemoryError");

/**
 * Loads the code and makes each call. News goes out as it happens, since the next call may never return. It gives
 * whether the interpreter can run more.
 */
export async function runJob(job: CodeJob, load: Loader, tell: (news: CodeNews) => void): Promise<boolean> {
  const printer = new CappedPrinter((text) => tell({ kind: "printed", text }), MOST_OUTPUT);
  const call = await load(job, printer);
  if (typeof call !== "function") {
    tell({ kind: "broken", noAnswer: cutShort(call) });
    return true;
  }

  let replies: Reply[] = [];
  let index = 0;
  let crashed = false;
  for (const args of argumentsOf(job)) {
    if (index <= WATCHED_BOARDS || index % BATCH === 0) {
      tell({ kind: "calling", replies });
      replies = [];
      if (index < WATCHED_BOARDS) printer.reopen();
      else printer.open = false;
    }
    let reply: Reply;
    try {
      reply = call(...args);
      crashed = isOutOfMemory(reply);
    } catch (error) {
      reply = { kind: "error", message: describeCrash(error), line: null };
      crashed = true;
    }
    replies.push(typeof reply === "number" ? reply : cutShort(reply));
    if (crashed || (job.stopAtNoAnswer && typeof reply !== "number")) break;
    index++;
  }
  tell({ kind: "done", replies, crashed });
  return !crashed;
}
