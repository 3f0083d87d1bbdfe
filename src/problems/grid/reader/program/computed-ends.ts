import type { Terrain } from "../../rules/grid.ts";
import { END_NAME } from "../stated-ends.ts";
import { type Constant, constantsIn, statementLines } from "./facts.ts";

// Ends that are written in terms of the map's size, such as `(n - 1, 0)`.

const SIZE = /^(?:n|m|(?:n|num|grid|maze)?_?(?:rows|cols|columns|size|width|height))$/i;
/** An end whose pair has a name in it */
const UNKNOWN = new RegExp(String.raw`^ ?(?:\w+ )?${END_NAME} ?= ?[([](?=.*[a-z].*[)\]])[^,]+,[^,]+[)\]];? ?$`, "i");

/** The lines with such sizes, and sums of two numbers, worked out wherever there is a pair. */
export function withSizes(
  lines: readonly string[],
  constants: ReadonlyMap<string, Constant>,
  map: string,
  { width, height }: Terrain,
): string[] {
  const length = new RegExp(String.raw`\blen\(${map}(\[0\])?\)|\b${map}(\[0\])?\.(?:length|size\(\))`, "g");
  const measured = lines.map((text) =>
    map ? text.replace(length, (_, row, other) => String(row || other ? width : height)) : text,
  );
  const known = new Map([...constantsIn(statementLines(measured.join("\n"))), ...constants]);
  const numberFor = (name: string): string => {
    // A small name such as `i` is a loop's, whatever it was first given.
    const isSteady = /^[A-Z_]+$/.test(name) || SIZE.test(name);
    return (isSteady && /^\d+$/.exec(known.get(name)?.symbol ?? "")?.[0]) || name;
  };
  return measured.map((text) =>
    text.replace(/[([{][\w +-]{1,40},[\w +-]{1,40}[)\]}]/g, (pair) =>
      pair
        .replace(/\b[a-z_]+\b/gi, numberFor)
        .replace(/\b(\d+) ?([+-]) ?(\d+)\b(?! ?[+-])/g, (_, a, sign, b) => String(Number(a) + Number(sign + b))),
    ),
  );
}

/** The first line that gives an end which could not be worked out. */
export const unknownEndIn = (lines: readonly string[]): number | undefined =>
  lines.findIndex((text) => UNKNOWN.test(text)) + 1 || undefined;
