import type { Reply } from "../../judge/replies.ts";

export interface Verdict {
  /** For each case in turn, whether it was right. It ends early if the program had to be stopped. */
  readonly marks: readonly boolean[];
  readonly right: number;
  /** The simplest case that was tried and not answered rightly. */
  readonly failure: { readonly index: number; readonly got: Reply } | null;
}

/** Judges the replies so far to the cases, in order. */
export function verdictOn(cases: readonly { readonly expected: number }[], replies: readonly Reply[]): Verdict {
  const marks = replies.map((reply, i) => reply === cases[i].expected);
  const index = marks.indexOf(false);
  return { marks, right: marks.filter(Boolean).length, failure: index < 0 ? null : { index, got: replies[index] } };
}
