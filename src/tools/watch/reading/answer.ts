import type { ProgramRun } from "../job.ts";

const LABEL = /\b(part|day|case|star|task|puzzle)[ _#]*\d+/gi;
const PART = /^\W*(day\W*\d+\W*)?(part|star)[ _#]*(\d|one|two)\b/i;
const TIMING = /^\D*\b(elapsed|took|time|runtime|in)\b\D*(\d+\.\d+ ?(s|secs?|seconds)|[\d.]+ ?[mµn]s)\W*$/i;
const TOOK = /\((took|in|elapsed)?\W*[\d.]+ ?(s|secs?|seconds|[mµn]s)\)\s*$/im;
const NUMBER = /-?\d+(\.\d+)?/g;

/** An answer may be this far from the end. Further up, a match is only chance. */
const LAST_LINES = 4;
const EARLIER = "An earlier line holds what you expected. If that is your answer, print it last.";
const AMONG = "The answer holds what you expected among other numbers. For a verdict, expect the whole line.";

const linesOf = (text: string): string[] => text.split(/\r?\n/).filter((line) => line.trim());

/** Words, numbers and the marks of a drawing, so that `[1, 2]` is `[1,2]`, and `True` is `true`. */
const wordsOf = (text: string): string =>
  ` ${(text.toLowerCase().match(/-?\d+(\.\d+)?|\p{L}+|[^\s,:;='"().!]/gu) ?? []).map((word) => (word === "none" ? "null" : word.replace(/\.0+$/, ""))).join(" ")} `;

const unlabelled = (text: string): string => wordsOf(text.replace(LABEL, "").replace(TOOK, ""));
const holds = (text: string, expected: string): boolean => unlabelled(text).includes(unlabelled(expected));
const shapeOf = (text: string): string => unlabelled(text).replace(NUMBER, "0");

/** The last line, unless the expected answer is of a labelled part, or has words that tell which line is meant. */
function printedAnswer(output: string, expected: string): string | null {
  const all = linesOf(output);
  const lines = all.length > 1 && TIMING.test(all[all.length - 1]) ? all.slice(0, -1) : all;
  const height = Math.max(linesOf(expected).length, 1);
  const blocks = lines.map((_, i) => lines.slice(Math.max(i + 1 - height, 0), i + 1).join("\n"));
  const parts = new Map(lines.map((line) => [PART.exec(line)?.[0], line]));
  const part = expected && [...parts].find(([label, line]) => label && holds(line, expected))?.[1];
  const shape = shapeOf(expected);
  const isPhrase = height > 1 || /\p{L} \S|\S \p{L}/u.test(shape);
  const worded = isPhrase && blocks.findLast((block) => shapeOf(block).includes(shape));
  return (part || worded || blocks.at(-1))?.trim() ?? null;
}

export interface Verdict {
  readonly answer: string | null;
  /** Whether that answer, and no other text, is the expected one. Null if none is expected, or it is not certain. */
  readonly right: boolean | null;
  readonly notes: readonly string[];
}

export function verdictOf({ returned, output, fault, stopped }: ProgramRun, given = ""): Verdict {
  const expected = given.replace(/^\s*Output:/, "").trim();
  const answer = returned ?? (fault || stopped ? null : printedAnswer(output, expected));
  const verdict = (right: boolean | null, ...notes: string[]): Verdict => ({ answer, right, notes });
  if (!expected) return verdict(null);
  if (answer === null || fault || stopped) return verdict(false);
  if (returned !== null) return verdict(wordsOf(returned) === wordsOf(expected));
  if (!holds(answer, expected))
    return linesOf(output)
      .slice(-LAST_LINES)
      .some((line) => holds(line, expected))
      ? verdict(false, EARLIER)
      : verdict(false);
  // In "from 10 to 3 is 14", the 10 is no answer, and in "10 steps, 14 nodes" it is.
  const around = unlabelled(answer).split(unlabelled(expected));
  const isAmong = !/\p{L}/u.test(expected) && (/\d/.test(around[around.length - 1]) || /\d$/.test(around[0]));
  return isAmong ? verdict(null, AMONG) : verdict(true);
}

export const gives = (run: ProgramRun, expected: string): boolean => verdictOf(run, expected).right === true;
