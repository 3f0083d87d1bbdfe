/** Why a learner's code gave no number. */
export type NoAnswer =
  | { readonly kind: "not-a-number"; readonly got: string }
  | { readonly kind: "error"; readonly message: string; readonly line: number | null }
  /** `inAll` is the limit of the whole run, which this case only happened to reach. */
  | { readonly kind: "timeout"; readonly seconds: number; readonly inAll?: boolean };

/** What a learner's code made of one case. */
export type Reply = number | NoAnswer;

export const READS_INPUT = "There is no standard input here.";
const LONGEST_MESSAGE = 300;

const cut = (text: string): string => (text.length > LONGEST_MESSAGE ? `${text.slice(0, LONGEST_MESSAGE)}…` : text);

/** The same, with no more words than anyone would read. */
export function cutShort(noAnswer: NoAnswer): NoAnswer {
  if (noAnswer.kind === "error") return { ...noAnswer, message: cut(noAnswer.message) };
  return noAnswer.kind === "not-a-number" ? { ...noAnswer, got: cut(noAnswer.got) } : noAnswer;
}

/** A sentence for code that gave no answer, in the same words in the browser and on the command line. */
export function describeNoAnswer(noAnswer: NoAnswer): string {
  if (noAnswer.kind === "not-a-number") return `It gave ${noAnswer.got}, which is not a number of moves.`;
  if (noAnswer.kind === "error")
    return noAnswer.line === null ? noAnswer.message : `Line ${noAnswer.line}: ${noAnswer.message}`;
  if (noAnswer.inAll) return `The run had taken ${noAnswer.seconds} s in all by this case, and was stopped.`;
  return `It was still running after ${noAnswer.seconds} s, and was stopped. Look for a loop that never ends.`;
}
