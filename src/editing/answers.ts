import type { FieldText } from "../scene/field.ts";
import type { Answer } from "../text/question.ts";

/** The fields that do nothing but say how a text is to be read. A start or a goal is on show in a field of its own. */
export const ANSWER_FIELDS = ["reading", "wall", "directed"];

const wordsOf = (list = ""): string[] => list.split(",").filter(Boolean);

/** The change that gives this answer. `reading` is a list, which keeps the answers to earlier questions. */
export const answering = (input: FieldText, { options }: Answer): FieldText => ({
  ...options,
  ...(options.reading && { reading: [...new Set([input.reading, options.reading].flatMap(wordsOf))].join() }),
});

export const isGiven = (input: FieldText, { options }: Answer): boolean =>
  Object.entries(options).every(([name, value]) =>
    name === "reading" ? wordsOf(value).every((word) => wordsOf(input.reading).includes(word)) : input[name] === value,
  );
