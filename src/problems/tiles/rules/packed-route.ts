// A route in a link: a version, a dot, and then three moves to a character, so that even a 16×16's fits.

import { MOVES, type Move } from "./moves.ts";

const VERSION = "1.";
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const SHIFTS = [0, 2, 4];

export const packRoute = (moves: string): string =>
  VERSION +
  moves.replace(
    /.{1,3}/g,
    (three) => DIGITS[[...three].reduce((sum, move, i) => sum | (MOVES.indexOf(move as Move) << SHIFTS[i]), 0)],
  );

/** Every move that a packed route holds, or null if it is none. The last character may hold up to two spare ones. */
export function movesPacked(text: string): string | null {
  if (!text.startsWith(VERSION) || /[^\w-]/.test(text.slice(VERSION.length))) return null;
  return text
    .slice(VERSION.length)
    .replace(/./g, (digit) => SHIFTS.map((shift) => MOVES[(DIGITS.indexOf(digit) >> shift) & 3]).join(""));
}
