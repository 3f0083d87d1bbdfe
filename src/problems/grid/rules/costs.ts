import { InputError } from "../../../text/input-error.ts";
import { counted } from "../../../text/words.ts";
import { costAt, isWall, type Movement, type Terrain } from "./grid.ts";

/** Sums of up to this many of the smallest unit survive being rounded to it. */
const MOST_UNITS = 2 ** 50;
export const MOST_PLACES = 15;

/** Whether a cost may be a multiple of √2, whose digits never end. */
export const hasRoots = ({ neighbours, diagonal }: Movement): boolean => neighbours === 8 && diagonal === "sqrt2";

function placesIn(cost: number): number {
  const [digits, exponent] = cost.toExponential().split("e");
  return Math.max(0, (digits.split(".")[1]?.length ?? 0) - Number(exponent));
}

const known = new WeakMap<readonly number[], number>();

/** The decimal places that a map's costs need, and so their sums. */
export function placesOf({ otherCosts }: Terrain): number {
  if (!otherCosts) return 0;
  if (!known.has(otherCosts))
    known.set(
      otherCosts,
      otherCosts.reduce((most, cost) => Math.max(most, placesIn(cost)), 0),
    );
  return known.get(otherCosts) as number;
}

/** Refuses costs whose sums would lose digits, since a dearer path could then pass for the cheapest. */
export function checkSums(terrain: Terrain): void {
  const places = placesOf(terrain);
  if (places === 0) return;
  let total = 0;
  for (let cell = 0; cell < terrain.cells.length; cell++) if (!isWall(terrain, cell)) total += costAt(terrain, cell);
  const most = Math.min(MOST_PLACES, Math.floor(Math.log10(MOST_UNITS / total)));
  if (places <= most) return;
  const finest = terrain.otherCosts?.find((cost) => placesIn(cost) === places);
  const advice = most > 0 ? `Round them to ${counted(most, "decimal place")} or fewer` : "Round them to whole numbers";
  throw new InputError(`The costs, such as ${finest}, have too many digits to be added exactly. ${advice}.`);
}
