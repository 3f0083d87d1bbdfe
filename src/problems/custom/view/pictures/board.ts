import type { Rows } from "../../shown.ts";
import { box, type Drawing, disc, labelIn, mark, moves, type Piece, type Shape, tintOf } from "./drawing.ts";
import { CELL, type Cell, outline, WAYS } from "./outline.ts";

/** What some signs mean depends on those that they are found with. */
export interface Legend {
  /** `$` is a box, `.` its target, and `*` and `+` a box and the walker on one. */
  readonly sokoban: boolean;
  /** `.` is a thing, since a space is the bare floor. */
  readonly dots: boolean;
  /** `v` points down, and is no letter. */
  readonly arrows: boolean;
}

const WALLS = "#%█▓■";
const ARROWS = [">→", "v↓", "<←", "^↑"];
const MIDDLE = CELL / 2;

export function legendOf(boards: readonly Rows[]): Legend {
  const signs = [...new Set(boards.flat(2))].join("");
  const walled = [...WALLS].some((wall) => signs.includes(wall));
  return {
    sokoban: walled && /[@+]/.test(signs) && /^[#@+$*. _-]+$/.test(signs) && /\$|\*/.test(signs),
    dots: walled && signs.includes(" "),
    arrows: walled && !/[a-uw-z]/.test(signs),
  };
}

function cellsWhere(rows: Rows, wanted: (sign: string, x: number, y: number) => boolean): Cell[] {
  return rows.flatMap((row, y) => row.flatMap((sign, x): Cell[] => (wanted(sign, x, y) ? [[x, y]] : [])));
}

function groundOf(rows: Rows, { sokoban, dots }: Legend): Shape[] {
  const of = (signs: string): Cell[] => cellsWhere(rows, (sign) => sign.length === 1 && signs.includes(sign));
  const discs = (cells: Cell[], radius: number): string =>
    cells.map(([x, y]) => disc(x * CELL + MIDDLE, y * CELL + MIDDLE, radius)).join("");
  const shapes: Shape[] = [
    { paint: "water", d: outline(of("~"), 0, 1.5) },
    { paint: "wall", d: outline(of(WALLS), 0, 1.5) },
    sokoban
      ? { paint: "target", d: discs(of(".*"), 2.2) + discs(of("+"), 4.6) }
      : { paint: dots ? "dot" : "speck", d: discs(of(".·"), dots ? 1.9 : 0.7) },
  ];
  return shapes.filter(({ d }) => d !== "");
}

function arrow(way: number): string {
  const [dx, dy] = WAYS[way];
  const at = (ahead: number, aside: number): string =>
    `${MIDDLE + ahead * dx - aside * dy} ${MIDDLE + ahead * dy + aside * dx}`;
  return `M${at(4.25, 0)}L${at(-3.75, 3.75)}L${at(-1.75, 0)}L${at(-3.75, -3.75)}Z`;
}

/** The piece that one sign stands for, or null for the ground. */
function single(sign: string, { sokoban, arrows }: Legend): (Shape & { kind: string }) | null {
  if (sign.length === 1 && `${WALLS}~.· _${sokoban ? "-" : ""}`.includes(sign)) return null;
  const square = box(0.6, 0.6, CELL - 1.2, CELL - 1.2, 1.8);
  if (sign === "@" || (sokoban && sign === "+"))
    return { kind: "walker", paint: "walker", d: disc(MIDDLE, MIDDLE, 3.5) };
  if (sokoban) return { kind: "box", paint: sign === "*" ? "home" : "box", d: square };
  const way = ARROWS.findIndex((signs) => sign === signs[1] || (arrows && sign === signs[0]));
  if (way >= 0) return { kind: `arrow ${way}`, paint: "walker", d: arrow(way) };
  const isTile = /[\p{L}\p{N}]/u.test(sign) && sign !== "0";
  const label = labelIn(sign, MIDDLE, MIDDLE, isTile || sign === "0" ? 6.6 : 8.5, CELL - 2.4);
  return { kind: sign, paint: isTile ? "tile" : "none", d: square, label };
}

/** The cells of one letter that touch this one. Each is struck off `free`. */
function blockAt(free: string[][], left: number, top: number): Piece {
  const letter = free[top][left];
  const cells: Cell[] = [[0, 0]];
  free[top][left] = " ";
  for (const [x, y] of cells) {
    for (const [dx, dy] of WAYS) {
      if (free[top + y + dy]?.[left + x + dx] !== letter) continue;
      free[top + y + dy][left + x + dx] = " ";
      cells.push([x + dx, y + dy]);
    }
  }
  const span = (axis: number): number[] => [Math.min, Math.max].map((end) => end(...cells.map((cell) => cell[axis])));
  const [[x0, x1], [y0, y1]] = [span(0), span(1)];
  // The middle of a bent block may lie outside it.
  const [x, y] = cells.length === (x1 - x0 + 1) * (y1 - y0 + 1) ? [(x0 + x1) / 2, (y0 + y1) / 2] : cells[0];
  const d = outline(cells, 0.6, 2.4);
  const label = { text: letter, x: x * CELL + MIDDLE, y: y * CELL + MIDDLE, size: 6.6 };
  return { kind: letter + d, paint: tintOf(letter), d, label, x: left * CELL, y: top * CELL };
}

function piecesOf(rows: Rows, legend: Legend): Piece[] {
  const free = rows.map((row) => [...row]);
  const pieces: Piece[] = [];
  for (const [y, row] of free.entries()) {
    for (const [x, sign] of row.entries()) {
      const piece = single(sign, legend);
      if (piece?.paint === "tile" && /^\p{L}$/u.test(sign)) pieces.push(blockAt(free, x, y));
      else if (piece) pieces.push({ ...piece, x: x * CELL, y: y * CELL });
    }
  }
  return pieces;
}

export function drawBoard(rows: Rows, legend: Legend, parent?: Rows): Drawing {
  const [across, down] = [rows[0].length, rows.length];
  const pieces = piecesOf(rows, legend);
  const { under, over } = moves(pieces, parent && piecesOf(parent, legend));
  const changedGround = cellsWhere(rows, (sign, x, y) => {
    const before = parent?.[y]?.[x] ?? sign;
    return before !== sign && !single(sign, legend) && !single(before, legend);
  });
  return {
    ...{ width: across * CELL, height: down * CELL, pieces, under },
    scale: Math.min(1.7, Math.max(0.75, 7 / Math.max(across, down))),
    ground: groundOf(rows, legend),
    over: changedGround.length > 0 ? [...over, mark("arrived", outline(changedGround, 0.6, 2.4))] : over,
  };
}
