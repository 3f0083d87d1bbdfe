import type { InputError } from "../../../text/input-error.ts";
import { Question } from "../../../text/question.ts";
import { quote } from "../../../text/words.ts";
import { EAST, fencesOf, SOUTH } from "../rules/fences.ts";
import { pitchOf, withRules } from "./box-drawing.ts";
import { type Asked, type Draft, withNotes } from "./draft.ts";
import { checkSide, faultAt } from "./fault.ts";
import { type Hints, isMark } from "./legend.ts";
import { type Line, tidied } from "./rows.ts";
import { readSymbols } from "./symbols.ts";

/** The top of a maze: posts, with a wall or a gap between each two. */
const TOP = /^([+o.])(?:(?:-+|[ A-Z]+)\1)+$/;
const MICROMOUSE_SIDES = [16, 32];

/** Lines that take turns: posts and the walls between them, then cells and the walls between those. */
interface Lattice {
  readonly lines: readonly Line[];
  readonly post: string;
  /** From one post to the next, in characters. */
  readonly pitch: number;
}

/** What does not fit the lattice may still be a maze in which each character is a cell. */
const misfit = (line: number, reason: string): InputError =>
  new Question(faultAt(line, reason).message, [
    { label: "a maze with a cell for each character", options: { reading: "characters" } },
  ]);

/** The cells and fences of a lattice, and the cells that have a gap in the outer wall. */
export function readLattice({ lines, post, pitch }: Lattice, asked: Asked, hints?: Hints): Draft {
  const [width, height] = [Math.ceil((lines[0].text.length - 1) / pitch), (lines.length - 1) / 2];
  checkSide(width, "wide");
  const last = lines[lines.length - 1];
  if (!Number.isInteger(height)) throw misfit(last.line, "A maze with thin walls ends in a line of posts and walls.");
  const rows = lines
    .filter((_, i) => i % 2 === 1)
    .map(({ line }) => ({ line, symbols: new Array<string>(width).fill(" ") }));
  const [sides, doors] = [new Uint8Array(width * height), new Set<number>()];

  function put(x: number, y: number, symbol: string, line: number): void {
    const { symbols } = rows[y];
    if (symbol && symbols[x] !== " ")
      throw misfit(line, `A cell holds both ${quote(symbols[x])} and ${quote(symbol)}.`);
    if (symbol) symbols[x] = symbol;
  }

  /** A gap in the outer wall, which may hold the mark of the cell inside it. */
  function door(x: number, y: number, mark: string, line: number): void {
    doors.add(y * width + x);
    put(x, y, mark, line);
  }

  lines.forEach(({ line, text }, i) => {
    const [y, ofCells] = [i >> 1, i % 2 === 1];
    const stray = (at: number, found: string, wanted: string): InputError =>
      misfit(line, `Column ${at + 1} has ${found ? quote(found) : "nothing"}, where this maze has ${wanted}.`);
    if (text.length > width * pitch + 1) throw stray(width * pitch + 1, text.slice(width * pitch + 1), "ended");
    for (let x = 0, at = 0; x <= width; x++, at += pitch) {
      const [sign, between] = [text[at]?.trim() ?? "", text.slice(at + 1, at + pitch).padEnd(pitch - 1)];
      const inner = between.trim();
      if (!ofCells) {
        if (![post, "-", "|", ""].includes(sign)) throw stray(at, sign, "a post");
        if (x === width) break;
        if (/^-+$/.test(between)) sides[(y - 1) * width + x] |= SOUTH;
        else if ((y === 0 || y === height) && (!inner || isMark(inner))) door(x, Math.min(y, height - 1), inner, line);
        else if (inner) throw stray(at + 1, between, "a wall or a gap");
        continue;
      }
      if (sign === "|") sides[x > 0 ? y * width + x - 1 : -1] |= EAST;
      else if ((x === 0 || x === width) && (!sign || isMark(sign))) door(Math.min(x, width - 1), y, sign, line);
      else if (sign) throw stray(at, sign, "a wall or a gap");
      if (/[-|+]/.test(inner) && inner !== "-1") throw stray(at + 1, between, "a cell");
      // A solid cell is often filled with its symbol.
      if (x < width) put(x, y, inner.replace(/^([^\d.])\1+$/, "$1"), line);
    }
  });
  const draft = readSymbols(rows, asked, { ...hints, exact: true, fenced: true });
  return { ...draft, form: "fenced", terrain: { ...draft.terrain, fences: fencesOf(width, sides) }, doors: [...doors] };
}

/** The contest's own ends, for a file that leaves them out. */
function withMouseEnds(draft: Draft): Draft {
  const { width, height } = draft.terrain;
  if (width !== height || !MICROMOUSE_SIDES.includes(width) || draft.doors?.length) return draft;
  const middle = (width / 2 - 1) * (width + 1);
  const [noStart, noGoal] = [!draft.starts?.length, !draft.goals?.length];
  const starts = noStart ? [width * (height - 1)] : draft.starts;
  const goals = noGoal ? [middle, middle + 1, middle + width, middle + width + 1] : draft.goals;
  return withNotes(
    { ...draft, starts, goals },
    noStart && "No start is marked, and a micromouse starts at the bottom left.",
    noGoal && "No goal is marked, and a micromouse makes for the centre.",
  );
}

/** A maze with its walls drawn between the cells: `+--+`, a micromouse's `o---o`, or box-drawing characters. */
export function readFenced(all: readonly Line[], asked: Asked, hints?: Hints): Draft | null {
  if (!/^\s*[+o.┌┏╔╶╷]/.test(all.find(({ text }) => text.trim())?.text ?? "")) return null;
  const drawn = tidied(all);
  const lines = drawn.map(withRules);
  const post = TOP.exec(lines[0].text)?.[1];
  if (!post || lines.length < 3 || !lines.some(({ text }) => text.includes("-"))) return null;
  const isBoxed = drawn[0].text !== lines[0].text;
  const rules = lines.filter((_, i) => i % 2 === 0);
  const pitch = isBoxed ? pitchOf(lines, "+|") : pitchOf(lines.slice(0, 1), post);
  // A frame round a map has posts only at its corners. Dots and dashes may be ground.
  const isFrame =
    pitch === lines[0].text.length - 1 && (lines.length < 5 || rules.some(({ text }) => text[0] !== post));
  if (pitch < 2 || isFrame || (post !== "+" && !lines[1].text.includes("|"))) return null;
  const draft = readLattice({ lines, post, pitch }, asked, hints);
  return post === "+" ? draft : withMouseEnds(draft);
}
