const DEEPEST = 8;
const MOST_PARTS = 5000;

/** A value as plain data, cut short where it is huge, deep or circular. */
export function plainOf(whole: unknown): unknown {
  let left = MOST_PARTS;
  function plain(value: unknown, depth: number): unknown {
    if (--left < 0 || depth > DEEPEST) return "…";
    if (value === null || value === undefined) return null;
    if (typeof value === "number") return Number.isFinite(value) ? value : String(value);
    if (typeof value === "string" || typeof value === "boolean") return value;
    if (typeof value === "function") return value.name;
    if (typeof value !== "object" || value instanceof Date) return String(value);
    const some = <Item>(items: Iterable<Item>): Item[] => [...items].slice(0, Math.max(1, left));
    const fields = (entries: Iterable<[unknown, unknown]>): object =>
      Object.fromEntries(some(entries).map(([name, item]) => [String(name), plain(item, depth + 1)]));
    if (value instanceof Map) return fields(value);
    if (!Array.isArray(value) && !(value instanceof Set) && !ArrayBuffer.isView(value))
      return fields(Object.entries(value));
    return some(value as unknown[]).map((item) => plain(item, depth + 1));
  }
  return plain(whole, 0);
}

function written(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(written).join(", ")}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  return `{${Object.entries(value)
    .map(([name, item]) => `${name}: ${written(item)}`)
    .join(", ")}}`;
}

/** As a console would show it, unless its class has a `toString` of its own. */
export function textOf(value: unknown): string {
  if (typeof value !== "object" || value === null) return String(value);
  const hasOwnText = typeof value.toString === "function" && !String(value.toString).includes("[native code]");
  return hasOwnText ? String(value) : written(plainOf(value));
}

/** For a message, where text has to be told from a number. */
export const describe = (value: unknown): string =>
  (typeof value === "string" ? written(value) : textOf(value)).slice(0, 120);
