import { FLAG } from "../javascript/names.ts";
import { IDENTITY, type Log, type Snapshot, type Value } from "../log.ts";
import { isCompound } from "../spelling.ts";
import { numbersIn } from "./fields.ts";
import { type Given, gridsIn, padded, type Rows } from "./input-grids.ts";
import { fitOf, isScan, MOST, type Sample, sharesTable, type Usage } from "./sample.ts";

/** A grid, and which of a state's numbers are its row and column there. */
export interface Laid {
  readonly rows: Rows;
  cellOf(entry: Value): readonly [row: number, column: number];
}

type Numbers = (entry: Value) => readonly number[];

const MOST_NUMBERS = 6;
/** A map with more kinds of cell than this is terrain, and has no walls to go by. */
const MOST_GLYPHS = 6;
const IN_ORDER = Array.from({ length: MOST_NUMBERS - 1 }, (_, i) => [i, i + 1]);
const PAIRS = [...IN_ORDER, ...IN_ORDER.map((pair) => pair.toReversed())];

export function glyphAt({ rows, cellOf }: Laid, entry: Value): string | undefined {
  const [row, column] = cellOf(entry);
  return rows[row]?.[column];
}

function glyphOf(cell: Value): string {
  if (!isCompound(cell)) return String(cell);
  const plain = Object.entries(cell).find(
    ([name, part]) =>
      !isCompound(part) && name !== IDENTITY && !FLAG.test(name) && !/^([xyijrc]|row|col(umn)?)$/.test(name),
  );
  return plain ? String(plain[1]) : ".";
}

/** A list of rows, or a map or a set of cells. */
function rowsIn([, , rows]: Snapshot): Rows | null {
  if (rows.every(([key, row], i) => key === i && (typeof row === "string" || Array.isArray(row))))
    return padded(rows.map(([, row]) => [...(row as Value[])].map(glyphOf)));
  const cells = rows.map(([key, cell]) => [numbersIn(key), cell === true ? "#" : glyphOf(cell)] as const);
  if (!cells.every(([at]) => at.length === 2 && at.every((each) => each >= 0 && each < 500))) return null;
  const laid: string[][] = [];
  for (const [[row, column], glyph] of cells) {
    laid[row] ??= [];
    laid[row][column] = glyph;
  }
  return padded(Array.from(laid, (row) => row ?? []));
}

const turned = (rows: Rows): Rows => rows[0].map((_, column) => rows.map((row) => row[column]));

/** Whether a table was made from this grid, cell by cell. */
function isMadeFrom(table: Rows, grid: Rows): boolean {
  if (table.length !== grid.length || Math.abs(table[0].length - grid[0].length) > 1) return false;
  const made = new Map<string, string>();
  const fits = grid.every((row, r) =>
    row.every((glyph, c) => (made.get(glyph) ?? made.set(glyph, table[r][c]).get(glyph)) === table[r][c]),
  );
  return fits && new Set(made.values()).size > 1;
}

/** The input's grid on which the search keeps off most cells of some kind, if it does so best one way round. */
function onInput(grids: readonly Rows[], { moves }: Sample, numbers: Numbers, hint?: readonly number[]): Laid | null {
  const stood = moves.map(([from]) => from);
  const isMove = (pair: readonly number[]): boolean =>
    moves.every((move) => {
      const [down, across] = pair.map((k) => Math.abs(numbers(move[1])[k] - numbers(move[0])[k]));
      return down + across <= 3 || down * across === 0;
    });
  const pairs = PAIRS.filter(([i, j]) => (hint ? hint.includes(i) && hint.includes(j) : i + j === 1 && isMove([i, j])));
  const ways = grids.flatMap((rows) =>
    pairs.flatMap(([i, j]) =>
      [false, true].flatMap((upwards) => {
        const laid: Laid = {
          rows,
          cellOf: (entry) => [upwards ? rows.length - 1 - numbers(entry)[i] : numbers(entry)[i], numbers(entry)[j]],
        };
        const glyphs = new Set(stood.map((entry) => glyphAt(laid, entry)));
        const cells = rows.flat();
        // A mark such as S is no wall, and is where a search should begin.
        const marks = new Set(
          [...new Set(cells)]
            .slice(0, MOST_GLYPHS)
            .filter((glyph) => cells.indexOf(glyph) === cells.lastIndexOf(glyph)),
        );
        const walls = cells.filter((glyph) => !glyphs.has(glyph) && !marks.has(glyph)).length;
        const avoided = walls + Number(marks.has(glyphAt(laid, stood[0] ?? null) as string)) / 2;
        const usual = !upwards && i === (hint?.[0] ?? 0);
        const isTerrain = new Set(cells).size > MOST_GLYPHS;
        const score = isTerrain ? Number(!upwards && rows.length !== rows[0].length) : avoided;
        return glyphs.has(undefined) || (upwards && i < j) || score === 0 ? [] : [{ laid, score, usual }];
      }),
    ),
  );
  const [best, next] = ways.sort((a, b) => b.score - a.score || Number(b.usual) - Number(a.usual));
  return best && stood.length > 0 && (best.score > (next?.score ?? 0) || (best.usual && hint)) ? best.laid : null;
}

