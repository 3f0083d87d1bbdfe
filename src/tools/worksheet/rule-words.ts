import { ALGORITHMS, uses } from "../../search/algorithms.ts";
import type { Repeats, Ties } from "../../search/conventions.ts";
import type { SearchSpec } from "../../search/spec.ts";

/** A problem's own words in the rules of a search. */
export interface RuleWords {
  readonly noun: string;
  /** What a depth is called, and the successor that undoes the last action. */
  readonly depth: string;
  readonly wayBack: string;
  /** The winner of a tie by key, and by the other key if there is one. */
  readonly byKey: string;
  readonly byOtherKey?: string;
  /** Follows "Write its successors". */
  readonly order: string;
  readonly score: string;
  readonly goalless?: boolean;
  /** What waits at first, if that is not one start. */
  readonly first?: string;
}

export type Rule = readonly [name: string, rule: string];

function boundRule({ algorithm, limit }: SearchSpec, { noun, depth }: RuleWords): string {
  const { bound } = ALGORITHMS[algorithm];
  if (!bound) return "";
  if (bound === "f-limit")
    return ` In a tie, take the deepest, then the one written first. Its limit is the lowest f left waiting. No successor’s f is below its parent’s. While all that wait under a ${noun} are over its limit, rub them out: it waits again at the lowest of their f.`;
  if (uses(algorithm, "limit")) return ` Do not expand it if ${depth} is ${limit}.`;
  return bound === "limit"
    ? ` Do not expand it if ${depth} equals the bound. The bound is 0 at first. When no ${noun} waits, add 1 to it and begin again.`
    : ` If f = g + h is over the bound, neither test nor expand it. The bound is the start’s h at first. When no ${noun} waits, raise it to the lowest f that was over it, and begin again.`;
}

function whatToTake(spec: SearchSpec, words: RuleWords): string {
  const { algorithm, weight, stack } = spec;
  const { frontier, score, twoSided } = ALGORITHMS[algorithm];
  const sum = ` = g + ${uses(algorithm, "weight") ? weight : ""}h`;
  const sides = twoSided ? "The goal waits behind the start from the outset, and grows a side of its own. " : "";
  return {
    queue: `${sides}Take the ${words.noun} that has waited longest.`,
    stack: `Take the deepest waiting ${words.noun}; of equally deep ones, the ${stack} written.${boundRule(spec, words)}`,
    heap: `${sides}Take the waiting ${words.noun} with the lowest ${score}${score === "f" ? sum : ""}.${boundRule(spec, words)}`,
  }[frontier];
}

const tieRules = ({ byKey, byOtherKey = byKey }: RuleWords): Record<Ties, string> => ({
  "low-h": "the one with the lower h, then the one written first",
  "high-h": "the one with the higher h, then the one written first",
  fifo: "the one written first",
  lifo: "the one written last",
  key: byKey,
  "low-h-key": `the one with the lower h, then ${byKey}`,
  "low-g-key": `the one with the lower g, then ${byKey}`,
  "other-key": byOtherKey,
  "low-h-other-key": `the one with the lower h, then ${byOtherKey}`,
  "low-g-other-key": `the one with the lower g, then ${byOtherKey}`,
});

const repeatRules = ({ noun, wayBack }: RuleWords): Record<Repeats, string> => ({
  reached: `Cross out any ${noun} met before, unless its g is now lower: then it waits in place of the old one.`,
  first: `Cross out any ${noun} met before.`,
  explored: `Cross out any ${noun} already expanded. If you take a copy of one, drop it without expanding it.`,
  copies: `Cross out any ${noun} already expanded. Copies that are waiting are all expanded in their turn.`,
  path: `Cross out any ${noun} on the path from the start to the ${noun} taken.`,
  parent: `Cross out only ${wayBack}.`,
  none: "Keep them all, even repeats.",
});

function whenToStop({ algorithm, goalTest }: SearchSpec, { noun, goalless }: RuleWords): string {
  const { twoSided, frontier, sweeps } = ALGORITHMS[algorithm];
  if (sweeps)
    return `When no ${noun} waits, count a region, and begin again at the first not yet met. Stop when all are met.`;
  if (goalless) return `When no ${noun} waits. There is no goal.`;
  if (twoSided && frontier === "heap")
    return `A ${noun} that both sides have met joins a path. Stop when the two sides’ lowest waiting g add up to the cheapest such path, or more.`;
  if (twoSided) return `As soon as you write a ${noun} that the other side has met.`;
  if (goalTest === "generate") return "As soon as you write the goal as a successor.";
  return "When you take the goal, not when you first write it. The goal does not count as expanded.";
}

/** All that a student needs to take the very steps of the answer key. Give it the effective spec. */
export function rulesInWords(spec: SearchSpec, words: RuleWords): Rule[] {
  const { algorithm } = spec;
  const { frontier, twoSided } = ALGORITHMS[algorithm];
  // With no heuristic every h is 0, so a tie is never settled by it.
  const ties = uses(algorithm, "heuristic") ? spec.ties : (spec.ties.replace(/^\w+-h(-|$)/, "") as Ties) || "fifo";
  const tie = uses(algorithm, "ties") ? ` In a tie, take ${tieRules(words)[ties]}.` : "";
  const chosen = uses(algorithm, "repeats") ? spec.repeats : "reached";
  const repeats = chosen === "reached" && frontier !== "heap" ? "first" : chosen;
  const side = twoSided && frontier === "heap" ? " Each side goes by what it has met itself." : "";
  const width = uses(algorithm, "width") ? ` Then throw away all but the ${spec.width} that you would take first.` : "";
  return [
    [
      "Take",
      `The frontier is the ${words.noun}s waiting: at first, ${words.first ?? "the start"}. ${whatToTake(spec, words)}${tie}`,
    ],
    ["Expand", `Write its successors${words.order}. ${repeatRules(words)[repeats]}${side} The rest wait.${width}`],
    ["Score", words.score],
    ["Stop", whenToStop(spec, words)],
  ];
}
