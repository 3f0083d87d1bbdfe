const MOST_ITEMS = 30;
const DEEPEST = 4;

/** A value as a console would show it, cut short where it is long, deep or circular. */
export function showValue(value: unknown, depth = 0): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (value instanceof Promise) return "a promise";
  if (depth === DEEPEST) return "…";

  const show = (item: unknown): string => showValue(item, depth + 1);
  function list<Item>(items: Iterable<Item>, write: (item: Item) => string): string {
    const shown: string[] = [];
    for (const item of items) {
      if (shown.length === MOST_ITEMS) return `${shown.join(", ")}, …`;
      shown.push(write(item));
    }
    return shown.join(", ");
  }
  if (value instanceof Map) return `Map {${list(value, ([key, item]) => `${show(key)} => ${show(item)}`)}}`;
  if (value instanceof Set) return `Set {${list(value, show)}}`;
  if (Array.isArray(value) || value instanceof Uint8Array) return `[${list<unknown>(value, show)}]`;
  return `{${list(Object.entries(value), ([key, item]) => `${key}: ${show(item)}`)}}`;
}
