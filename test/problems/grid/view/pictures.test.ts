import { expect, it } from "vitest";
import { GENERATORS, generate } from "../../../../src/problems/grid/maps/generators.ts";
import { costAt, gridOf, pointOf, WALL } from "../../../../src/problems/grid/rules/grid.ts";
import { gridProblem } from "../../../../src/problems/grid/rules/grid-problem.ts";
import { hasPath } from "../../../../src/problems/grid/rules/moves.ts";
import { cellRoles, EXPLORED, noRoles, WAITING } from "../../../../src/problems/grid/view/cell-roles.ts";
import { cellsBetween, stroked } from "../../../../src/problems/grid/view/painting/strokes.ts";
import { contoursOf } from "../../../../src/problems/grid/view/picture/contours.ts";
import { CELL, detours } from "../../../../src/problems/grid/view/picture/shapes.ts";
import { cheapestPaths } from "../../../../src/problems/grid/view/survey.ts";
import { aStar } from "../../../../src/search/best-first.ts";
import { seededRandom } from "../../../../src/search/random.ts";
import { recursiveBestFirst } from "../../../../src/search/recursive.ts";
import { record } from "../../../../src/trace/recorder.ts";

const upTo = (count) => [...Array(count).keys()];
const field = (width, height) => gridOf(width, Array(width * height).fill(1));

it.each(Object.keys(GENERATORS))("every %s has its ends on the map, and a path between them", (kind) => {
  for (const [width, height] of [
    [15, 7],
    [27, 13],
    [63, 31],
  ]) {
    for (const seed of upTo(15)) {
      const grid = generate(kind, width, height, seed);
      expect([costAt(grid, grid.start) < WALL, costAt(grid, grid.goal) < WALL, hasPath(grid)], `seed ${seed}`).toEqual([
        true,
        true,
        true,
      ]);
      expect(generate(kind, width, height, seed)).toEqual(grid);
    }
  }
});

it("a stroke leaves no gap, even for a diagonal step", () => {
  const grid = field(7, 6);
  for (const from of upTo(42)) {
    for (const to of upTo(42)) {
      const points = cellsBetween(grid, from, to).map((cell) => pointOf(grid, cell));
      expect([points[0], points.at(-1)]).toEqual([pointOf(grid, from), pointOf(grid, to)]);
      expect(points.slice(1).every(([x, y], i) => Math.abs(x - points[i][0]) + Math.abs(y - points[i][1]) === 1)).toBe(
        true,
      );
    }
  }
});

it("an end goes into neither a wall nor the other end", () => {
  const grid = gridOf(4, [1, WALL, 1, 1]);
  expect([1, 2, 3].map((to) => stroked(grid, "start", 0, to).start)).toEqual([0, 2, 0]);
});

it("the cheapest paths are those that trying every path finds", () => {
  const random = seededRandom(3);
  for (const round of upTo(60)) {
    const costs = upTo(12).map((cell) => (cell % 11 ? [1, 1, 1, 2, WALL][Math.floor(random() * 5)] : 1));
    const grid = gridOf(4, costs, { neighbours: round % 2 ? 8 : 4 });
    const { successors } = gridProblem(grid);
    const walk = (path, cost) =>
      path.at(-1) === grid.goal
        ? [{ path, cost }]
        : successors(path.at(-1)).flatMap((next) =>
            path.includes(next.state) ? [] : walk([...path, next.state], cost + next.cost),
          );
    const all = walk([grid.start], 0);
    const least = Math.min(...all.map(({ cost }) => cost));
    const best = all.filter(({ cost }) => cost === least);
    const { count, moves } = cheapestPaths(grid);
    expect(count).toBe(best.length);
    expect(new Set(moves.map(String))).toEqual(
      new Set(best.flatMap(({ path }) => path.slice(1).map((cell, i) => `${path[i]},${cell}`))),
    );
  }
});

it("a contour of a slope lies at its own level, and ends at a wall", () => {
  const values = Float64Array.from({ length: 30 }, (_, cell) => (cell >= 20 ? Infinity : cell % 10));
  const contours = contoursOf(field(10, 3), values, 4);
  expect(contours.map(({ level }) => level)).toEqual([2, 4, 6, 8]);
  for (const { level, pieces } of contours) {
    expect(new Set(pieces.flat().map(({ x }) => x))).toEqual(new Set([(level + 0.5) * CELL]));
    expect(Math.max(...pieces.flat().map(({ y }) => y))).toBe(2.5 * CELL);
  }
});

it("at every step before the last, the cells show the frontier and the explored that the trace lists", () => {
  const grid = { ...generate("swamp", 15, 7, 2), neighbours: 8 };
  const trace = record(aStar(gridProblem(grid)));
  const room = noRoles(grid.cells.length);
  for (const t of upTo(trace.length).reverse()) {
    const { roles, nodes } = cellRoles(trace, t, room);
    const having = (role) => new Set(upTo(roles.length).flatMap((cell) => (roles[cell] === role ? nodes[cell] : [])));
    expect([having(WAITING), having(EXPLORED)]).toEqual([new Set(trace.frontier(t)), new Set(trace.explored(t))]);
  }
});

it("a slanting contour stays straight out to the edges of the map", () => {
  const values = Float64Array.from({ length: 60 }, (_, cell) => (cell % 10) + 2 * Math.floor(cell / 10));
  const contours = contoursOf(field(10, 6), values, 6);
  for (const { level, pieces } of contours) {
    for (const { x, y } of pieces.flat()) expect(x / CELL - 0.5 + 2 * (y / CELL - 0.5)).toBeCloseTo(level);
  }
  expect(contours.some(({ pieces }) => pieces.flat().some(({ y }) => y === 0))).toBe(true);
});

it("the cheapest path is dashed only where it leaves the path found", () => {
  expect(detours([0, 1, 7, 3, 4, 8, 9, 6], [0, 1, 2, 3, 4, 5, 6])).toEqual([
    [1, 7, 3],
    [4, 8, 9, 6],
  ]);
});

it("a maze runs between opposite corners", () => {
  const grid = generate("maze", 27, 13, 1);
  expect([grid.start, grid.goal].map((cell) => pointOf(grid, cell).join())).toEqual(["1,11", "25,1"]);
});

it("recursive best-first leaves explored only the cells of the path that it holds", () => {
  const grid = {
    ...gridOf(
      5,
      upTo(15).map((cell) => (cell === 2 || cell === 7 ? WALL : 1)),
    ),
    start: 0,
    goal: 4,
  };
  const trace = record(recursiveBestFirst(gridProblem(grid)));
  expect(trace.events(0, trace.length).some(({ kind }) => kind === "backed-up")).toBe(true);
  for (const t of upTo(trace.length).slice(1)) {
    const { roles } = cellRoles(trace, t, noRoles(15));
    const held = trace.pathTo(trace.next(t)).slice(0, -1);
    expect(upTo(15).filter((cell) => roles[cell] === EXPLORED)).toEqual(
      held.map((id) => trace.state(id)).sort((a, b) => a - b),
    );
  }
});
