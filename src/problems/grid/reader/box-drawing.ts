import type { Line } from "./rows.ts";

/** A line with its box-drawing characters as `-`, `|` and `+`. */
export const withRules = ({ line, text }: Line): Line => ({
  line,
  text: text.replace(/[─-╿]/g, (sign) => ("─━═".includes(sign) ? "-" : "│┃║".includes(sign) ? "|" : "+")),
});

const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));

/** The widest spacing of columns that puts every one of these signs on a column, or 0 if they are all at the left. */
export function pitchOf(lines: readonly Line[], signs: string): number {
  let pitch = 0;
  for (const { text } of lines)
    for (let x = 1; x < text.length; x++) if (signs.includes(text[x])) pitch = divisor(x, pitch);
  return pitch;
}
