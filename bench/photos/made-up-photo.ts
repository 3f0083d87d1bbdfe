import type { Board } from "../../src/problems/tiles/rules/board.ts";
import type { Random } from "../../src/search/random.ts";
import { type Corners, perspective, SQUARE } from "../../src/tools/toy/photo/cutting/perspective.ts";
import type { Pixels } from "../../src/tools/toy/photo/cutting/pixels.ts";
import { anyColour, between, type Colour, type Picture } from "./pictures.ts";

export interface MadeUpPhoto {
  readonly photo: Pixels;
  /** Where a thumb put them: each is off by up to 2% of the toy's width and height. */
  readonly corners: Corners;
}

const SIDE = 640;
const FRAME = 0.07;

/** A toy, or with no board the picture on its box. Gaps hide 3 to 8% of the picture, and each tile sits a little loose. */
function surface(picture: Picture, goal: Board, board: Board | null, random: Random): Picture {
  const { rows, cols } = goal;
  const [frame, table, floor] = [anyColour(random), anyColour(random), anyColour(random).map((value) => value / 4)];
  const gap = between(random, 0.015, 0.04);
  const slack = goal.tiles.map(() => [0, 1].map(() => between(random, -gap / 2, gap / 2)));
  return (x, y): Colour => {
    const outside = Math.max(-x, -y, x - 1, y - 1);
    if (outside >= 0) return outside < FRAME ? frame : table;
    if (!board) return picture(x, y);
    const cell = Math.floor(y * rows) * cols + Math.floor(x * cols);
    const [u, v] = [((x * cols) % 1) + slack[cell][0], ((y * rows) % 1) + slack[cell][1]];
    const depth = Math.min(u, v, 1 - u, 1 - v) - gap;
    if (board.tiles[cell] === 0 || depth < 0) return floor;
    const home = goal.tiles.indexOf(board.tiles[cell]);
    const bevel = depth > 0.015 ? 1 : u + v < 1 ? 1.2 : 0.75;
    return picture(((home % cols) + u) / cols, (Math.floor(home / cols) + v) / rows).map((value) => value * bevel);
  };
}

/** Light that falls off by up to 45% across the toy, with a soft shadow, a colour cast and a patch of glare. */
function lamp(random: Random): (colour: Colour, x: number, y: number) => Colour {
  const [angle, slope, exposure] = [between(random, 0, 7), between(random, 0.2, 0.6), between(random, 0.75, 1.05)];
  const cast = [0, 1, 2].map(() => between(random, 0.9, 1.1));
  const [shadowX, shadowY, glareX, glareY] = [0, 1, 2, 3].map(random);
  const [shadow, glare] = [between(random, 0, 0.3), between(random, 0, 40)];
  return (colour, x, y) => {
    const fall = Math.exp(slope * ((x - 0.5) * Math.cos(angle) + (y - 0.5) * Math.sin(angle)));
    const light = exposure * fall * (1 - shadow * Math.exp(-((x - shadowX) ** 2 + (y - shadowY) ** 2) / 0.08));
    const shine = glare * Math.exp(-((x - glareX) ** 2 + (y - glareY) ** 2) / 0.02);
    return colour.map((value, channel) => value * light * cast[channel] + shine);
  };
}

/** A noisy photo, turned by up to 12° and taken from one side. */
export function madeUpPhoto(picture: Picture, goal: Board, board: Board | null, random: Random): MadeUpPhoto {
  const [paint, light] = [surface(picture, goal, board, random), lamp(random)];
  const angle = between(random, -0.21, 0.21);
  const longest = Math.max(goal.rows, goal.cols);
  const [wide, tall] = [goal.cols, goal.rows].map((count) => (0.68 * count) / longest);
  const [leanX, leanY] = [between(random, -0.3, 0.3), between(random, -0.3, 0.3)];
  const actual = SQUARE.map(([u, v]): [number, number] => {
    const [x, y] = [(u - 0.5) * wide, (v - 0.5) * tall];
    const depth = 1 + leanX * x + leanY * y;
    const [cos, sin] = [Math.cos(angle) / depth, Math.sin(angle) / depth];
    return [0.5 + x * cos - y * sin, 0.5 + x * sin + y * cos];
  });
  const data = new Uint8ClampedArray(SIDE * SIDE * 4).fill(255);
  for (let pixel = 0; pixel < SIDE * SIDE; pixel++) {
    // The camera run backwards, written apart from the code that it tests.
    const [seenX, seenY] = [((pixel % SIDE) + 0.5) / SIDE - 0.5, (Math.floor(pixel / SIDE) + 0.5) / SIDE - 0.5];
    const [x, y] = [
      seenX * Math.cos(angle) + seenY * Math.sin(angle),
      seenY * Math.cos(angle) - seenX * Math.sin(angle),
    ];
    const depth = 1 - leanX * x - leanY * y;
    const [u, v] = [x / depth / wide + 0.5, y / depth / tall + 0.5];
    const colour = light(paint(u, v), u, v);
    for (let channel = 0; channel < 3; channel++) data[pixel * 4 + channel] = colour[channel] + between(random, -6, 6);
  }
  const project = perspective(actual);
  const corners = SQUARE.map(([u, v]) => project(u + between(random, -0.02, 0.02), v + between(random, -0.02, 0.02)));
  return { photo: { width: SIDE, height: SIDE, data }, corners };
}
