import { InputError } from "../../../text/input-error.ts";
import { checkInputSize } from "../../../text/input-size.ts";
import { counted, number, quote } from "../../../text/words.ts";
import type { Value } from "../log.ts";
import type { BareEvent } from "../report.ts";
import { codeLengthIn, entryValue } from "./entry-value.ts";
import { type LogLine, linesOf, readLine } from "./lines.ts";

export interface PrintedLog {
  readonly events: readonly BareEvent[];
  /** All that is not an event. */
  readonly output: string;
  /** Whether only the opening events were read. */
  readonly cut: boolean;
  readonly notes: readonly string[];
}

interface Candidate extends LogLine {
  readonly value: Value;
  /** The same however the entry was spaced or bracketed. */
  readonly key: string;
}

export const MOST_EVENTS = 100_000;

const shapeOf = (text: string): string =>
  text.replace(/[-+]?\d[\d.]*|\p{L}[\p{L}\w]*/gu, (token) => (/^\p{L}/u.test(token) ? "w" : "0")).replace(/\s+/g, " ");

/** Tells `start time: 3 ms` from an event: it has words, pairs with nothing, and looks like no entry that does. */
function proseTest(candidates: readonly Candidate[]): (candidate: Candidate) => boolean {
  const taken = new Set(candidates.flatMap(({ kind, key }) => (kind === "take" ? key : [])));
  const pairs = candidates.filter(({ kind, key }) => kind !== "take" && taken.has(key));
  const [paired, shapes] = [new Set(pairs.map(({ key }) => key)), new Set(pairs.map(({ text }) => shapeOf(text)))];
  return ({ key, text, queue, line }) =>
    paired.size > 0 &&
    !(queue || line || paired.has(key) || shapes.has(shapeOf(text))) &&
    /^[^([{"']*\p{L}{2}(?![\p{L}\w]*[([{=])/u.test(text);
}

/** The C++ header prints ? for what it cannot show. Such entries could be paired wrongly. */
function refuseUnreadable({ text, queue }: LogLine, index: number): void {
  if (queue && /(^|[([ ])\?([)\],]|$)/.test(text))
    throw new InputError(`Line ${index + 1} has an entry that could not be printed. Give its type an operator<<.`);
}

/** A printed log's events, and the other output between them. */
export function readLog(log: string): PrintedLog {
  checkInputSize(log.length);
  if (!log.trim()) throw new InputError("The log is empty.");
  const lines = linesOf(log);
  const read = lines.map(readLine);
  const codeLength = read.map((line) => line && codeLengthIn(line.text)).find(Boolean) ?? undefined;
  let count = 0;
  const candidates = read.map((line, index): Candidate | null => {
    if (!line || count++ >= MOST_EVENTS) return null;
    refuseUnreadable(line, index);
    const value = entryValue(line.text, codeLength);
    return { ...line, value, key: JSON.stringify(value) };
  });
  const isProse = proseTest(candidates.filter((each) => each !== null));

  const events: BareEvent[] = [];
  const spellings = new Map<string, string>();
  const prose: number[] = [];
  let output = "";
  /** From a `start` until the next take: the starts that no `put` has said again. */
  let starts: Set<string> | null = null;
  candidates.forEach((each, index) => {
    if (each && isProse(each)) prose.push(index);
    else if (read[index]) output += read[index].before;
    if (!read[index] || prose.at(-1) === index) output += index < lines.length - 1 ? `${lines[index]}\n` : lines[index];
    if (!each || prose.at(-1) === index) return;
    const { key, value, queue, file, line } = each;
    if (each.kind === "take") starts = null;
    else if (each.kind === "start") starts = (starts ?? new Set<string>()).add(key);
    else if (starts?.delete(key)) return;
    if (!each.text) return;
    const text = spellings.get(key) ?? each.text;
    spellings.set(key, text);
    events.push({ kind: starts ? "start" : each.kind, text, value, queue, file, line, printed: output.length });
  });
  if (events.length === 0)
    throw new InputError(
      "As a log, this has no start, put or take lines, such as: put (3, 4). Only Python, JavaScript and TypeScript can be run.",
    );

  const cut = count > MOST_EVENTS;
  const others =
    prose.length > 1 ? `, as ${prose.length > 2 ? "were" : "was"} ${counted(prose.length - 1, "other")}` : "";
  const notes = [
    cut && `This is a long log, so only its opening steps are shown: the first ${number(MOST_EVENTS)} lines of events.`,
    prose.length > 0 && `Line ${prose[0] + 1}, ${quote(lines[prose[0]].trim())}, was taken for other output${others}.`,
    events.some(({ text }) => /^\[+[A-Z][\w.$;]*@[\da-f]+$/.test(text)) &&
      "Java printed the addresses of arrays. Print Arrays.toString(entry) to see what is in them.",
    !events.some(({ kind }) => kind === "start") &&
      "The log has no start line, so it is read as one search. Print start for each entry that a search begins with.",
  ];
  return { events, output, cut, notes: notes.filter((note) => note !== false) };
}