/** Gives the grid of a search that is made between two times: what the program indexes with a state's numbers, or else the input. */
export function gridFinder(
  log: Log,
  sample: Sample,
  given: Given,
  numbers: Numbers,
  sure: boolean,
): (from: number, until: number) => Laid | null {
  const isFilled = (usage: Usage): boolean => sample.usages.some((other) => other.writes && sharesTable(usage, other));
  const indexed = sample.usages
    .filter((usage) => !usage.writes && numbersIn(usage.turns[0].uses[0][4]).length === 2 && !isScan(usage))
    .flatMap((usage) => {
      const fits = PAIRS.map((pair) => {
        const { taken, put } = fitOf(
          usage,
          (entry) => pair.map((k) => numbers(entry)[k]).join(),
          (keys) => numbersIn(keys).join(),
        );
        return { usage, pair, fit: Math.max(taken, put), both: taken + put };
      });
      return fits
        .sort((a, b) => b.fit - a.fit || b.both - a.both)
        .slice(0, 1)
        .filter(({ fit }) => fit >= MOST);
    })
    .sort((a, b) => Number(isFilled(a.usage)) - Number(isFilled(b.usage)));
  const grids = gridsIn(given);
  const small = sample.values.every((entry) => numbers(entry).length >= 2 && numbers(entry).length < MOST_NUMBERS);
  const fallback = indexed.length > 0 || (sure && small) ? onInput(grids, sample, numbers, indexed[0]?.pair) : null;

  function onTable({ usage, pair: [i, j] }: (typeof indexed)[number], table: number, from: number): Laid | null {
    const shots = log.snapshots.filter((shot) => shot[1] === table);
    const shot = shots.findLast(([time]) => time <= from) ?? shots[0];
    const rows = shot && rowsIn(shot);
    if (!rows) return null;
    const by = (row: number, column: number) => (entry: Value) =>
      [numbers(entry)[row], numbers(entry)[column]] as const;
    const first = isFilled(usage) ? (rowsIn(shots[0]) ?? rows) : rows;
    for (const grid of grids) {
      if (isMadeFrom(first, grid)) return { rows: grid, cellOf: by(i, j) };
      if (isMadeFrom(turned(first), grid)) return { rows: grid, cellOf: by(j, i) };
    }
    const isList = shot[2][0][0] === 0;
    // A table that the search fills begins blank, but for the start.
    const isBlank = [rows[0][0], rows.at(-1)?.at(-1)].some(
      (blank) => rows.flat().filter((glyph) => glyph !== blank).length < 2,
    );
    if (isFilled(usage) ? fallback || !isList || isBlank : !isList && fallback) return null;
    // A map's keys may be (x, y). One that was tiled from the input still has that in its corner.
    const corner = (all: Rows, grid: Rows): Rows =>
      all.slice(0, grid.length).map((row) => row.slice(0, grid[0].length));
    const across =
      !isList &&
      grids.some((grid) => isMadeFrom(corner(turned(rows), grid), grid) && !isMadeFrom(corner(rows, grid), grid));
    return across ? { rows: turned(rows), cellOf: by(j, i) } : { rows, cellOf: by(i, j) };
  }

  const known = new Map<string, Laid | null>();
  const inUse = indexed.map(({ usage }) => usage.turns.flatMap(({ uses }) => uses));
  return (from, until) => {
    for (const [n, index] of indexed.entries()) {
      const [, , table] = inUse[n].findLast(([time]) => time <= until) ?? inUse[n][0];
      if (!known.has(`${n} ${table}`)) known.set(`${n} ${table}`, onTable(index, table, from));
      if (known.get(`${n} ${table}`)) return known.get(`${n} ${table}`) as Laid;
    }
    return fallback;
  };
}
