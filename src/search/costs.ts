import { InputError } from "../text/input-error.ts";
import { quote } from "../text/words.ts";
import type { Key } from "./problem.ts";

interface Route {
  readonly g: number;
  readonly depth: number;
}

/** Whether one route costs less than another by more than the rounding of their two sums can explain. */
export function isCheaper(route: Route, other: Route): boolean {
  if (route.g >= other.g) return false;
  const exact = Number.isInteger(route.g) && Number.isInteger(other.g);
  return exact || other.g - route.g > (route.depth + other.depth) * Number.EPSILON * route.g;
}

/** What makes every cost a whole number, or 0 if sums are left as they come. */
export const scaleOf = ({ decimals }: { readonly decimals?: number }): number => (decimals ? 10 ** decimals : 0);

/** A sum of costs and estimates, without the error that binary fractions bring to decimal ones. */
export const rounded = (sum: number, scale: number): number => (scale ? Math.round(sum * scale) / scale : sum);

function describe(value: unknown): string {
  if (value === undefined || value === null) return "missing";
  return typeof value === "string"
    ? `the text ${quote(value)}`
    : typeof value === "number"
      ? String(value)
      : `of type ${typeof value}`;
}

export function badCost(cost: unknown, action: string, from: Key | undefined): InputError {
  const edge = `${quote(String(action))} from ${quote(String(from))}`;
  return new InputError(`The cost of ${edge} is ${describe(cost)}, but it must be a number, 0 or more.`);
}

export function checkEstimate(h: unknown, state: Key): number {
  if (typeof h === "number" && !Number.isNaN(h)) return h;
  throw new InputError(
    `The heuristic's estimate for ${quote(String(state))} is ${describe(h)}, but it must be a number.`,
  );
}

export function checkAmount(what: string, value: unknown): void {
  if (typeof value === "number" && value >= 0 && value < Infinity) return;
  throw new InputError(`The ${what} is ${describe(value)}, but it must be a number, 0 or more.`);
}
