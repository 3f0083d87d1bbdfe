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
  /** For a picture that was put together from an earlier photo and confirmed: the cell of its gap. */
  readonly home?: number;
}

/** What most toys are like, on the scale of the seams. Each gives way to a picture that plainly says otherwise. */
const BLANK_COSTS = { last: 0, corner: 2, elsewhere: 8 };
const UNSOLVABLE_COST = 6;
const FINISHED_WEIGHT = 8;
/** A confirmed picture outweighs the seams, since it may have been put right against them. */
const CONFIRMED_WEIGHT = 60;
const FINISHED_SIDE = 60;

function blankCost({ rows, cols }: Shape, cell: number): number {
  if (cell === rows * cols - 1) return BLANK_COSTS.last;
  return [0, cols - 1, (rows - 1) * cols].includes(cell) ? BLANK_COSTS.corner : BLANK_COSTS.elsewhere;
}

/** A guess at the finished picture, from how the edges match, and from a photo of it if there is one. */
export function propose(sheet: Sheet, blank: number, finished?: Finished): Order {
  const { rows, cols, trim } = sheet;
  const cells = Array.from({ length: rows * cols }, (_, cell) => cell);
  const home = finished?.home;
  const confirmed = home !== undefined;
  // A confirmed picture is made of pieces that were trimmed when they were cut.
  const picture = finished && straighten(finished.photo, finished.corners, sheet, FINISHED_SIDE, confirmed ? 0 : trim);
  const unlike = picture && placeCosts(sheet, blank, picture, home);
  const weight = confirmed ? CONFIRMED_WEIGHT : FINISHED_WEIGHT;
  const gapCost = (cell: number): number => (confirmed ? (cell === home ? 0 : weight ** 2) : blankCost(sheet, cell));
  const place = cells.map((cell) =>
    cells.map((piece) =>
      piece === blank ? gapCost(cell) : cell === home ? weight ** 2 : weight * (unlike?.[cell][piece] ?? 0),
    ),
  );
  const whole = (order: Order): number =>
    canBeSlid(sheet, order, blank) ? 0 : (UNSOLVABLE_COST * weight) / FINISHED_WEIGHT;
  return arrange({ rows, cols, ...seamCosts(sheet, blank), place, whole });
}
