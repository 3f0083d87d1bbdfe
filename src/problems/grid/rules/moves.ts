import { InputError } from "../../../text/input-error.ts";
import { quote } from "../../../text/words.ts";
import { closeFences } from "./fences.ts";
import { cellAt, costAt, endsOf, type Grid, isWall, type Point, type Terrain } from "./grid.ts";

/** Clockwise from the top, so that adding 1 turns by 45° and odd directions are diagonal. */
export const DIRECTIONS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"] as const;
const ACROSS = [0, 1, 1, 1, 0, -1, -1, -1];
const DOWN = [-1, -1, 0, 1, 1, 1, 0, -1];
const DIAGONALS = [1, 3, 5, 7];

export const isDiagonal = (direction: number): boolean => (direction & 1) === 1;
export const turned = (direction: number, eighths: number): number => (direction + eighths) & 7;
export const offsetOf = (direction: number): Point => [ACROSS[direction], DOWN[direction]];
export const directionNamed = (name: string): number => (DIRECTIONS as readonly string[]).indexOf(name);

/** What a step in each direction adds to a cell. */
export const stridesOf = (grid: Terrain): number[] => DIRECTIONS.map((_, way) => cellAt(grid, ...offsetOf(way)));

/** The direction of the straight or diagonal line from one cell to another. */
export function directionTo({ width }: Terrain, from: number, to: number): number {
  const across = Math.sign((to % width) - (from % width));
  const down = Math.sign(Math.floor(to / width) - Math.floor(from / width));
  return ACROSS.findIndex((each, way) => each === across && DOWN[way] === down);
}

export function readOrder(text: string): string {
  const order = String(text).trim().toUpperCase();
  if ([...order].sort().join("") === "ENSW") return order;
  throw new InputError(`The order ${quote(String(text))} must have each of N, E, S and W once.`);
}

/** The straight directions in this order, and then the diagonals. */
export const directionsIn = (order: string): number[] => [...[...readOrder(order)].map(directionNamed), ...DIAGONALS];

/** What takes a pass over a whole map to know. */
export interface Layout {
  /** For each cell, a bit for each direction in which one may leave it. Every move can be made both ways. */
  readonly exits: Uint8Array;
  /** The least and the greatest cost of an open cell. */
  readonly least: number;
  readonly most: number;
}

/** The exits of a cell, given which of its eight neighbours are open. */
function exitsAmong(open: number, { neighbours, corners }: Grid): number {
  let exits = open & 0b01010101;
  if (neighbours === 4) return exits;
  const needed = { avoid: 2, cut: 1, squeeze: 0 }[corners];
  for (const way of DIAGONALS) {
    const sides = ((open >> turned(way, -1)) & 1) + ((open >> turned(way, 1)) & 1);
    if (sides >= needed) exits |= open & (1 << way);
  }
  return exits;
}

function survey(grid: Grid): Layout {
  const { width, height } = grid;
  // A rim of walls spares every test for the edge.
  const span = width + 2;
  const open = new Uint8Array(span * (height + 2));
  let [least, most] = [Infinity, 0];
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0, at = (y + 1) * span + 1; x < width; x++, cell++, at++) {
      if (isWall(grid, cell)) continue;
      open[at] = 1;
      const cost = costAt(grid, cell);
      if (cost < least) least = cost;
      if (cost > most) most = cost;
    }
  }
  const table = Uint8Array.from({ length: 256 }, (_, around) => exitsAmong(around, grid));
  const exits = new Uint8Array(width * height);
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0, at = (y + 1) * span + 1; x < width; x++, cell++, at++) {
      if (!open[at]) continue;
      const above = open[at - span] | (open[at - span + 1] << 1) | (open[at - span - 1] << 7);
      const below = (open[at + span + 1] << 3) | (open[at + span] << 4) | (open[at + span - 1] << 5);
      exits[cell] = table[above | below | (open[at + 1] << 2) | (open[at - 1] << 6)];
    }
  }
  if (grid.fences) closeFences(grid, exits);
  return { exits, least, most };
}

const SHAPING = ["width", "neighbours", "corners", "otherCosts", "fences", "cells"] as const;
const KEPT = 4;
let recent: { readonly grid: Grid; readonly layout: Layout }[] = [];

/** The last few are kept, since a drag or a file of scenarios moves only the ends. */
export function layoutOf(grid: Grid): Layout {
  const known = recent.find((each) => SHAPING.every((field) => each.grid[field] === grid[field]));
  if (known) return known.layout;
  recent = [{ grid: { ...grid }, layout: survey(grid) }, ...recent.slice(0, KEPT - 1)];
  return recent[0].layout;
}

/** Whether every open cell costs the same, which jump point search needs. */
export const isLevel = (grid: Grid): boolean => layoutOf(grid).least === layoutOf(grid).most;

export function goalTest(grid: Grid): (cell: number) => boolean {
  const [{ goal }, goals] = [grid, new Set(endsOf(grid, "goal"))];
  return goals.size > 1 ? (cell) => goals.has(cell) : (cell) => cell === goal;
}

/** Whether any path leads from a start to a goal. */
export function hasPath(grid: Grid): boolean {
  const [{ exits }, strides] = [layoutOf(grid), stridesOf(grid)];
  const reached = new Uint8Array(exits.length);
  const waiting = endsOf(grid, "start");
  for (const start of waiting) reached[start] = 1;
  while (waiting.length > 0 && !reached[grid.goal]) {
    const cell = waiting.pop() as number;
    for (let way = 0; way < 8; way++) {
      const next = cell + strides[way];
      if (!(exits[cell] & (1 << way)) || reached[next]) continue;
      reached[next] = 1;
      waiting.push(next);
    }
  }
  return endsOf(grid, "goal").some((goal) => reached[goal]);
}
