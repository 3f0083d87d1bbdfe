// A double has about 15 digits. Costs whose sums need more could make a dearer path pass for the cheapest.
import type { Draft } from "./draft.ts";
import { GraphError } from "./fault.ts";

/** Up to this many decimal places, a cost is taken to be exactly what was written. */
const TYPED_PLACES = 9;

function placesOf(cost: number): number {
  const [digits, exponent] = cost.toExponential().split("e");
  return Math.max(0, (digits.split(".")[1]?.length ?? 0) - Number(exponent));
}

export function checkExactness({ links, names, notes }: Draft): void {
  let [total, largest, least, finest, places, largestLong] = [0, 0, Infinity, 0, 0, 0];
  for (const { cost } of links) {
    total += cost;
    largest = Math.max(largest, cost);
    if (cost > 0) least = Math.min(least, cost);
    const own = Number.isInteger(cost) ? 0 : placesOf(cost);
    if (own > places) [finest, places] = [cost, own];
    if (own > TYPED_PLACES) largestLong = Math.max(largestLong, cost);
  }
  const longestPath = Math.min(total, largest * names.length);
  if (places === 0 ? longestPath <= Number.MAX_SAFE_INTEGER : longestPath * 10 ** places < 2 ** 50) return;
  // A program's own results, such as square roots, are rounded already. They do while no other cost swamps them.
  if (largest <= largestLong * 1e3 && largest <= least * 1e12) {
    notes.push(`Costs such as ${finest} have too many digits to add exactly, so sums are right to about 15 digits.`);
    return;
  }
  const which = places === 0 ? `as large as ${largest}` : `as large as ${largest} and as fine as ${finest}`;
  throw new GraphError(0, `Costs ${which} cannot be added exactly. Round them, so that a sum has at most 15 digits.`);
}
