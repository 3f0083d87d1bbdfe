// A route in a link: a version, a dot, and then three moves to a character, so that even a 16×16's fits.

import { type Frame, sameTiles, slide, type Tiles } from "../../../tools/toy/model/frame.ts";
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

/** The moves, or null unless they lead from the start to the goal. The last character may hold spare ones. */
export function unpackRoute(text: string, frame: Frame, start: Tiles, goal: Tiles): string | null {
  if (!text.startsWith(VERSION) || /[^\w-]/.test(text.slice(VERSION.length))) return null;
  const moves = text
    .slice(VERSION.length)
    .replace(/./g, (digit) => SHIFTS.map((shift) => MOVES[(DIGITS.indexOf(digit) >> shift) & 3]).join(""));
  for (const spare of [2, 1, 0]) {
    const route = moves.slice(0, Math.max(0, moves.length - spare));
    const end = slide(frame, start, route);
    if (end && sameTiles(end, goal)) return route;
  }
  return null;
}
