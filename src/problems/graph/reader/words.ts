// The smallest parts of a graph's text: names, numbers, quotes and comments.
import { quote } from "../../../text/words.ts";
import { GraphError } from "./fault.ts";

export interface Line {
  readonly line: number;
  /** Trimmed, and without its comment. */
  readonly text: string;
}

const MAX_AMOUNT = 1e15;

export const NUMBER = String.raw`[-+−]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?`;
const IS_NUMBER = new RegExp(`^${NUMBER}$`);
export const isNumber = (text: string): boolean => IS_NUMBER.test(text);
export const isInfinite = (text: string): boolean => /^\+?(inf|infinity|∞)$/i.test(text);

export function readNumber(text: string, what: string, line: number): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  if (/^[1-9]\d{0,2},\d{3}$/.test(text)) {
    const [whole, decimal] = [text.replace(",", ""), text.replace(",", ".")];
    throw new GraphError(line, `The ${what} ${text} could be ${whole} or ${decimal}. Write one of those.`);
  }
  const plain = isNumber(text) && text[0] !== "−" ? text : text.replace(",", ".").replace("−", "-");
  if (isInfinite(text)) throw new GraphError(line, `The ${what} is infinite. Give a large number instead.`);
  if (!isNumber(plain)) throw new GraphError(line, `The ${what} ${quote(text)} is not a number.`);
  const digits = /^\+?0*(\d{10,15}\.\d*[1-9])0*$/.exec(plain)?.[1];
  if (digits && digits !== String(Number(plain))) {
    throw new GraphError(line, `The ${what} ${quote(text)} has more digits than can be held. Round it to 15.`);
  }
  if (Math.abs(Number(plain)) <= MAX_AMOUNT) return Number(plain) + 0;
  throw new GraphError(line, `The ${what} ${quote(text)} is over the limit of 1e15.`);
}

/** A cost or an estimate. */
export function readAmount(text: string, what: string, line: number): number {
  const value = readNumber(text, what, line);
  if (value >= 0) return value;
  throw new GraphError(line, `The ${what} ${text} is negative, but these searches need 0 or more.`);
}

// A quote opens only at the edge of a word, so that L'Aquila and A' are plain names.
const QUOTED = /(?<![\p{L}\p{N}'"])(?:"(?:[^"]|"")*"|'[^']*'|“[^”]*”|‘[^’]*’)(?![\p{L}\p{N}])/gu;

/** The text with all that is quoted blotted out, so that patterns can find separators by position. */
export const mask = (text: string): string =>
  /["'“‘]/.test(text) ? text.replace(QUOTED, (quoted) => "\u0001".repeat(quoted.length)) : text;

/** Like `split`, but never inside quotes. The pieces are trimmed, and keep their quotes. */
export function split(text: string, separator: RegExp | string): string[] {
  const masked = mask(text);
  if (masked === text) return text.split(separator).map((piece) => piece.trim());
  let at = 0;
  const pattern = typeof separator === "string" ? `[${separator}]` : separator.source;
  return masked.split(new RegExp(`(${pattern})`)).flatMap((piece, i) => {
    at += piece.length;
    return i % 2 ? [] : [text.slice(at - piece.length, at).trim()];
  });
}

/** The groups of a pattern with the `d` flag, matched with quotes masked. */
export function match(text: string, pattern: RegExp): string[] | null {
  const spans = pattern.exec(mask(text))?.indices;
  return spans ? spans.slice(1).map((span) => (span ? text.slice(...span).trim() : "")) : null;
}

export function unquote(text: string): string {
  if (!/^(".*"|'.*'|“.*”|‘.*’)$/s.test(text) || /[^\cA]/.test(mask(text))) return text;
  return (text[0] === '"' ? text.slice(1, -1).replaceAll('""', '"') : text.slice(1, -1)).trim();
}

export const inQuotes = (name: string): string => `"${name.replaceAll('"', '""')}"`;

/** One spelling for accents, line ends and spaces, whichever program saved the text. */
export const tidy = (text: string): string =>
  text
    .normalize("NFC")
    .replace(/[\uFEFF\u200B]/g, "")
    .replace(/\r\n?/g, "\n")
    .replace(/[\u00A0\u2007\u202F]/g, " ");

/** A name from a form that allows line breaks and escapes in it. */
export const asName = (text: string): string => text.normalize("NFC").replace(/\s+/g, " ").trim();

export const notUnderstood = ({ line, text }: Line, advice: string): GraphError =>
  new GraphError(line, `${quote(text.trim())} is not understood. ${advice}`);
