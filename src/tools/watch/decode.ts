import type { Value } from "./types.ts";

export const wholeNumber = (value: Value, below: number): number | null =>
  typeof value === "number" && Number.isInteger(value) && value >= 0 && value < below ? value : null;

/** Exactly this many digits, as text or in lists, with any brackets and separators: `"1203"`, `[[1, 2], [0, 3]]`. */
export function digitsIn(value: Value, count: number): number[] | null {
  if (typeof value !== "string" && !Array.isArray(value)) return null;
  const parts: unknown[] = [value].flat(2);
  if (parts.some((part) => typeof part !== "string" && wholeNumber(part as Value, 10) === null)) return null;
  const digits = parts.join("").replace(/[\s,;|/#'"()[\]]/g, "");
  return digits.length === count && /^\d+$/.test(digits) ? [...digits].map(Number) : null;
}

/** The digits of a whole number in some base, highest first. */
export function digitsOf(value: Value, count: number, base: number): number[] | null {
  const number = wholeNumber(value, base ** count);
  return number === null ? null : [...number.toString(base).padStart(count, "0")].map((digit) => parseInt(digit, base));
}
