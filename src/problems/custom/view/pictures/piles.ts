import { number } from "../../../../text/words.ts";
import type { Bar, Stacks } from "../../shown.ts";
import { box, type Drawing, labelIn, mark, moves, type Piece, round, type Shape, TINTS, tintOf } from "./drawing.ts";

const BAR = { height: 34, foot: 13, head: 2 };
const ITEM_HEIGHT = 8;

export const tallest = (bars: readonly Bar[]): number =>
  Math.max(...bars.map(({ level, full = 0 }) => Math.max(level, full)));

/** Bars over their numbers. `most` is the level that reaches the top. */
export function drawBars(bars: readonly Bar[], most: number, parent: readonly Bar[] = bars): Drawing {
  const pitch = Math.max(12, Math.min(24, 72 / bars.length));
  const [width, floor] = [pitch * 0.75, BAR.head + BAR.height];
  const unit = BAR.height / (Math.max(most, tallest(bars), tallest(parent)) || 1);
  const ground: Shape[] = [];
  const [pieces, under, over]: Piece[][] = [[], [], []];
  bars.forEach(({ level, full }, i) => {
    const [x, before] = [(i + 0.5) * pitch, parent[i]?.level ?? 0];
    const [left, stretch] = [-width / 2, round((level * unit) / BAR.height)];
    if (full !== undefined)
      ground.push({
        paint: "vessel",
        d: `M${x + left - 0.6} ${round(floor - full * unit - 1)}V${floor + 0.6}h${width + 1.2}V${round(floor - full * unit - 1)}`,
      });
    // What is in a vessel rises and falls, but bare bars change places.
    const kind = full === undefined ? `bar ${level}` : `vessel ${i}`;
    pieces.push({ kind, paint: "liquid", d: `M${left} 0v${-BAR.height}h${width}V0z`, x, y: floor, stretch });
    const label = labelIn(number(level), 0, 7.5, 10, pitch - 2);
    pieces.push({ kind: `${kind} level`, paint: "none", d: "", label, x, y: floor });
    if (before === level) return;
    under.push(mark("highlight", box(left, 2.2, width, 10.6, 3), x, floor));
    if (before > 0) over.push(mark("left", `M${left} ${round(-before * unit)}h${width}`, x, floor));
  });
  return { width: bars.length * pitch, height: floor + BAR.foot, scale: 1, ground, pieces, under, over };
}

/** The room that stacks need: the most items in one, the largest disc, and the longest name. */
export interface Room {
  readonly height: number;
  readonly size: number;
  readonly letters: number;
}

export function roomFor(all: readonly Stacks[]): Room {
  const most = (measure: (item: number | string) => number): number =>
    all.flat(2).reduce<number>((so, item) => Math.max(so, measure(item)), 1);
  return {
    // Any stack may come to hold them all, though past a dozen it is better to shrink the few that do.
    height: Math.max(
      1,
      ...all.flatMap((stacks) => [Math.min(12, stacks.flat().length), ...stacks.map((stack) => stack.length)]),
    ),
    size: most((item) => (typeof item === "number" ? Math.abs(item) : 0)),
    letters: most((item) => (typeof item === "string" ? item.length : 0)),
  };
}

export function drawStacks(stacks: Stacks, usual: Room, parent?: Stacks): Drawing {
  const own = roomFor([stacks]);
  const [height, size, letters] = (["height", "size", "letters"] as const).map((of) => Math.max(usual[of], own[of]));
  const hasDiscs = stacks.flat().some((item) => typeof item === "number");
  const widest = Math.max(letters * 4.2 + 7, !hasDiscs ? 0 : stacks.length === 1 ? 48 : 25);
  const [pitch, floor] = [widest + 2, height * ITEM_HEIGHT + 3];
  const piecesOf = (piles: Stacks): Piece[] =>
    piles.flatMap((stack, i) =>
      stack.map((item, level): Piece => {
        const isDisc = typeof item === "number";
        const width = isDisc ? 6 + ((widest - 6) * Math.abs(item)) / size : widest;
        return {
          kind: String(item),
          paint: isDisc ? (Math.round(Math.abs(item)) + TINTS - 1) % TINTS : tintOf(item),
          d: box(-width / 2, 0.4, width, ITEM_HEIGHT - 0.8, isDisc ? 3.6 : 1.6),
          label: labelIn(isDisc ? number(item) : item, 0, ITEM_HEIGHT / 2, 6.4, width - 1),
          ...{ x: (i + 0.5) * pitch, y: floor - (level + 1) * ITEM_HEIGHT },
        };
      }),
    );
  const pegs =
    hasDiscs && stacks.length > 1 ? stacks.map((_, i) => box((i + 0.5) * pitch - 0.8, 1, 1.6, floor, 0.8)) : [];
  const pieces = piecesOf(stacks);
  return {
    ...{ width: stacks.length * pitch, height: floor + 2, scale: 1.1, pieces },
    ground: [{ paint: "stand", d: box(0, floor, stacks.length * pitch, 2, 1) + pegs.join("") }],
    ...moves(pieces, parent && piecesOf(parent)),
  };
}
