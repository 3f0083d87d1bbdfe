import type { Shape } from "../../../../problems/tiles/rules/board.ts";
import type { SeamCosts } from "./seams.ts";

/** The piece in each cell of the finished picture. A piece is named by its cell in the photo. */
export type Order = readonly number[];

export interface Costs extends Shape {
  readonly across: SeamCosts;
  readonly down: SeamCosts;
  /** Of each piece in each cell: `[cell][piece]`. */
  readonly place: number[][];
  /** Of anything that only a whole arrangement shows. */
  whole(order: Order): number;
}

/** Pieces tried in one beam, which holds the time steady from shape to shape. */
const BEAM_WORK = 600_000;
const FINALISTS = 20;

function totalCost({ cols, across, down, place }: Costs, order: Order): number {
  let sum = 0;
  for (let cell = 0; cell < order.length; cell++) {
    sum += place[cell][order[cell]];
    if (cell % cols > 0) sum += across[order[cell - 1]][order[cell]];
    if (cell >= cols) sum += down[order[cell - cols]][order[cell]];
  }
  return sum;
}

/** Fills the cells in the order given, keeping the cheapest part-made pictures. They come back cheapest first. */
function beam({ cols, across, down, place }: Costs, cells: readonly number[]): number[][] {
  const count = cells.length;
  const width = Math.min(2000, Math.ceil(BEAM_WORK / count ** 2));
  let kept = [{ cost: 0, order: new Array<number>(count).fill(-1) }];
  for (const cell of cells) {
    const costs = new Float64Array(kept.length * count);
    kept.forEach(({ cost, order }, i) => {
      const [left, right] = [cell % cols > 0 ? order[cell - 1] : -1, cell % cols < cols - 1 ? order[cell + 1] : -1];
      const [above, below] = [order[cell - cols] ?? -1, order[cell + cols] ?? -1];
      for (let piece = 0; piece < count; piece++) {
        const sides = (left < 0 ? 0 : across[left][piece]) + (right < 0 ? 0 : across[piece][right]);
        const ends = (above < 0 ? 0 : down[above][piece]) + (below < 0 ? 0 : down[piece][below]);
        costs[i * count + piece] = cost + place[cell][piece] + sides + ends;
      }
      for (const piece of order) if (piece >= 0) costs[i * count + piece] = Infinity;
    });
    const limit = Math.min(costs.toSorted()[Math.min(width, costs.length) - 1], Number.MAX_VALUE);
    kept = [...costs.keys()]
      .filter((i) => costs[i] <= limit)
      .sort((a, b) => costs[a] - costs[b])
      .slice(0, width)
      .map((i) => ({ cost: costs[i], order: kept[Math.floor(i / count)].order.with(cell, i % count) }));
  }
  return kept.map(({ order }) => order);
}

/** Every swap of two pieces, and the whole picture rolled round: a beam often builds it in the wrong place. */
function* changes({ rows, cols }: Shape, order: Order): Generator<Order> {
  for (let a = 1; a < order.length; a++) {
    const [down, across] = [Math.floor(a / cols), a % cols];
    yield order.map((_, cell) => order[((Math.floor(cell / cols) + down) % rows) * cols + ((cell + across) % cols)]);
    for (let b = 0; b < a; b++) yield order.with(a, order[b]).with(b, order[a]);
  }
}

interface Priced {
  readonly order: Order;
  readonly cost: number;
}

function polish(costs: Costs, start: Priced): Priced {
  for (let best = start; ; ) {
    const last = best;
    for (const order of changes(costs, last.order)) {
      const parts = totalCost(costs, order);
      if (parts >= best.cost) continue;
      const cost = parts + costs.whole(order);
      if (cost < best.cost) best = { order, cost };
    }
    if (best === last) return best;
  }
}

/** A cheap arrangement, though not always the cheapest: a beam from each corner, then polish. */
export function arrange(costs: Costs): Order {
  const { rows, cols } = costs;
  const cells = Array.from({ length: rows * cols }, (_, cell) => cell);
  const byColumns = cells.map((i) => (i % rows) * cols + Math.floor(i / rows));
  const mirrored = (cell: number): number => cell + cols - 1 - 2 * (cell % cols);
  const cheapest = (list: Priced[]): Priced[] => list.sort((a, b) => a.cost - b.cost);
  const found = [cells, byColumns.map(mirrored)]
    .flatMap((sweep) => [sweep, sweep.toReversed()])
    .map((sweep) => beam(costs, sweep).slice(0, FINALISTS))
    .map(
      (orders) => cheapest(orders.map((order) => ({ order, cost: totalCost(costs, order) + costs.whole(order) })))[0],
    );
  return cheapest(found.map((each) => polish(costs, each)))[0].order;
}
