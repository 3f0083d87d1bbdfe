import fc from "fast-check";
import { gridOf, WALL } from "../../../src/problems/grid/rules/grid.ts";
import { seededRandom } from "../../../src/search/random.ts";

export const MOVEMENTS = [
  { neighbours: 4, diagonal: "sqrt2", corners: "avoid" },
  ...["sqrt2", "1"].flatMap((diagonal) =>
    ["avoid", "cut", "squeeze"].map((corners) => ({ neighbours: 8, diagonal, corners })),
  ),
];

/** A map with its plain costs, from open fields to tangles. Open cells have one of `costs`. */
export const anyMap = (costs, side = 10, movements = MOVEMENTS) =>
  fc.tuple(fc.noBias(fc.integer()), fc.constantFrom(...movements)).map(([seed, movement]) => {
    const random = seededRandom(seed);
    const below = (most) => Math.floor(random() * most);
    const [width, height, walls] = [1 + below(side), 1 + below(side), random() * 0.45];
    const [start, goal] = [below(width * height), below(width * height)];
    const cells = Array.from({ length: width * height }, (_, cell) =>
      cell !== start && cell !== goal && random() < walls ? WALL : costs[below(costs.length)],
    );
    return { cells, grid: gridOf(width, cells, { ...movement, start, goal }) };
  });

/** The same with thin walls. `parted` holds each pair of cells that has one, the lesser first. */
export const anyFencedMap = (costs, side = 8) =>
  fc
    .tuple(anyMap(costs, side), fc.noBias(fc.integer()))
    .map(([{ cells, grid }, seed]) => {
      const [random, parted, { width }] = [seededRandom(seed), new Set(), grid];
      const share = random() * 0.6;
      const part = (cell, next) => Number(random() < share && parted.add(`${cell} ${next}`).size > 0);
      const sides = cells.map(
        (_, cell) =>
          ((cell + 1) % width > 0 ? part(cell, cell + 1) : 0) +
          (cell + width < cells.length ? 2 * part(cell, cell + width) : 0),
      );
      return { cells, parted, grid: { ...grid, fences: sides.join("") } };
    })
    .filter(({ parted }) => parted.size > 0);

/** The cost of one step, straight from the rules as the docs give them. Infinity if it is not allowed. */
export function stepCost({ cells, parted, grid: { width, neighbours, diagonal, corners } }, from, to) {
  const [dx, dy] = [(to % width) - (from % width), Math.floor(to / width) - Math.floor(from / width)];
  if (Math.max(Math.abs(dx), Math.abs(dy)) !== 1 || cells[to] === undefined) return Infinity;
  const isParted = (a, b) => parted?.has(`${Math.min(a, b)} ${Math.max(a, b)}`);
  if (dx === 0 || dy === 0) return isParted(from, to) ? Infinity : cells[to];
  const beside = [from + dx, from + dy * width];
  const isFenced = (cell) => isParted(from, cell) || isParted(cell, to);
  if (beside.every(isFenced)) return Infinity;
  const passed = beside.filter((cell) => cells[cell] === WALL || isFenced(cell)).length;
  if (neighbours === 4 || passed > ["avoid", "cut", "squeeze"].indexOf(corners)) return Infinity;
  return cells[to] * (diagonal === "1" ? 1 : Math.SQRT2);
}

/** Bellman-Ford: the cheapest cost from every cell to the goal. */
export function trueCosts(map) {
  const { width, goal } = map.grid;
  const costs = map.cells.map((_, cell) => (cell === goal ? 0 : Infinity));
  const around = [-width, 0, width].flatMap((row) => [row - 1, row, row + 1]);
  for (let changed = true; changed; ) {
    changed = false;
    for (const [from, cost] of map.cells.entries()) {
      for (const to of cost === WALL ? [] : around.map((by) => from + by)) {
        const through = stepCost(map, from, to) + costs[to];
        if (through < costs[from] - 1e-9) [costs[from], changed] = [through, true];
      }
    }
  }
  return costs;
}

export const pathCost = (map, path) => path.slice(1).reduce((sum, to, i) => sum + stepCost(map, path[i], to), 0);
