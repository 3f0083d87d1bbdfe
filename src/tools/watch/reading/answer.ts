import type { ProgramRun } from "../job.ts";

/** Answers come last, and a line further up is more likely a note along the way. */
const LAST_LINES = 4;

const linesOf = (text: string): string[] => text.split(/\r?\n/).filter((line) => line.trim());

/** Words, numbers and the marks of a drawing, so that `[1, 2]` is `[1,2]`, and `True` is `true`. */
const wordsOf = (text: string): string =>
  ` ${(text.toLowerCase().match(/-?\d+(\.\d+)?|\p{L}+|[^\s,:;='"().!]/gu) ?? []).map((word) => (word === "none" ? "null" : word.replace(/\.0+$/, ""))).join(" ")} `;

export const answerOf = ({ returned, output, fault, stopped }: ProgramRun): string | null =>
  returned ?? (fault || stopped ? null : (linesOf(output).at(-1)?.trim() ?? null));

/** Whether the function returned it, or it is in one of the last lines printed. A phrase may be anywhere. */
export function gives({ returned, output, fault, stopped }: ProgramRun, expected: string): boolean {
  if (fault || stopped) return false;
  if (returned !== null) return wordsOf(returned) === wordsOf(expected.replace(/^\s*Output:/, ""));
  const unlabelled = (text: string): string =>
    wordsOf(text.replace(/\b(part|day|case|star|task|puzzle)[ _#]*\d+/gi, ""));
  const within = /\S\s+\S/.test(expected) ? [output] : linesOf(output).slice(-LAST_LINES);
  return within.some((text) => unlabelled(text).includes(unlabelled(expected)));
}
