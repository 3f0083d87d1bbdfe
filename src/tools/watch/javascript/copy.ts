import type { Value } from "../types.ts";

const DEEPEST = 4;
const LONGEST = 200;

const itemsOf = (value: object): unknown[] | null =>
  Array.isArray(value)
    ? value
    : value instanceof Set || ArrayBuffer.isView(value)
      ? [...(value as Set<unknown>)]
      : null;

/** A value as it would be written. Values that are alike as far as `copyOf` goes have the same text. */
export function textOf(value: unknown, depth = 0): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function") return "…";
  if (typeof value !== "object" || value === null) return String(value);
  const items = itemsOf(value);
  if (depth === DEEPEST || value instanceof Map || (items?.length ?? 0) > LONGEST) return "…";
  if (items) return `[${items.map((item) => textOf(item, depth + 1)).join(", ")}]`;
  const fields = Object.entries(value);
  if (fields.length > LONGEST) return "…";
  return `{${fields.map(([name, field]) => `${name}: ${textOf(field, depth + 1)}`).join(", ")}}`;
}

export function copyOf(value: unknown, depth = 0): Value {
  if (typeof value === "string" || typeof value === "boolean" || typeof value === "number") return value;
  if (typeof value === "bigint") return Number(value);
  if (typeof value !== "object" || value === null) return null;
  const items = itemsOf(value);
  if (depth === DEEPEST || value instanceof Map || (items?.length ?? 0) > LONGEST) return "…";
  if (items) return Array.from(items, (item) => copyOf(item, depth + 1));
  const fields = Object.entries(value);
  if (fields.length > LONGEST) return "…";
  return Object.fromEntries(fields.map(([name, field]) => [name, copyOf(field, depth + 1)]));
}
