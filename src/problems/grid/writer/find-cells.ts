// Finds where each cell of a map stands in its text, whatever the form. It is a guess, which reading back has to confirm.

import { costAt, type Terrain } from "../rules/grid.ts";

/** Where the cell in a column begins and ends. */
type Row = (x: number) => readonly [from: number, to: number];

export interface Cells {
  /** Without the spaces round it, so open ground may be nothing at all. */
  symbolAt(cell: number): string;
  /** The text with other symbols in some cells. */
  with(symbols: ReadonlyMap<number, string>): string;
}

/** A word tells a comment from a row that begins with a wall. */
export const COMMENT = /(?:\/\/|#) [^\n#]*?[A-Za-z][a-z].*/g;
const MOST_STRAY_ROWS = 8;

const piecesOf = (text: string, pattern: RegExp): [piece: string, at: number][] =>
  Array.from(text.matchAll(pattern), ({ 0: piece, index }) => [piece, index]);

const evenly =
  (first: number, pitch: number, size: number): Row =>
  (x) => [first + x * pitch, first + x * pitch + size];

function parted(text: string, width: number, cell: RegExp): Row[] {
  return piecesOf(text, /[^\n/[\]{}]+/g).flatMap(([line, at]): Row[] => {
    const cells = piecesOf(line, cell);
    return cells.length === width ? [(x) => [at + cells[x][1], at + cells[x][1] + cells[x][0].length]] : [];
  });
}

/** The ways in which a text may hold rows of this width. */
const LAYOUTS: readonly ((text: string, width: number) => Row[])[] = [
  // A string a row.
  (text, width) =>
    piecesOf(text, /"[^"\n]+"|'[^'\n]+'/g).flatMap(([{ length }, at]) =>
      length === width + 2 ? evenly(at + 1, 1, 1) : [],
    ),
  // A character a cell.
  (text, width) =>
    piecesOf(text, /[^\n/"'`]+/g).flatMap(([line, at]) => {
      const indent = Math.max(0, line.trimEnd().length - width);
      return line.length >= width && line.slice(0, indent).trim() === "" ? evenly(at + indent, 1, 1) : [];
    }),
  (text, width) => parted(text, width, /[^\s,;()"'|]+/g),
  (text, width) => parted(text, width, /(?<=^|[,;\t])[^,;\t]*/g),
  // Rooms between thin walls.
  (text, width) =>
    piecesOf(text, /\S.*\S/g).flatMap(([line, at]) => {
      const pitch = (line.length - 1) / width;
      return Number.isInteger(pitch) && pitch > 1 && !/^[+o]|--/.test(line) ? evenly(at + 1, pitch, pitch - 1) : [];
    }),
];

function cellsIn(text: string, rows: readonly Row[], width: number): Cells {
  const spanOf = (cell: number): readonly [number, number] => rows[Math.floor(cell / width)](cell % width);
  return {
    symbolAt: (cell) => text.slice(...spanOf(cell)).trim(),
    with(symbols) {
      const pieces: string[] = [];
      let done = 0;
      for (const [cell, symbol] of [...symbols].sort(([a], [b]) => a - b)) {
        const [from, to] = spanOf(cell);
        const old = text.slice(from, to);
        const indent = old.trim() ? old.search(/\S/) : (old.length - 1) >> 1;
        const padded =
          old === old.trim() && symbol ? symbol : (" ".repeat(Math.max(0, indent)) + symbol).padEnd(old.length);
        pieces.push(text.slice(done, from), padded);
        done = to;
      }
      return pieces.join("") + text.slice(done);
    },
  };
}

/** Whether each symbol always stands for the same cost. */
function fits({ symbolAt }: Cells, terrain: Terrain): boolean {
  const costs = new Map<string, number>();
  for (let cell = 0; cell < terrain.cells.length; cell++) {
    const [symbol, cost] = [symbolAt(cell), costAt(terrain, cell)];
    if (!costs.has(symbol)) costs.set(symbol, cost);
    else if (costs.get(symbol) !== cost) return false;
  }
  return true;
}

export function* findCells(text: string, terrain: Terrain): Generator<Cells> {
  const { width, height } = terrain;
  const bare = text.replace(COMMENT, (comment) => "\n".repeat(comment.length));
  for (const layout of LAYOUTS) {
    const rows = layout(bare, width);
    for (let first = Math.min(rows.length - height, MOST_STRAY_ROWS); first >= 0; first--) {
      const cells = cellsIn(text, rows.slice(first), width);
      if (fits(cells, terrain)) yield cells;
    }
  }
}
