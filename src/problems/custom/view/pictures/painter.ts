import type { Shown } from "../../shown.ts";
import { drawBoard, legendOf } from "./board.ts";
import type { Drawing } from "./drawing.ts";
import { drawBars, drawStacks, roomFor, tallest } from "./piles.ts";
import { drawValue, pageFor } from "./value.ts";

export type Painter = (shown: Shown, parent?: Shown) => Drawing;

/** Draws the states of one problem alike, to a scale and a legend that suit those in `sample`. */
export function painterFor(sample: readonly Shown[], mostLines: number): Painter {
  // A value that looks like rows only now and then, as three stacks of one disc do, is no board.
  const isUniform = sample.every(({ kind }) => kind === sample[0].kind);
  const legend = legendOf(sample.flatMap((each) => (each.kind === "board" ? [each.rows] : [])));
  const most = Math.max(0, ...sample.map((each) => (each.kind === "bars" ? tallest(each.bars) : 0)));
  const room = roomFor(sample.flatMap((each) => (each.kind === "stacks" ? [each.stacks] : [])));
  const longest = Math.max(0, ...sample.map(({ text }) => text.length));
  return (shown, parent) => {
    if (isUniform && shown.kind === sample[0]?.kind) {
      const before = parent?.kind === shown.kind ? parent : undefined;
      if (shown.kind === "board") return drawBoard(shown.rows, legend, (before as typeof shown)?.rows);
      if (shown.kind === "bars") return drawBars(shown.bars, most, (before as typeof shown)?.bars);
      if (shown.kind === "stacks") return drawStacks(shown.stacks, room, (before as typeof shown)?.stacks);
    }
    return drawValue(shown.text, pageFor(Math.max(longest, shown.text.length), mostLines), parent?.text);
  };
}
