import { InputError } from "../../../text/input-error.ts";
import { listed, quote } from "../../../text/words.ts";
import type { WeightedGraph } from "../rules/graph.ts";
import { networkOf, oncePerGraph } from "../rules/network.ts";

// How students spell the names of nodes.

const LONGEST_NAME = 80;

const folded = (text: string): string =>
  text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/\s+/g, " ").toLowerCase();

export const spellingsOf = oncePerGraph(({ nodes }) => {
  const spellings = new Map<string, string[]>();
  for (const { name } of nodes) {
    if (!spellings.get(folded(name))?.push(name)) spellings.set(folded(name), [name]);
  }
  const longest = nodes.reduce((most, { name }) => Math.max(most, name.length), 0);
  return { spellings, longest: Math.min(longest, LONGEST_NAME), numbered: nodes.some(({ name }) => /^\d/.test(name)) };
});

export function onlyOne(text: string, readings: readonly string[]): void {
  if (readings.length > 1) throw new InputError(`${quote(text)} could be ${listed(readings.slice(0, 3), "or")}.`);
}

/** The names that this text could be, whatever its case and accents. */
export const named = (graph: WeightedGraph, text: string): readonly string[] =>
  networkOf(graph).indexOf.has(text) ? [text] : (spellingsOf(graph).spellings.get(folded(text)) ?? []);

/** The longest name that begins at `at`, and does not end within a word. */
export function nameAt(graph: WeightedGraph, text: string, at: number): string | null {
  for (let end = Math.min(text.length, at + spellingsOf(graph).longest); end > at; end--) {
    const withinWord = /^[\p{L}\p{N}_]{2}$/u.test(text.slice(end - 1, end + 1));
    if (!withinWord && named(graph, text.slice(at, end)).length > 0) return text.slice(at, end);
  }
  return null;
}

/** Names run together, as in `SABG`, or the beginning of just one name, as in `Sib`. */
export function readWord(graph: WeightedGraph, word: string): string[] {
  type Rest = { readonly name: string; readonly rest: Rest } | null;
  const { spellings, longest } = spellingsOf(graph);
  // Up to two readings of the word from each letter on: a second is enough to refuse it.
  const readings: Rest[][] = [];
  readings[word.length] = [null];
  for (let at = word.length - 1; at >= 0; at--) {
    readings[at] = [];
    for (let end = at + 1; end <= Math.min(word.length, at + longest); end++) {
      for (const name of named(graph, word.slice(at, end)))
        readings[at].push(...readings[end].map((rest) => ({ name, rest })));
    }
    readings[at].splice(2);
  }
  const lists = readings[0].map((first) => {
    const names: string[] = [];
    for (let link = first; link; link = link.rest) names.push(link.name);
    return names;
  });
  const start = folded(word);
  if (lists.length === 0)
    for (const [spelling, names] of spellings)
      if (spelling.startsWith(start)) lists.push(...names.map((name) => [name]));
  if (lists.length === 0) throw new InputError(`There is no node ${quote(word)}.`);
  onlyOne(
    word,
    lists.slice(0, 3).map((names) => quote(names.join(" "))),
  );
  return lists[0];
}
