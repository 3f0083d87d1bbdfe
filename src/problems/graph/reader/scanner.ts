import { quote } from "../../../text/words.ts";
import { GraphError } from "./fault.ts";

const MAX_LENGTH = 3 * 1024 * 1024;
const MAX_NESTING = 20;

/** Gives the line on which a place in the text lies. It is quick when each place is close to the last. */
export function lineFinder(text: string, first = 1): (offset: number) => number {
  const breaks = Array.from(text.matchAll(/\n/g), ({ index }) => index);
  let passed = 0;
  return (offset) => {
    while (breaks[passed] < offset) passed++;
    while (breaks[passed - 1] >= offset) passed--;
    return first + passed;
  };
}

/** Takes a text from left to right for a grammar. Every pattern must be sticky. */
export class Scanner {
  at = 0;
  private depth = 0;
  private readonly lineAt: (offset: number) => number;

  constructor(
    readonly text: string,
    /** The language, for messages. */
    private readonly language: string,
    /** One piece of what may stand between tokens. */
    private readonly gap: RegExp,
    firstLine = 1,
  ) {
    if (text.length > MAX_LENGTH) {
      throw new GraphError(0, `There is a limit of 3 MB for ${language}. Give a larger graph as edge lines.`);
    }
    this.lineAt = lineFinder(text, firstLine);
  }

  /** The match at this very place, with no gap skipped and nothing taken. */
  here(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    return pattern.exec(this.text);
  }

  private skip(): void {
    while (this.here(this.gap)) this.at = this.gap.lastIndex;
  }

  /** The line of the next token. */
  get line(): number {
    this.skip();
    return this.lineAt(Math.min(this.at, this.text.length - 1));
  }

  get done(): boolean {
    this.skip();
    return this.at >= this.text.length;
  }

  sees(pattern: RegExp): boolean {
    const before = this.at;
    const seen = this.take(pattern) !== null;
    this.at = before;
    return seen;
  }

  /** Stays where it is if the pattern does not come next. */
  take(pattern: RegExp): RegExpExecArray | null {
    const before = this.at;
    this.skip();
    const found = this.here(pattern);
    this.at = found ? pattern.lastIndex : before;
    return found;
  }

  expect(pattern: RegExp, what: string): RegExpExecArray {
    return this.take(pattern) ?? this.fail(what);
  }

  fail(what: string): never {
    const next = this.take(/[\p{L}\p{N}_.]+|\S/uy)?.[0];
    const found = next ? quote(next) : this.done ? "the end of the text" : "the end of the line";
    throw new GraphError(
      this.lineAt(this.at - 1),
      `This is not valid ${this.language}: ${found} stands where ${what} should be.`,
    );
  }

  nested<Result>(read: () => Result): Result {
    try {
      if (++this.depth <= MAX_NESTING) return read();
      throw new GraphError(this.line, `Brackets are nested past the limit of ${MAX_NESTING}.`);
    } finally {
      this.depth--;
    }
  }
}
