export interface Bar {
  readonly level: number;
  /** What it holds when full, for one that is a vessel. */
  readonly full?: number;
}

/** Each row is as long as the others. */
export type Rows = readonly (readonly string[])[];

/** Each stack is from the bottom up. A number is a disc of that size, and a name is a block. */
export type Stacks = readonly (readonly (number | string)[])[];

/** How a state looks. Each kind has `text` too, which is its name, and is drawn where the picture cannot be. */
export type Shown = { readonly text: string } & (
  | { readonly kind: "value" }
  | { readonly kind: "board"; readonly rows: Rows }
  | { readonly kind: "bars"; readonly bars: readonly Bar[] }
  | { readonly kind: "stacks"; readonly stacks: Stacks }
);

/** Anything larger is shown as its value. */
export const MOST_SHOWN = { letters: 400, side: 64, cells: 1600, inCell: 4, bars: 24, stacks: 12, height: 32 };

const isList = (value: unknown, most: number): value is unknown[] => Array.isArray(value) && value.length <= most;
const isAmount = (value: unknown): value is number => Number.isFinite(value) && (value as number) >= 0;

function clipped(text: string, most: number): string {
  const letters = [...text.slice(0, 2 * most + 2).replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\uFFFE\uFFFF]/gu, " ")];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : letters.join("");
}

function cellOf(value: unknown): string | null {
  if (value === null) return " ";
  if (typeof value === "boolean") return value ? "●" : " ";
  if (typeof value !== "string" && typeof value !== "number") return null;
  const cell = clipped(String(value), MOST_SHOWN.inCell + 1);
  return [...cell].length > MOST_SHOWN.inCell ? null : cell.trim() || " ";
}

function boardOf(rows: readonly (readonly unknown[])[]): Rows | null {
  const width = Math.max(...rows.map((row) => row.length));
  if (width < 1 || width > MOST_SHOWN.side || width * rows.length > MOST_SHOWN.cells) return null;
  const cells = rows.map((row) => Array.from({ length: width }, (_, x) => cellOf(row[x] ?? null)));
  return cells.every((row): row is string[] => !row.includes(null)) ? cells : null;
}

/** A word and what follows it, as in `Boat: left`. A row of blocks, such as `aab c`, repeats its letters. */
const PHRASE = /(\p{L})(?!\1)(\p{Ll})(?!\2)\p{Ll}+[ :=]/u;

function boardOfLines(lines: readonly string[]): Rows | null {
  if (lines.length > MOST_SHOWN.side || lines.some((line) => line.length > 8 * MOST_SHOWN.side)) return null;
  const filled = lines.filter((line) => line.trim());
  if (filled.length > 0 && filled.every((line) => PHRASE.test(line) && !line.includes("#"))) return null;
  // Cells may be set apart by spaces, as in `1 2 3`. In a drawing with walls, a space is a cell.
  const spaced = lines.map((line) => line.trim().split(/\s+/));
  const isSpaced = spaced.every((row) => row.length > 1 && row.length === spaced[0].length);
  const isEven = spaced.flat().every((cell) => /^(-?\d+|\S)$/u.test(cell)) && !/[#%]/.test(lines.join(""));
  return boardOf(isSpaced && isEven ? spaced : lines.map((line) => [...line]));
}

function rowsOf(value: unknown): Rows | null {
  if (typeof value === "string") {
    if (!value.includes("\n") || value.length > 8 * MOST_SHOWN.cells) return null;
    const lines = value.split(/\r?\n/);
    const filled = lines.map((line) => line !== "");
    return filled.includes(true) ? boardOfLines(lines.slice(filled.indexOf(true), filled.lastIndexOf(true) + 1)) : null;
  }
  if (!isList(value, MOST_SHOWN.side) || value.length === 0) return null;
  if (value.every((row) => typeof row === "string")) {
    // Names, as in ("east", "west"), are no board.
    const areNames = value.every((row) => /^(\p{L}\p{Ll}*)?$/u.test(row));
    const areRows = value.every((row) => row.length === value[0].length) || value.some((row) => row.includes("#"));
    return areRows && !areNames && value[0].length > 1 ? boardOfLines(value) : null;
  }
  const isTable = value.every((row) => Array.isArray(row) && row.length === (value[0] as unknown[]).length);
  return isTable ? boardOf(value as unknown[][]) : null;
}

function barsOf(value: unknown): Bar[] | null {
  if (!isList(value, MOST_SHOWN.bars) || value.length === 0) return null;
  const bars = value.map((bar): Bar | null => {
    if (isAmount(bar)) return { level: bar };
    return isList(bar, 2) && isAmount(bar[0]) && isAmount(bar[1]) ? { level: bar[0], full: bar[1] } : null;
  });
  return bars.every((bar) => bar !== null) ? bars : null;
}

function stacksOf(value: unknown): Stacks | null {
  if (!isList(value, MOST_SHOWN.stacks) || value.length === 0) return null;
  const isItem = (item: unknown): boolean => Number.isFinite(item) || typeof item === "string";
  if (!value.every((stack) => isList(stack, MOST_SHOWN.height) && stack.every(isItem))) return null;
  return (value as Stacks).map((stack) => stack.map((item) => (typeof item === "string" ? clipped(item, 8) : item)));
}

/**
 * `value` is a state, or what `show` made of it, as plain data, and `text` is the state as its language prints it.
 * Both come from a learner's code, so nothing is taken on trust.
 */
export function shownOf(value: unknown, text: string): Shown {
  const name = (words: string): string =>
    clipped(words.slice(0, 4000).trim().replaceAll("\n", " / "), MOST_SHOWN.letters);
  const asked = (typeof value === "object" ? (value ?? {}) : {}) as { bars?: unknown; stacks?: unknown };
  const [bars, stacks, rows] = [barsOf(asked.bars), stacksOf(asked.stacks), rowsOf(value)];
  if (bars) return { kind: "bars", text: name(text), bars };
  if (stacks) return { kind: "stacks", text: name(text), stacks };
  if (rows) return { kind: "board", text: name(text), rows };
  return { kind: "value", text: name(typeof value === "string" && value.trim() ? value : text) };
}
