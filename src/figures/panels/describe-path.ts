import type { Found, Mapped } from "../../search/step.ts";
import type { Recording } from "../../sources/recording.ts";
import { counted } from "../../text/words.ts";

export interface PathWords {
  /** `14 moves`, or `cost 418 in 4 edges` */
  readonly size: string;
  /** `guaranteed shortest`, or `not guaranteed cheapest` */
  readonly guarantee: string;
  readonly doubt: string | null;
}

export function describePath(
  { doubt, nouns, words }: Pick<Recording, "doubt" | "nouns" | "words">,
  { cost, actions }: Found,
): PathWords {
  const length = counted(actions.length, nouns.action);
  return {
    size: words.unitCosts ? length : `cost ${words.amount(cost)} in ${length}`,
    guarantee: `${doubt ? "not " : ""}guaranteed ${words.unitCosts ? "shortest" : "cheapest"}`,
    doubt,
  };
}

/** What a search with no goal has learnt: `3 regions`, or `20 nodes, the farthest at a cost of 418`. */
export function describeMap(
  { doubt, nouns, words }: Pick<Recording, "doubt" | "nouns" | "words">,
  { reached, farthest, regions }: Mapped,
): string {
  if (regions) return counted(regions, "region");
  const far = words.unitCosts ? `${counted(farthest, nouns.action)} away` : `at a cost of ${words.amount(farthest)}`;
  return `${counted(reached, nouns.state)}, the farthest ${far}${doubt ? ", by routes that are not guaranteed the best" : ""}`;
}
