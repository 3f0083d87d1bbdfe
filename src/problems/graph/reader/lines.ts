// The lines of a text that say something. Only their places are kept, so a million of them take little memory.
import { cellsOf, delimiterOf, withoutEmptyEnd } from "./cells.ts";
import { GraphError } from "./fault.ts";
import { isNumber, type Line, mask } from "./words.ts";

/** Spreadsheets write empty rows as bare separators, and Markdown has its rules and fences. */
const BLANK = /^([\s,;|:=+-]*|""([,;\t]"")+|```\w*|sep=.?)$/;
const COMMENT = /(?<!\S)(#|\/\/)|^%(\s|$)/g;

export class Lines implements Iterable<Line> {
  constructor(
    private readonly text: string,
    /** Three numbers a line: its own, and where its text starts and ends. */
    private readonly spans: Int32Array,
  ) {}

  get length(): number {
    return this.spans.length / 3;
  }

  /** Past the end there are empty lines. */
  at(index: number): Line {
    const [spans, at] = [this.spans, index * 3];
    return { line: spans[at] ?? 0, text: this.text.slice(spans[at + 1] ?? 0, spans[at + 2] ?? 0) };
  }

  slice(start: number, end = this.length): Lines {
    return new Lines(this.text, this.spans.subarray(start * 3, end * 3));
  }

  every(holds: (line: Line, index: number) => boolean): boolean {
    for (let i = 0; i < this.length; i++) if (!holds(this.at(i), i)) return false;
    return true;
  }

  some(holds: (line: Line, index: number) => boolean): boolean {
    return !this.every((line, i) => !holds(line, i));
  }

  filter(keeps: (line: Line, index: number) => boolean): Lines {
    const marks = new Uint8Array(this.length).map((_, i) => Number(keeps(this.at(i), i)));
    return marks.includes(0)
      ? new Lines(
          this.text,
          this.spans.filter((_, i) => marks[Math.floor(i / 3)]),
        )
      : this;
  }

  *[Symbol.iterator](): Iterator<Line> {
    for (let i = 0; i < this.length; i++) yield this.at(i);
  }
}

/** CSV has no comments: in a table, a `#` is part of a name wherever the row needs the cells from there on. */
function commentCutter(text: string): (line: string) => string {
  const top = /^[ \t]*(?!# |#$|\/\/|sep=)(\S.*)/m.exec(text)?.[1] ?? "";
  const delimiter = /^[^,;].*([:=>]|--)/.test(mask(top)) ? undefined : delimiterOf(top);
  const filled = (row: string): string[] => withoutEmptyEnd(cellsOf(row, delimiter));
  const width = filled(top).length;
  return (line) => {
    const starts = Array.from(mask(line).matchAll(COMMENT), ({ index }) => index).slice(0, 9);
    const [first = line, ...others] = [...starts.map((start) => line.slice(0, start)), line];
    if (!delimiter || width < 2 || /^\s*(# |\/\/(?![,;\t]))/.test(line) || filled(first).length >= width) return first;
    if (line === top && !first && !isNumber(filled(line)[width - 1])) return first;
    return others.find((row) => filled(row).length === width) ?? first;
  };
}

/** Lines are trimmed, but tabs at the start are kept, since they stand for empty cells. */
export function linesOf(text: string): Lines {
  let count = 1;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  const [spans, withoutComment] = [new Int32Array(count * 3), commentCutter(text)];
  let [size, commentEnd] = [0, 0];
  for (let [start, line] = [0, 1]; start < text.length; line++) {
    const end = text.indexOf("\n", start) + 1 || text.length + 1;
    let from = Math.max(start, commentEnd);
    while (text[from] === " ") from++;
    if (from < end && text.startsWith("/*", from)) {
      commentEnd = text.indexOf("*/", from + 2) + 2;
      if (commentEnd < 2) throw new GraphError(line, "A comment that opens here is never closed.");
      from = commentEnd;
    }
    const raw = text.slice(from, end - 1);
    const kept = (/[#/%]/.test(raw) ? withoutComment(raw) : raw).trimEnd();
    if (!BLANK.test(kept)) {
      spans[size++] = line;
      spans[size++] = from;
      spans[size++] = from + kept.length;
    }
    start = end;
  }
  return new Lines(text, spans.subarray(0, size));
}

/** Every line that is not empty, trimmed, for forms that have their own idea of a comment. */
export function* rawLines(text: string): Generator<Line> {
  let line = 0;
  for (const [raw] of text.matchAll(/[^\n]*\n?/g)) {
    line++;
    if (raw.trim() && !raw.startsWith("```")) yield { line, text: raw.trim() };
  }
}
