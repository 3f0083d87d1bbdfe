// The grammar of one line of a printed log: `put (3, 4) @queue1 main.cpp:14`, where all from the @ is optional.
import type { BareEvent } from "../report.ts";

/** A line that may be an event. Its text is empty for a `start` on its own. */
export interface LogLine extends Pick<BareEvent, "kind" | "text" | "queue" | "file" | "line"> {
  /** What the program had left on the line without ending it. */
  readonly before: string;
}

/** A logger may put its level and the time first: `[INFO] 12:00:01 put 3`. */
const EVENT = /^\s*(?:(?:\[[^\]]*\]|(?:DEBUG|INFO):?|\d\d:\d\d:[\d.,]+)\s*){0,4}(start|put|take)(?![^\s:,;=([{])/i;
const TAG = /^(?:([\w-]+)(?: |$))?(?:(.+):(\d+))?$/;
const LONGEST = 20_000;

export function readLine(whole: string): LogLine | null {
  if (whole.length > LONGEST) return null;
  const at = whole.lastIndexOf(" @");
  const tag = at < 0 ? null : TAG.exec(whole.slice(at + 2).trim());
  const body = tag?.[0] ? whole.slice(0, at) : whole;
  const opening = EVENT.exec(body);
  // Only a tag makes it certain that an event in the middle of a line is one.
  const found = opening ?? (tag?.[0] ? [...body.matchAll(/(start|put|take) /g)].at(-1) : undefined);
  if (!found) return null;
  const kind = found[1].toLowerCase() as LogLine["kind"];
  const text = body
    .slice(found.index + found[0].length)
    .replace(/^[\s:,;=]+/, "")
    .trimEnd();
  if (!text && kind !== "start") return null;
  const [, queue, file, line] = tag ?? [];
  return { kind, text, queue, file, line: line ? Number(line) : undefined, before: body.slice(0, found.index) };
}

export const linesOf = (text: string): string[] => text.replace(/^\uFEFF/, "").split(/\r\n?|\n/);

/** Whether a text is a log. A program has such lines too (`start = 0`, `put(x)`), but does not take what it puts. */
export function isLog(text: string): boolean {
  const events = linesOf(text).flatMap((line) => (/^\s*\w+(\s*=|\()/.test(line) ? [] : (readLine(line) ?? [])));
  const takes = events.filter(({ kind }) => kind === "take").length;
  return takes > 0 && takes < events.length;
}
