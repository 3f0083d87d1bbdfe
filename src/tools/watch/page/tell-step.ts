import { counted, listed } from "../../../text/words.ts";
import type { WatchedSearch } from "../types.ts";
import type { Located, ShownSearch, SourceLine } from "./shown-search.ts";

const MOST_NAMED = 2;
const LONGEST_ENTRY = 48;

const short = (text: string): string => (text.length > LONGEST_ENTRY ? `${text.slice(0, LONGEST_ENTRY)}…` : text);

/** What the code did in step `t`, in its own entries and lines. A log may give no lines. */
export function tellStep({ entries, steps, frontier }: ShownSearch, t: number): string {
  if (t === 0) {
    const first = entries.filter(({ putAt }) => putAt === 0).map(({ text }) => short(text));
    const starts = first.length > MOST_NAMED ? `${first.length} entries` : listed(first);
    return `Nothing has been taken yet. Your search begins with ${starts}.`;
  }
  const { line, text, put } = steps[t - 1];
  const lines = [...new Set(put.flatMap((index) => entries[index].line || []))];
  const calls = frontier === "recursion";
  const count = calls ? `${put.length} more` : `${put.length} entries`;
  const what = put.length > MOST_NAMED ? count : listed(put.map((index) => short(entries[index].text)));
  const who = lines.length > 0 ? `${counted(lines.length, "line").replace(/^\S+ /, "")} ${listed(lines)} ` : "";
  const none = calls ? "it made no further call" : "nothing was added";
  const added = put.length === 0 ? none : `${who}${calls ? "went on to call" : "added"} ${what}`;
  return `${line ? `Line ${line}` : "Your code"} ${calls ? "was called with" : "took"} ${short(text)}, and ${added}.`;
}

type Lit = Located & Pick<SourceLine, "role">;

/** The lines that step `t` ran, after that of a finding there, and before that on which the run ended. */
export function linesAt(
  { steps, entries }: ShownSearch,
  t: number,
  { first, last = null }: { first?: Lit; last?: number | null },
): SourceLine[] {
  const step = steps[t - 1];
  const lines: (Lit | undefined)[] = [
    first,
    step && { ...step, role: "take" },
    ...(step?.put ?? [0]).map((index): Lit => ({ ...entries[index], role: "put" })),
    { line: last, role: "take" },
  ];
  const lit = new Map<string, SourceLine>();
  for (const { file = null, line, role } of lines.filter((each) => each !== undefined))
    if (line && !lit.has(`${file}:${line}`)) lit.set(`${file}:${line}`, { file, line, role });
  return [...lit.values()];
}

/** For a right answer with no finding. Nothing is known of the steps after a log was cut short. */
export const tellNoWaste = ({ ending, steps }: Pick<WatchedSearch, "ending" | "steps">, noun: string): string =>
  ending.kind === "cut"
    ? `The run is long, and was recorded for only ${counted(steps.length, "step")}, so it is not known whether it wastes work.`
    : `No wasted work was found on this ${noun}.`;
