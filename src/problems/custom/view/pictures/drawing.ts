/** Each is a look in Drawn.module.css. A number is one of the tints that tell pieces apart. */
export type Paint =
  | number
  | "none"
  | "wall"
  | "water"
  | "speck"
  | "dot"
  | "target"
  | "tile"
  | "box"
  | "home"
  | "walker"
  | "liquid"
  | "vessel"
  | "stand"
  | "highlight"
  | "left"
  | "arrived";

export interface Label {
  readonly text: string;
  /** Its centre. */
  readonly x: number;
  readonly y: number;
  readonly size: number;
  /** Given for text that is set letter by letter. */
  readonly width?: number;
}

export interface Shape {
  readonly paint: Paint;
  readonly d: string;
  readonly label?: Label;
}

/** A shape that may move. Its outline and label are measured from `x` and `y`. */
export interface Piece extends Shape {
  /** Pieces of one kind can stand in for each other. */
  readonly kind: string;
  readonly x: number;
  readonly y: number;
  /** How many times its own height it stands. */
  readonly stretch?: number;
}

/** A state as plain shapes, from the origin to `width` and `height`. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  /** How many pixels a unit would like to be on a card. */
  readonly scale: number;
  readonly ground: readonly Shape[];
  readonly pieces: readonly Piece[];
  /** What changed from the parent: under the pieces, and over them. */
  readonly under: readonly Piece[];
  readonly over: readonly Piece[];
}

export const TINTS = 10;

/** Only A has the first tint, which is red, as the car to free always is. */
export const tintOf = (name: string): number =>
  name === "A"
    ? 0
    : 1 + (([...name].reduce((sum, letter) => sum + (letter.codePointAt(0) as number), 0) + 6) % (TINTS - 1));

export const round = (value: number): number => Math.round(value * 100) / 100;

export function box(x: number, y: number, width: number, height: number, radius: number): string {
  const r = round(Math.min(radius, width / 2, height / 2));
  const [across, down] = [round(width - 2 * r), round(height - 2 * r)];
  const turn = (dx: number, dy: number): string => `a${r} ${r} 0 0 1 ${dx * r} ${dy * r}`;
  return `M${round(x + r)} ${round(y)}h${across}${turn(1, 1)}v${down}${turn(-1, 1)}h${-across}${turn(-1, -1)}v${-down}${turn(1, -1)}z`;
}

export const disc = (x: number, y: number, radius: number): string =>
  box(x - radius, y - radius, 2 * radius, 2 * radius, radius);

/** A label no larger than `size` that fits in `room`. */
export const labelIn = (text: string, x: number, y: number, size: number, room: number): Label => ({
  ...{ text, x, y },
  size: round(Math.min(size, room / (0.6 * [...text].length))),
});

export const mark = (paint: Paint, d: string, x = 0, y = 0): Piece => ({ kind: "mark", paint, d, x, y });

/** Rings the pieces that have arrived, and leaves a trace of those that have gone. */
export function moves(pieces: readonly Piece[], before: readonly Piece[] = pieces): Pick<Drawing, "under" | "over"> {
  const place = ({ kind, x, y }: Piece): string => `${x} ${y} ${kind}`;
  function only(these: readonly Piece[], others: readonly Piece[], paint: Paint): Piece[] {
    const places = new Set(others.map(place));
    return these.filter((piece) => !places.has(place(piece))).map(({ d, x, y }) => mark(paint, d, x, y));
  }
  return { under: only(before, pieces, "left"), over: only(pieces, before, "arrived") };
}
