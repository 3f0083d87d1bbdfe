import fc from "fast-check";
import { expect, test } from "vitest";
import domain from "../../../../src/problems/grid/domain.ts";
import { WALL } from "../../../../src/problems/grid/rules/grid.ts";
import { stroked } from "../../../../src/problems/grid/view/painting/strokes.ts";
import { editMap, spellOut } from "../../../../src/problems/grid/writer/edit-map.ts";

const MAZE = "S..#\n.#..\n...G";
const MATRIX = "grid = [\n  [0, 0, 1],  // the roads\n  [0, 1, 0],\n  [0, 0, 0],\n]";
const STRINGS = 'maze = [\n  "S.#",\n  "..G",\n]';
const LAY = "%%%%%\n%P  %\n%  .%\n%%%%%";
const MOVING_AI = "type octile\nheight 2\nwidth 3\nmap\n..T\n...\n";
const THIN = "+---+---+---+\n| S     |   |\n+---+   +   +\n| G         |\n+---+---+---+";
const PROGRAM = "maze = [[0, 0, 0], [1, 1, 0]]\nstart = (0, 0)\nend = (1, 2)";
const MAPS = [
  THIN,
  PROGRAM,
  MAZE,
  MATRIX,
  STRINGS,
  LAY,
  MOVING_AI,
  "1 2 4/0.5 1 9",
  "S,,#\n,,G",
  "4x3-a5wa6",
  "3x2v2-a6-480",
];

const parts = ({ reading, ...grid }) => grid;

test("after any run of strokes, the text reads as the map that was painted, and has its comments", async () => {
  const run = fc.array(fc.tuple(fc.constantFrom("start", "goal", WALL, 1, 3), fc.nat(59), fc.nat(59)), {
    maxLength: 8,
  });
  const check = async (map, strokes) => {
    let input = { map };
    for (const [stroke, from, to] of strokes) {
      const grid = await domain.read(input);
      const painted = stroked(grid, stroke, from % grid.cells.length, to % grid.cells.length);
      input = editMap(input, grid, painted);
      expect(parts(await domain.read(input))).toEqual(parts(painted));
    }
    expect(input.map.includes("the roads")).toBe(map.includes("the roads"));
  };
  await fc.assert(fc.asyncProperty(fc.constantFrom(...MAPS), run, check), { numRuns: 300 });
});

test.each([
  [THIN, "goal", 2, { map: THIN.replace("G", " ").replace("|   |", "| G |") }],
  [THIN, 3, 4, { map: THIN.replace("G     ", "G   3 ") }],
  [PROGRAM, "goal", 2, { map: PROGRAM.replace("(1, 2)", "(0, 2)") }],
  [MAZE, WALL, 1, { map: "S#.#\n.#..\n...G" }],
  [MAZE, "goal", 2, { map: "S.G#\n.#..\n...." }],
  [MAZE, 3, 11, { map: "S..#\n.#..\n...3", to: "3,2" }],
  [MATRIX, WALL, 1, { map: MATRIX.replace("0, 0, 1", "0, 1, 1") }],
  [MATRIX, "goal", 5, { map: MATRIX, to: "2,1" }],
  [STRINGS, "start", 3, { map: 'maze = [\n  "..#",\n  "S.G",\n]' }],
  [LAY, "goal", 8, { map: "%%%%%\n%P .%\n%   %\n%%%%%" }],
  [LAY, WALL, 7, { map: "%%%%%\n%P% %\n%  .%\n%%%%%" }],
  [MOVING_AI, WALL, 1, { map: MOVING_AI.replace("..T", ".TT") }],
  ["S,,#\n,,G", WALL, 1, { map: "S,#,#\n,,G" }],
])("stroke %# is made in place", async (map, stroke, cell, expected) => {
  const grid = await domain.read({ map });
  expect(editMap({ map }, grid, stroked(grid, stroke, cell, cell))).toEqual(expected);
});

test("an end that a choice overruled goes back into the text when it is dragged", async () => {
  const input = { map: MAZE, to: "1,0" };
  const grid = await domain.read(input);
  expect(editMap(input, grid, stroked(grid, "goal", 2, 2))).toEqual({ map: "S.G#\n.#..\n...." });
});

test("a link's packed map is spelt out, with no choice left to overrule it", () => {
  expect(spellOut({ map: "3x2-a2wa3", from: "0,1", to: "1,0", neighbours: "8" })).toEqual({
    map: ".G#\nS..",
    neighbours: "8",
  });
});

test("a map whose start is in a wall can be linked to and painted", async () => {
  const input = { map: "[[1,0,0],[1,1,0],[1,1,0]]", reading: "corners" };
  const grid = await domain.read(input);
  expect(parts(await domain.read(spellOut(domain.write(grid))))).toEqual(parts(grid));
  for (const cost of [WALL, 3]) {
    const painted = stroked(grid, cost, 2, 2);
    expect(parts(await domain.read(editMap(input, grid, painted)))).toEqual(parts(painted));
  }
});
