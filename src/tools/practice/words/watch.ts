import type { Key } from "../../../search/problem.ts";
import { wholeNumber } from "../../watch/decode.ts";
import type { Decoder, Value, WatchCase, WatchProblem } from "../../watch/types.ts";

const differences = (a: Key, b: Key): number => [...String(a)].filter((letter, i) => letter !== String(b)[i]).length;

/** A word with each letter in turn left open. */
const patterns = (word: string): string[] => [...word].map((_, i) => `${word.slice(0, i)}*${word.slice(i + 1)}`);

function watchCase(args: readonly Value[]): WatchCase {
  const [start, goal, list] = args as [string, string, string[]];
  // The first word need not be in the list, and a search from the other end must be able to reach it.
  const words = new Set([...list, start]);
  const byPattern = new Map<string, string[]>();
  for (const word of words) {
    for (const pattern of patterns(word)) if (!byPattern.get(pattern)?.push(word)) byPattern.set(pattern, [word]);
  }
  const indexIn =
    (order: readonly string[]): Decoder =>
    (value) =>
      order[wholeNumber(value, order.length) ?? -1] ?? null;
  return {
    args,
    start,
    goal,
    reversible: true,
    size: words.size * start.length * 4,
    moves: (from) =>
      patterns(from as string)
        .flatMap((pattern) => byPattern.get(pattern) ?? [])
        .filter((word) => word !== from)
        .map((word) => ({ state: word, action: `the change to ${word}`, cost: 1 })),
    closed: (word) => (words.has(word as string) ? null : "not in the word list"),
    whyNot: (from, to) => `${from} and ${to} differ in ${differences(from, to)} letters`,
    decoders: {
      written(value) {
        const word = Array.isArray(value) && value.length === start.length ? value.join("") : value;
        return typeof word === "string" && word.length === start.length && /^[a-z]+$/i.test(word) ? word : null;
      },
      "index, with the first word last": indexIn([...list, start]),
      "index, with the first word first": indexIn([start, ...list]),
    },
    answer: (cost) => (cost === null ? 0 : cost + 1),
    nouns: { state: "word", move: "change" },
    unitCosts: true,
    name: String,
  };
}

const ladderLength: WatchProblem = {
  watchCase,
  probe: ["cat", "dig", ["bat", "dog", "cot", "car", "bag", "cog", "dig", "bar", "cut", "dot", "sun", "hut", "bog"]],
};

export default ladderLength;
