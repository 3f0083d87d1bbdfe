import { TOO_DEEP } from "../../sandbox/program.ts";
import { type NoAnswer, READS_INPUT } from "./replies.ts";

export interface Tip {
  readonly name: string;
  readonly advice: string;
}

const RECURSION: Tip = {
  name: "The recursion goes too deep",
  advice:
    "Each call waits for the next, so one long path fills the stack, and a path that can return to a state never ends. A cache stores only finished calls, so it does not stop that. Use a loop and a queue, which also finds the nearest goal first.",
};

const STANDARD_INPUT: Tip = {
  name: "This program reads standard input",
  advice:
    "Here a function is called with its arguments. To judge a whole program on the sliding puzzle, run: tilepath check -- ./your-program",
};

const OLD_QUEUE: Tip = {
  name: "These are the queues of version 6",
  advice:
    "Give the constructor a function, as in new MinPriorityQueue((entry) => entry[0]). Then dequeue() returns the entry itself, with no .element.",
};

/** What to do about an error whose cause is certain. */
export function adviceOn(noAnswer: NoAnswer, source: string): Tip | null {
  if (noAnswer.kind !== "error") return null;
  const { message } = noAnswer;
  if (TOO_DEEP.test(message)) return RECURSION;
  if (/PriorityQueue constructor (requires|expects)/.test(message)) return OLD_QUEUE;
  const ownQueue = /\bclass \w*PriorityQueue\b/.test(source);
  const unwraps = /new M(in|ax)PriorityQueue\b/.test(source) && /\.dequeue\(\)\.(element|priority)\b/.test(source);
  if (unwraps && !ownQueue && /^TypeError.*undefined/.test(message)) return OLD_QUEUE;
  const wholeProgram = message.startsWith("There is no function named") && /\binput\(|\bstdin\b|readline/.test(source);
  return wholeProgram || message.includes(READS_INPUT) ? STANDARD_INPUT : null;
}
