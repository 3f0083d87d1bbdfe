import { pitchOf } from "./box-drawing.ts";
import type { Asked, Draft } from "./draft.ts";
import { faultAt } from "./fault.ts";
import { readLattice } from "./fenced.ts";
import type { Hints } from "./legend.ts";
import { type Line, tidied } from "./rows.ts";

/** A maze with a line a row, in which `_` is the wall below a cell and `|` the wall beside it. */
export function readUnderscored(all: readonly Line[], asked: Asked, hints?: Hints): Draft | null {
  if (!/^[ .]*_[_ .]*$/.test(all.find(({ text }) => text.trim())?.text.trimEnd() ?? "")) return null;
  const [top, ...rows] = tidied(all);
  if (!rows.some(({ text }) => /\|.*\|/.test(text)) || !rows.every(({ text }) => text.includes("|"))) return null;
  const pitch = pitchOf(rows, "|");
  if (pitch < 2)
    throw faultAt(rows[0].line, "The bars of this maze are not evenly spaced, so its cells cannot be told.");
  const span = Math.max(...[top, ...rows].map(({ text }) => Math.ceil((text.length - 1) / pitch))) * pitch + 1;
  // Each line is spelt out as the two that a lattice has.
  const floor = ({ line, text }: Line): Line => ({
    line,
    text: Array.from({ length: span }, (_, x) => {
      const first = x - (x % pitch) + 1;
      return x % pitch === 0 ? "+" : text.slice(first, first + pitch - 1).includes("_") ? "-" : " ";
    }).join(""),
  });
  const cells = ({ line, text }: Line): Line => ({ line, text: text.replace(/[_.]/g, " ") });
  const lines = [floor(top), ...rows.flatMap((row) => [cells(row), floor(row)])];
  return readLattice({ lines, post: "+", pitch }, asked, hints);
}
