// Ways to change, drop or copy the piece of a text that says one fact.

import type { Fact } from "./facts.ts";
import { cut, entriesOf, following, linesOf, mentionsOf, nearest, numbersOf, splice, textAt } from "./spans.ts";
import { written } from "./write-graph.ts";

/** A name in the quotes that another had. */
export const quotedLike = (old: string, name: string): string =>
  /^["']/.test(old) && !name.includes(old[0]) ? old[0] + name + old[0] : written(name);

export const renamed = (text: string, old: string, name: string): string =>
  splice(text, ...mentionsOf(text, old).map((span) => [span, quotedLike(textAt(text, span), name)] as const));

/** A piece of text that said one fact, made to say another. */
export function reworded(piece: string, model: Omit<Fact, "kind">, fact: Omit<Fact, "kind">): string {
  let at = 0;
  const names = model.names.flatMap((name, i) => {
    const span = mentionsOf(piece, name).find(({ from }) => from >= at);
    at = span?.to ?? at;
    return span ? [[span, quotedLike(textAt(piece, span), fact.names[i])] as const] : [];
  });
  const numbers = numbersOf(piece, model.values).findLast(({ from }) => from >= at)?.parts ?? [];
  return splice(piece, ...names, ...numbers.map((span, i) => [span, String(fact.values[i])] as const));
}

export function* revalued(text: string, old: Fact, { values }: Fact): Generator<string> {
  for (const { parts } of nearest(text, numbersOf(text, old.values), old.names))
    yield splice(text, ...parts.map((span, i) => [span, String(values[i])] as const));
}

export function* without(text: string, { names }: Fact): Generator<string> {
  const entries = nearest(text, entriesOf(text, names[names.length - 1]), names.slice(0, -1));
  const lines = linesOf(text, names).slice(0, 3);
  for (const span of names.length > 1 ? [...lines, ...entries] : [...entries, ...lines]) yield cut(text, span);
}

/** A new item in a list, shaped like the one that it follows. */
export function* listed(
  text: string,
  near: readonly string[],
  model: Omit<Fact, "kind">,
  fact: Omit<Fact, "kind">,
): Generator<string> {
  const entries = entriesOf(text, model.names[0]);
  const valued = entries.filter((span) => numbersOf(textAt(text, span), model.values).length > 0);
  for (const span of nearest(text, valued.length > 0 ? valued : entries, near))
    yield* following(text, span, reworded(textAt(text, span), model, fact));
}
