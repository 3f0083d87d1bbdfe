import { ALGORITHMS, uses, weightOf } from "../search/algorithms.ts";
import type { SearchSpec } from "../search/spec.ts";
import { number } from "../text/words.ts";
import type { Domain } from "./domain.ts";

/** `A* · Manhattan` */
export function nameSearch(
  domain: Domain,
  { algorithm, heuristic, weight, limit }: Pick<SearchSpec, "algorithm" | "heuristic" | "weight" | "limit">,
): string {
  const guided = uses(algorithm, "heuristic") ? ` · ${domain.heuristics[heuristic].label}` : "";
  const weighted = uses(algorithm, "weight") ? ` × ${number(weight)}` : "";
  return ALGORITHMS[algorithm].label + guided + weighted + (uses(algorithm, "limit") ? ` · limit ${limit}` : "");
}

export interface Scored {
  readonly depth: number;
  readonly g: number;
  readonly h: number;
  readonly backward?: boolean;
}

/** The numbers that this search goes by, short enough for the foot of a card. `amount` writes a cost. */
export function captionFor(
  spec: SearchSpec,
  { depth, g, h, backward }: Scored,
  amount: (cost: number) => string = number,
): string {
  const { score, twoSided } = ALGORITHMS[spec.algorithm];
  if (score === "depth") return twoSided ? `${backward ? "goal" : "start"} + ${depth}` : `depth ${depth}`;
  if (score !== "f") return `${score} = ${amount(score === "g" ? g : h)}`;
  const guess = weightOf(spec) * h;
  return `${amount(g)}+${amount(guess)}=${amount(g + guess)}`;
}

/** How to read the captions, if they need it. */
export function captionKey({ algorithm, weight }: SearchSpec): string {
  if (ALGORITHMS[algorithm].score !== "f") return "";
  return `g + ${uses(algorithm, "weight") ? number(weight) : ""}h = f`;
}
