import type { Shape } from "../../../../problems/tiles/rules/board.ts";
import { type Sheet, straighten } from "../cutting/cut.ts";
import type { Corners } from "../cutting/perspective.ts";
import type { Pixels } from "../cutting/pixels.ts";
import { arrange, type Order } from "./arrange.ts";
import { canBeSlid } from "./boards.ts";
import { placeCosts } from "./likeness.ts";
import { seamCosts } from "./seams.ts";

/** A photo of the finished picture, and where the picture is in it. */
export interface Finished {
  readonly photo: Pixels;
  readonly corners: Corners;
}

/** What most toys are like, on the scale of the seams. Each gives way to a picture that plainly says otherwise. */
const BLANK_COSTS = { last: 0, corner: 2, elsewhere: 8 };
const UNSOLVABLE_COST = 6;
const FINISHED_WEIGHT = 8;
const FINISHED_SIDE = 60;

function blankCost({ rows, cols }: Shape, cell: number): number {
  if (cell === rows * cols - 1) return BLANK_COSTS.last;
  return [0, cols - 1, (rows - 1) * cols].includes(cell) ? BLANK_COSTS.corner : BLANK_COSTS.elsewhere;
}

/** A guess at the finished picture, from how the edges match, and from a photo of it if there is one. */
export function propose(sheet: Sheet, blank: number, finished?: Finished): Order {
  const { rows, cols, trim } = sheet;
  const cells = Array.from({ length: rows * cols }, (_, cell) => cell);
  const unlike =
    finished && placeCosts(sheet, blank, straighten(finished.photo, finished.corners, sheet, FINISHED_SIDE, trim));
  const place = cells.map((cell) =>
    cells.map((piece) => (piece === blank ? blankCost(sheet, cell) : FINISHED_WEIGHT * (unlike?.[cell][piece] ?? 0))),
  );
  const whole = (order: Order): number => (canBeSlid(sheet, order, blank) ? 0 : UNSOLVABLE_COST);
  return arrange({ rows, cols, ...seamCosts(sheet, blank), place, whole });
}
