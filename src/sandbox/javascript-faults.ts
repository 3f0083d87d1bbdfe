import type { Fault } from "./program.ts";
import { showValue } from "./show-value.ts";

export const SOURCE_URL = "your-code.js";
const LINE_BREAK = /\r\n|[\n\r\u2028\u2029]/;

/** Carries a file's syntax error out through the files that import it. */
export class Unparsed {
  constructor(readonly fault: Fault) {}
}

/** WebKit leaves evaluated code out of the stack. It puts the line on the error, with no address beside it. */
function lineOf({ stack, line, sourceURL }: Error & { line?: unknown; sourceURL?: unknown }): number | null {
  const inStack = String(stack).split(`${SOURCE_URL}:`)[1];
  if (inStack) return parseInt(inStack, 10);
  return typeof line === "number" && (!sourceURL || sourceURL === SOURCE_URL) ? line : null;
}

/** WebKit gives no file for an error, so the files' lines are numbered on from each other, and the line tells which. */
export class Lines {
  private readonly starts: [file: string, linesBefore: number][] = [];
  private count = 0;

  /** What to put before a file's text. */
  padding(file: string, source: string): string {
    const before = this.count;
    this.starts.push([file, before]);
    this.count += source.split(LINE_BREAK).length + 3;
    return "\n".repeat(before);
  }

  faultOf = (error: unknown): Fault => {
    if (error instanceof Unparsed) return error.fault;
    if (!(error instanceof Error)) return { message: `It threw ${showValue(error)}.`, file: null, line: null };
    const line = lineOf(error) ?? 0;
    const [file = null, before = 0] = this.starts.findLast(([, start]) => start < line) ?? [];
    return { message: String(error), file, line: file === null ? null : line - before };
  };
}
