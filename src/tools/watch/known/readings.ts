import type { Key } from "../../../search/problem.ts";
import type { Path } from "../job.ts";
import { fieldsOf, pathsInto, valueAt } from "../spelling.ts";
import type { Value, WatchCase } from "../types.ts";

/** A guess at where in an entry its state is, and how it is written. */
export interface Reading {
  /** Two for a state that is two fields. */
  readonly paths: readonly Path[];
  readonly decoder: string;
  /** The two fields are read as column and row. */
  readonly mirrored: boolean;
}

export function readingsOf(entry: Value, { decoders, paired }: WatchCase): Reading[] {
  const paths = pathsInto(entry);
  const whole = paths.flatMap((path) =>
    Object.keys(decoders).map((decoder) => ({ paths: [path], decoder, mirrored: /mirrored/i.test(decoder) })),
  );
  const pairs = (paired ? paths : []).flatMap((path) => {
    const fields = fieldsOf(valueAt(entry, path)).map((field) => [...path, field]);
    return fields.slice(1).flatMap((second, i) => [
      { paths: [fields[i], second], decoder: "pair", mirrored: false },
      { paths: [second, fields[i]], decoder: "pair", mirrored: true },
    ]);
  });
  return [...whole, ...pairs];
}

export function stateIn(entry: Value, { paths, decoder }: Reading, { decoders }: WatchCase): Key | null {
  const parts = paths.map((path) => valueAt(entry, path));
  return decoders[decoder](parts.length > 1 ? parts : parts[0]);
}
