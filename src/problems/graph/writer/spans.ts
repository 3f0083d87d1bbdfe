// Finds where a text might say something, whatever its form. These are guesses: an edit counts only once it is read back.

export interface Span {
  readonly from: number;
  readonly to: number;
}

/** Strings come first, so that a `#` within one is passed over. */
const STRING_OR_COMMENT = /"[^"\n]*"|(?<![\p{L}\p{N}])'[^'\n]*'|((?<!\S)(?:#|\/\/|%%).*|\/\*[\s\S]*?\*\/)/gu;
const NUMBER = /(?<![\p{L}\p{N}_.])(?:(?<!-)-)?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?(?![\p{L}_])/giu;
const MOST_GUESSES = 4;

export const commentsIn = (text: string): string[] =>
  [...text.matchAll(STRING_OR_COMMENT)].flatMap(([, comment]) => comment ?? []);

/** The text with spaces for its comments. */
export const bare = (text: string): string =>
  text.replace(STRING_OR_COMMENT, (found, comment) => (comment ? found.replace(/./g, " ") : found));

export const spansOf = (text: string, pattern: RegExp): Span[] =>
  [...bare(text).matchAll(pattern)].map(({ 0: found, index }) => ({ from: index, to: index + found.length }));

export const textAt = (text: string, { from, to }: Span): string => text.slice(from, to);

export const splice = (text: string, ...changes: readonly (readonly [Span, string])[]): string =>
  changes
    .toSorted(([a], [b]) => b.from - a.from)
    .reduce((each, [{ from, to }, put]) => each.slice(0, from) + put + each.slice(to), text);

export const insert = (text: string, at: number, put: string): string => splice(text, [{ from: at, to: at }, put]);

export const withLine = (text: string, line: string): string => (text.trim() ? `${text.trimEnd()}\n${line}` : line);

/** Each place where the name stands as a word, with any quotes round it. */
export function mentionsOf(text: string, name: string): Span[] {
  const escaped = (each: string): string => each.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const plain = String.raw`(?<![\p{L}\p{N}_."'])${escaped(name)}(?![\p{L}\p{N}_."'])`;
  return spansOf(text, new RegExp(`"${escaped(name.replaceAll('"', '""'))}"|'${escaped(name)}'|${plain}`, "gu"));
}

/** The few spans that follow most closely on all these names. */
export function nearest<Each extends Span>(text: string, spans: readonly Each[], names: readonly string[]): Each[] {
  const mentions = names.map((name) => mentionsOf(text, name));
  const gap = (span: Span, mention: Span): number => {
    if (mention.from === span.from && mention.to === span.to) return text.length;
    return mention.from <= span.from ? Math.max(0, span.from - mention.to) : 8 * (mention.from - span.from);
  };
  const distance = (span: Span): number =>
    mentions.reduce((sum, all) => sum + all.reduce((least, each) => Math.min(least, gap(span, each)), text.length), 0);
  return spans
    .map((span) => [span, distance(span)] as const)
    .sort(([, a], [, b]) => a - b)
    .slice(0, MOST_GUESSES)
    .map(([span]) => span);
}

/** Each run of numbers with these values. */
export function numbersOf(text: string, values: readonly number[]): (Span & { parts: Span[] })[] {
  const all = spansOf(text, NUMBER);
  return all.flatMap(({ from }, place) => {
    const parts = all.slice(place, place + values.length);
    const fits = values.every((value, i) => parts[i] && Number(textAt(text, parts[i])) === value);
    return fits ? { from, to: parts[parts.length - 1].to, parts } : [];
  });
}

/** The line that a span is on, without its indent and its comment. */
export function lineAt(text: string, { from }: Span): Span {
  const start = text.lastIndexOf("\n", from) + 1;
  const line = bare(text.slice(start).split("\n", 1)[0]);
  return { from: start + line.search(/\S|$/), to: start + line.trimEnd().length };
}

/** The lines that name all of these, the last first. */
export function linesOf(text: string, names: readonly string[]): Span[] {
  const namesAll = (line: Span): boolean => names.every((name) => mentionsOf(textAt(text, line), name).length > 0);
  const lines = new Map(mentionsOf(text, names[0]).map((each) => [lineAt(text, each).from, lineAt(text, each)]));
  return [...lines.values()].filter(namesAll).reverse();
}

/** A name as one item of a list, with what it brings: `'A': 3`, `('A', 3)`, `A 3`, `'A': {}` or `A` alone. */
export function entriesOf(text: string, name: string): Span[] {
  return mentionsOf(text, name).map(({ from, to }) => {
    const tail = /^(?: *[:,=]? *[\d.]+|\([\d.]+\)| *: *(?:\{\s*\}|\[\s*\]))?/.exec(text.slice(to, to + 60))?.[0] ?? "";
    const isPair = /\d$/.test(tail) && ["()", "[]"].includes(text[from - 1] + text[to + tail.length]);
    return { from: from - Number(isPair), to: to + tail.length + Number(isPair) };
  });
}

/** The text without a span, the comma that parted it from the next, or the line that it leaves empty. */
export function cut(text: string, { from, to }: Span): string {
  let [before, after] = [text.slice(0, from), text.slice(to)];
  if (/^ *[,;]/.test(after)) after = after.replace(/^ *[,;] */, "");
  else if (/^ *([\])}\n]|$)/.test(after)) before = before.replace(/,? *$/, "");
  else after = after.replace(/^ +/, "");
  if (!/(^|\n)[ \t]*$/.test(before) || !/^[ \t]*(\n|$)/.test(after)) return before + after;
  const [above, below] = [before.replace(/[ \t]*$/, ""), after.replace(/^[ \t]*\n?/, "")];
  return after.includes("\n") ? above + below : above.replace(/\n$/, "");
}

/** The ways to put an item after another: on a line of its own, or after a comma or a space. */
export function following(text: string, span: Span, item: string): string[] {
  const line = lineAt(text, span);
  const indent = text.slice(text.lastIndexOf("\n", span.from) + 1, line.from);
  if (line.from !== span.from || line.to > span.to + 1)
    return [", ", " "].map((between) => insert(text, span.to, between + item));
  const end = span.to + text.slice(span.to).search(/\n|$/);
  const below = insert(text, end, `\n${indent}${item}${text.slice(span.to, line.to)}`);
  return [below, insert(below, line.to, ",")];
}

/** The cells of a square matrix of this size, by row. A row may have a label before it. */
export function matrixIn(text: string, size: number): Span[][] {
  const rows = spansOf(text, /[^\n[\]{}]+/g)
    .map(({ from, to }) =>
      spansOf(text.slice(from, to), /[^\s,;|]+/g).map((cell) => ({ from: from + cell.from, to: from + cell.to })),
    )
    .filter((cells) => [size, size + 1].includes(cells.length))
    .map((cells) => cells.slice(-size))
    .filter((cells) => cells.every((cell) => /^([\d.-]+|∞|\S*(inf|none|null)\S*)$/i.test(textAt(text, cell))));
  return rows.length >= size ? rows.slice(-size) : [];
}
