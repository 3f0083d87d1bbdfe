import { box, type Drawing, mark, type Piece, type Shape } from "./drawing.ts";

const [SIZE, LETTER, LINE] = [11.5, 6.9, 15];

export interface Page {
  readonly letters: number;
  readonly lines: number;
}

const wordsOf = (text: string): string[] => text.replace(/\s+/g, " ").match(/[\p{L}\p{N}_.-]+|./gu) ?? [];

/** Letter by letter, whether it is new. Values of one form are compared part by part, and others by their two ends. */
function changes(text: string, parent: string): boolean[] {
  const [now, before] = [wordsOf(text), wordsOf(parent)];
  if (now.length === 1 && text.length === parent.length) return [...text].map((letter, i) => letter !== [...parent][i]);
  let [first, last] = [0, 0];
  while (first < now.length && now[first] === before[first]) first++;
  while (first + last < Math.min(now.length, before.length) && now.at(-1 - last) === before.at(-1 - last)) last++;
  const isNew = (i: number): boolean =>
    now.length === before.length ? now[i] !== before[i] : i >= first && i < now.length - last;
  return now.flatMap((word, i) => [...word].map(() => isNew(i)));
}

/** Where each line starts and ends. Lines break at spaces where they can. */
function linesOf(letters: readonly string[], page: Page): [from: number, to: number][] {
  const lines: [number, number][] = [];
  for (let from = 0; from < letters.length && lines.length < page.lines; ) {
    const [end, isLast] = [from + page.letters, lines.length === page.lines - 1];
    const space = end >= letters.length || isLast ? -1 : letters.lastIndexOf(" ", end);
    const breaks = space > from + page.letters / 4;
    lines.push([from, breaks ? space : Math.min(end, letters.length)]);
    from = breaks ? space + 1 : end;
  }
  return lines;
}

/** A page that holds texts up to so long, and is wider than it is tall. */
export function pageFor(length: number, mostLines: number): Page {
  if (length <= 16) return { letters: Math.max(6, length + 1), lines: 1 };
  const letters = Math.min(length > 80 && mostLines > 4 ? 32 : 21, Math.max(14, Math.ceil(length / 2) + 3));
  return { letters, lines: Math.min(mostLines, Math.ceil(length / (letters - 3))) };
}

export function drawValue(text: string, page: Page, parent = text): Drawing {
  const letters = [...wordsOf(text).join("")];
  const [isNew, lines] = [changes(text, parent), linesOf(letters, page)];
  const [width, height] = [page.letters * LETTER, page.lines * LINE + 3];
  const under: Piece[] = [];
  const ground = lines.map(([from, to], i): Shape => {
    const [left, y] = [(width - (to - from) * LETTER) / 2, height / 2 + (i - (lines.length - 1) / 2) * LINE];
    for (let start = from, end = from; start < to; start = ++end) {
      while (end < to && isNew[end]) end++;
      if (end > start)
        under.push(
          mark("highlight", box(left + (start - from) * LETTER - 1, y - 7, (end - start) * LETTER + 2, 14, 3)),
        );
    }
    const isCut = i === lines.length - 1 && to < letters.length;
    const line = letters.slice(from, isCut ? to - 1 : to).join("") + (isCut ? "…" : "");
    return { paint: "none", d: "", label: { text: line, x: width / 2, y, size: SIZE, width: (to - from) * LETTER } };
  });
  return {
    width,
    height,
    scale: 1,
    ground: [],
    pieces: ground.map((line) => ({ ...line, kind: "line", x: 0, y: 0 })),
    under,
    over: [],
  };
}
