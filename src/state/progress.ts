import { store } from "./store.ts";

const isNames = (data: unknown): data is string[] =>
  Array.isArray(data) && data.every((name) => typeof name === "string");

const progress = store("progress", 1, isNames);

/** The parts of the course that the reader has finished, such as `lessons/a-star` and `practice/code`. */
export const finishedParts = (): readonly string[] => progress.read() ?? [];

export const reopenPart = (part: string): void => void progress.write(finishedParts().filter((each) => each !== part));

export const followProgress = progress.follow;

export function finishPart(part: string): void {
  if (!finishedParts().includes(part)) progress.write([...finishedParts(), part]);
}
