import type { Key } from "../../../search/problem.ts";
import type { Value, WatchCase } from "../types.ts";

/** Fields to follow into an entry. -1 is the last of a list, which is where a path has got to. */
export type Path = readonly (string | number)[];

/** A guess at where in an entry its state is, and how it is written. */
export interface Reading {
  /** Two for a state that is two fields. */
  readonly paths: readonly Path[];
  readonly decoder: string;
  /** The two fields are read as column and row. */
  readonly mirrored: boolean;
}

const DEEPEST = 3;
const MOST_FIELDS = 8;

export function valueAt(value: Value, path: Path): Value {
  let part: Value | undefined = value;
  for (const field of path) {
    if (typeof part !== "object" || part === null) return null;
    part = Array.isArray(part) ? part.at(Number(field)) : (part as Record<string, Value>)[field];
  }
  return part ?? null;
}

function fieldsOf(value: Value): (string | number)[] {
  if (typeof value !== "object" || value === null) return [];
  return (Array.isArray(value) ? [...value.keys()] : Object.keys(value)).slice(0, MOST_FIELDS);
}

/** Every path into a value, shortest first. */
export function pathsInto(value: Value): Path[] {
  const paths: Path[] = [[]];
  for (const path of paths) {
    const part = valueAt(value, path);
    const last = Array.isArray(part) ? [-1] : [];
    if (path.length < DEEPEST) paths.push(...[...fieldsOf(part), ...last].map((field) => [...path, field]));
  }
  return paths;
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
