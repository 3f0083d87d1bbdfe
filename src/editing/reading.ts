import type { FieldText } from "../scene/field.ts";
import { InputError } from "../text/input-error.ts";
import { Question } from "../text/question.ts";
import { answering } from "./answers.ts";
import { sameInput } from "./document.ts";

/** Throws an InputError, which may name its `field`. It gives a promise only while it has code to load. */
export type Read<Value> = (input: FieldText) => Value | Promise<Value>;

export type Asked = Pick<Question, "doubt" | "answers">;

/** What an input comes to, as plain data that can leave a worker. It has one of its three parts, or none as yet. */
export interface Reading<Value> {
  readonly value?: Value;
  readonly fault?: { readonly field?: string; readonly text: string };
  readonly question?: Asked;
}

function failure(error: unknown): Reading<never> {
  if (error instanceof Question) return { question: { doubt: error.doubt, answers: error.answers } };
  if (!(error instanceof InputError)) throw error;
  return { fault: { field: (error as { field?: string }).field, text: error.message } };
}

/** A writer reads back what it wrote, and the page then asks for the same again. */
const latest = new WeakMap<object, { input: FieldText; reading: Reading<unknown> }>();

export function recall<Value>(read: Read<Value>, input: FieldText): Reading<Value> | undefined {
  const last = latest.get(read);
  return last && sameInput(last.input, input) ? (last.reading as Reading<Value>) : undefined;
}

export function attempt<Value>(read: Read<Value>, input: FieldText): Reading<Value> | Promise<Reading<Value>> {
  try {
    const known = recall(read, input);
    if (known) return known;
    const value = read(input);
    if (value instanceof Promise) return value.then((later) => ({ value: later }), failure);
    latest.set(read, { input, reading: { value } });
    return { value };
  } catch (error) {
    return failure(error);
  }
}

function readNow<Value>(read: Read<Value>, input: FieldText): Reading<Value> {
  const reading = attempt(read, input);
  if (!(reading instanceof Promise)) return reading;
  // Nothing waits for it, and the page itself says if its code did not load.
  reading.catch(() => {});
  return {};
}

/** What an input reads as, if it can be read here and now. */
export const readBack = <Value>(read: Read<Value>, input: FieldText): Value | undefined => readNow(read, input).value;

/** Each value that an input can be read as, with any answers that it takes. An edit may leave a text in doubt. */
export function* readingsOf<Value>(read: Read<Value>, input: FieldText, questions = 2): Generator<[Value, FieldText]> {
  const { value, question } = readNow(read, input);
  if (value !== undefined) yield [value, input];
  for (const answer of question && questions > 0 ? question.answers : [])
    yield* readingsOf(read, { ...input, ...answering(input, answer) }, questions - 1);
}
