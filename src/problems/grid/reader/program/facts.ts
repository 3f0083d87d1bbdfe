import type { End } from "../draft.ts";
import type { Hints } from "../legend.ts";
import { END_NAMES, type Statement, statementsIn } from "../stated-ends.ts";
import { unquoted } from "./scan.ts";

// What a program says beside its map: constants, and the ends.

export interface Constant {
  readonly symbol: string;
  readonly line: number;
}

const VALUE = String.raw`-?\d+(?:\.\d+)?(?:e\d+)?|"[^"\\]"|'[^'\\]'`;
const CONSTANT = new RegExp(String.raw`(?:#define (\w+) |\b(\w+) ?(?:: ?\w+ ?)?:?= ?)(${VALUE})(?= ?(?:[,;}]|$))`, "g");
const ITEM = String.raw`${VALUE}|[([]\d+, ?\d+[)\]]`;
const UNPACKING = new RegExp(String.raw`^ ?(\w+(?:, ?\w+)+) ?= ?((?:${ITEM})(?:, ?(?:${ITEM}))+) ?$`);
/** Longer lines are data, and not statements. */
const LONGEST = 400;

/** `a, b = 1, 2` as `a = 1; b = 2;` */
function unpacked(text: string): string {
  const [, names, values] = UNPACKING.exec(text) ?? [];
  const items = values?.match(new RegExp(ITEM, "g")) ?? [];
  const each = names?.split(/, ?/) ?? [];
  return names && each.length === items.length ? each.map((name, i) => `${name} = ${items[i]};`).join(" ") : text;
}

export const statementLines = (code: string): string[] =>
  code.split("\n").map((text) => {
    const short = text.replace(/\s+/g, " ");
    return short.length > LONGEST ? "…" : unpacked(short);
  });

/** The names that are given one plain value, and never another. */
export function constantsIn(lines: readonly string[]): Map<string, Constant> {
  const [constants, varying] = [new Map<string, Constant>(), new Set<string>()];
  lines.forEach((text, i) => {
    if (!/=|#define/.test(text)) return;
    for (const [, defined, name = defined, value] of text.matchAll(CONSTANT)) {
      const symbol = /^["']/.test(value) ? unquoted(value) : value;
      if (!constants.has(name)) constants.set(name, { symbol, line: i + 1 });
      else if (constants.get(name)?.symbol !== symbol) varying.add(name);
    }
  });
  for (const name of varying) constants.delete(name);
  return constants;
}

export function constantNamed(constants: ReadonlyMap<string, Constant>, pattern: string): Constant | undefined {
  const whole = new RegExp(`^(?:${pattern})$`, "i");
  for (const [name, constant] of constants) if (whole.test(name)) return constant;
}

export const SYMBOL_NAMES: Readonly<Record<keyof Hints & ("wall" | End), string>> = {
  wall: "wall|obstacle|blocked",
  start: "start",
  goal: "goal|end|exit|finish",
};

/** `search(maze, (0, 0), (4, 4))` */
const CALL = /, ?([([]\d+, ?\d+[)\]]), ?([([]\d+, ?\d+[)\]])/;

/** Every statement of an end: as a pair, in a call with the map, or as a row and a column apart. */
export function endsIn(lines: readonly string[], constants: ReadonlyMap<string, Constant>, map: string): Statement[] {
  const paired = lines.flatMap((text, i) => {
    if (!/\d ?,/.test(text)) return [];
    const call = map && text.includes(`(${map},`) ? CALL.exec(text) : null;
    return statementsIn(call ? `start = ${call[1]}; goal = ${call[2]}` : text, i + 1).found;
  });
  const apart = (["start", "goal"] as const).flatMap((end) =>
    [
      ["r|row", "c|col|column"],
      ["x", "y"],
    ].flatMap((axes, i): Statement[] => {
      const name = `(?:${END_NAMES[end]}|${end === "start" ? "s" : "[egt]"})_?`;
      const [a, b] = axes.map((axis) => constantNamed(constants, `${name}(?:${axis})`));
      if (!a || !b || !/^\d+,\d+$/.test(`${a.symbol},${b.symbol}`)) return [];
      return [{ end, line: a.line, pair: [Number(a.symbol), Number(b.symbol)], rowFirst: i === 0 || undefined }];
    }),
  );
  return [...paired, ...apart].sort((a, b) => a.line - b.line);
}

const PLUMBING =
  /\b(const|let|var|val|static|final|new|int|char|String|self|this|Point|Pair|Input|np|array|dtype|strip|trim|split(lines)?)\b/g;

/** Imports, constants, ends, and what is left of a line that held the map. */
export function isAccountedFor(text: string, used: (name: string) => boolean): boolean {
  if (/^ ?(import|from|using|package)\b/.test(text)) return true;
  const rest = statementsIn(text, 0).rest.replace(CONSTANT, (whole, defined, name = defined) =>
    used(name) ? "" : whole,
  );
  return !/\w/.test(rest.replace(PLUMBING, ""));
}
