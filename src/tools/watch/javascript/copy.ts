import { IDENTITY, type Value } from "../log.ts";

const DEEPEST = 4;
const LONGEST = 200;
const LONGEST_BOARD = 16;

export const itemsOf = (value: object): unknown[] | null =>
  Array.isArray(value)
    ? value
    : value instanceof Set || ArrayBuffer.isView(value)
      ? [...(value as Set<unknown>)]
      : null;

/** The last of a long list is where a path has got to. */
const shortened = (items: unknown[]): unknown[] => (items.length > LONGEST ? items.slice(-1) : items);

/** A value as it would be written. Values that are alike as far as `copyOf` goes have the same text. */
export function textOf(value: unknown, depth = 0): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function") return "…";
  if (typeof value !== "object" || value === null) return String(value);
  const items = itemsOf(value);
  if (depth === DEEPEST || value instanceof Map) return "…";
  if (items)
    return `[${items.length > LONGEST ? "…, " : ""}${shortened(items)
      .map((item) => textOf(item, depth + 1))
      .join(", ")}]`;
  const fields = Object.entries(value);
  if (fields.length > LONGEST) return "…";
  return `{${fields.map(([name, field]) => `${name}: ${textOf(field, depth + 1)}`).join(", ")}}`;
}

const identities = new WeakMap<object, string>();
let count = 0;
const isRecord = (value: unknown): value is object => typeof value === "object" && value !== null && !itemsOf(value);

/** Tells an object from others with the same fields. */
export function identityOf(value: object): string {
  if (!identities.has(value)) identities.set(value, `@${++count}`);
  return identities.get(value) as string;
}

/** Those that a copy holds: an entry's own, and its fields'. */
export function identitiesIn(entry: unknown): string {
  if (typeof entry !== "object" || entry === null) return "";
  return [entry, ...Object.values(entry).slice(0, LONGEST)].filter(isRecord).map(identityOf).join("");
}

/** Whether it is small enough to be a board. */
export function isBrief(value: unknown): boolean {
  if (!Array.isArray(value)) return typeof value !== "object" && String(value).length <= LONGEST_BOARD;
  return value.length <= LONGEST_BOARD && value.flat().length <= LONGEST_BOARD;
}

export function copyOf(value: unknown, depth = 0): Value {
  if (typeof value === "string" || typeof value === "boolean" || typeof value === "number") return value;
  if (typeof value === "bigint") return Number(value);
  if (typeof value !== "object" || value === null) return null;
  const items = itemsOf(value);
  if (depth === DEEPEST || value instanceof Map) return "…";
  if (items)
    return [
      ...(items.length > LONGEST ? ["…"] : []),
      ...Array.from(shortened(items), (item) => copyOf(item, depth + 1)),
    ];
  const fields = Object.entries(value);
  if (fields.length > LONGEST) return "…";
  const copy = Object.fromEntries(fields.map(([name, field]) => [name, copyOf(field, depth + 1)]));
  return depth < 2 ? { ...copy, [IDENTITY]: identityOf(value) } : copy;
}
