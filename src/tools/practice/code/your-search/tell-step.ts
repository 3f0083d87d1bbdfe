import type { LitLine } from "../../../../editing/code-mirror.ts";
import { counted, listed } from "../../../../text/words.ts";
import type { Ending, WatchedSearch } from "../../../watch/types.ts";
import { findingsOf } from "./watched-recording.tsx";

const MOST_NAMED = 2;
const LONGEST_ENTRY = 48;

const short = (text: string): string => (text.length > LONGEST_ENTRY ? `${text.slice(0, LONGEST_ENTRY)}…` : text);

function tellEnd(ending: Ending): string {
  const who = ending.line ? `line ${ending.line}` : "your code";
  if (ending.kind === "cut") return "Watching stopped here, with your code still running.";
  if (ending.kind === "threw") return `Then ${who} threw ${ending.message}`;
  const { reply } = ending;
  return `Then ${who} returned ${typeof reply === "number" ? reply : reply.kind === "not-a-number" ? reply.got : "no number"}.`;
}

const linesPutting = ({ steps, entries }: WatchedSearch, t: number): number[] => [
  ...new Set(steps[t - 1].put.map((index) => entries[index].line)),
];

/** What the code did in step `t`, in its own entries and lines. */
export function tellStep(search: WatchedSearch, t: number): string {
  const { entries, steps, ending, frontier } = search;
  if (t === 0) {
    const first = entries.filter(({ putAt }) => putAt === 0).map(({ text }) => short(text));
    return `Nothing has been taken yet. Your search begins with ${listed(first.slice(0, MOST_NAMED))}.`;
  }
  const { line, text, put } = steps[t - 1];
  const lines = linesPutting(search, t);
  const calls = frontier === "recursion";
  const count = calls ? `${put.length} more` : `${put.length} entries`;
  const what = put.length > MOST_NAMED ? count : listed(put.map((index) => short(entries[index].text)));
  const added =
    put.length === 0
      ? calls
        ? "it made no further call"
        : "nothing was added"
      : `${counted(lines.length, "line").replace(/^\S+ /, "")} ${listed(lines)} ${calls ? "went on to call" : "added"} ${what}`;
  const took = `Line ${line} ${calls ? "was called with" : "took"} ${short(text)}, and ${added}.`;
  return t === steps.length ? `${took} ${tellEnd(ending)}` : took;
}

/** The lines that step `t` ran, with the one that matters most first. */
export function linesAt(search: WatchedSearch, t: number): LitLine[] {
  const { steps, entries, ending, wrong } = search;
  const found = findingsOf(search).find(({ step }) => step === t);
  const lines: (readonly [number | null | undefined, LitLine["role"]])[] = [
    [found?.line, wrong ? "fault" : "waste"],
    t === 0 ? [entries[0].line, "put"] : [steps[t - 1].line, "take"],
    ...(t === 0 ? [] : linesPutting(search, t)).map((line) => [line, "put"] as const),
    [t === steps.length ? ending.line : null, "take"],
  ];
  return lines.flatMap(([line, role], i) =>
    line && lines.findIndex(([each]) => each === line) === i ? { line, role } : [],
  );
}
