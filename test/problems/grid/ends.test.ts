// Several starts, several goals, and none, from the text to the answer and back to the text.
import fc from "fast-check";
import { expect, test } from "vitest";
import domain from "../../../src/problems/grid/domain.ts";
import { readGrid } from "../../../src/problems/grid/reader/read-grid.ts";
import { endsText, sameGrid } from "../../../src/problems/grid/rules/grid.ts";
import { cellsAlong } from "../../../src/problems/grid/rules/paths.ts";
import { stroked, toggled } from "../../../src/problems/grid/view/painting/strokes.ts";
import { editMap } from "../../../src/problems/grid/writer/edit-map.ts";
import { initialSettings } from "../../../src/scene/read-scene.ts";
import { searchOf, specOf } from "../../../src/scene/spec.ts";
import { Question } from "../../../src/text/question.ts";
import { record } from "../../../src/trace/recorder.ts";

const SIDE = 7;
const anyCells = fc
  .array(fc.constantFrom(..."..........###SG"), { minLength: SIDE * SIDE, maxLength: SIDE * SIDE })
  .filter((cells) => cells.includes("S") && cells.includes("G"));
const textOf = (cells) => cells.join("").match(/.{7}/g).join("\n");
const traceOf = (grid, algorithm) =>
  record(searchOf(domain, grid, specOf(domain, { ...initialSettings(domain), algorithm })));

/** By relaxing every cell until nothing changes. */
function distancesOf(cells) {
  const far = cells.map((cell) => (cell === "S" ? 0 : Infinity));
  const beside = (i) => [i - SIDE, i + SIDE, i % SIDE > 0 ? i - 1 : -1, i % SIDE < SIDE - 1 ? i + 1 : -1];
  for (const _ of cells) {
    for (const i of cells.keys())
      if (cells[i] !== "#") far[i] = Math.min(far[i], ...beside(i).map((j) => (far[j] ?? Infinity) + 1));
  }
  return far;
}

test.each(["bfs", "astar", "jps", "bidirectional", "bidirectional-ucs"])(
  "%s joins the nearest S and G",
  (algorithm) => {
    fc.assert(
      fc.property(anyCells, (cells) => {
        const grid = readGrid(textOf(cells));
        const { outcome } = traceOf(grid, algorithm);
        expect(outcome.cost ?? Infinity).toBe(Math.min(...distancesOf(cells).filter((_, i) => cells[i] === "G")));
        if (outcome.kind === "found") expect(cells[cellsAlong(grid, outcome.actions, outcome.from).at(-1)]).toBe("G");
      }),
    );
  },
);

test("with no goal, every cell gets its distance from the nearest S", () => {
  fc.assert(
    fc.property(anyCells, (cells) => {
      const trace = traceOf(readGrid(textOf(cells), { to: "none" }), "astar");
      const found = cells.map(() => Infinity);
      for (const id of trace.explored(trace.length)) found[trace.state(id)] = trace.node(id).g;
      expect(found).toEqual(distancesOf(cells));
    }),
  );
});

test("no mark is left out, however many there are", () => {
  const grid = readGrid(`${"S".repeat(200)}\n${".".repeat(200)}\n${"#".repeat(100)}${"G".repeat(100)}`);
  expect([grid.otherStarts.length, grid.otherGoals.length, traceOf(grid, "astar").outcome.cost]).toEqual([199, 99, 2]);
});

test("ends come through a link, and placing or moving one edits the marks in the text", async () => {
  const input = { map: "S...\n.#..\n...G" };
  const grid = readGrid(input.map);
  const more = toggled(toggled(grid, "start", 3), "goal", 8);
  expect(editMap(input, grid, more)).toEqual({ map: "S..S\n.#..\nG..G" });
  expect(editMap({ map: "S..S\n.#..\nG..G" }, more, stroked(more, "start", 3, 2)).map).toBe("S.S.\n.#..\nG..G");
  const none = toggled(grid, "goal", 11);
  expect(editMap(input, grid, none)).toEqual({ map: "S...\n.#..\n....", to: "none" });
  for (const each of [more, none]) expect(sameGrid(await domain.read(domain.write(each)), each)).toBe(true);
  expect(toggled(grid, "start", 0)).toBe(grid);
});

test("several places are given in a list, and a slip among them is named", () => {
  for (const from of [
    "0,0 2,1",
    "(0, 0), (2, 1)",
    "0,0;2,1",
    [
      [0, 0],
      [2, 1],
    ],
  ])
    expect(endsText(readGrid("...\n.#.", { from }), "start")).toBe("0,0 2,1");
  expect(() => readGrid("...\n.#.", { from: "0,0 1,1" })).toThrow("The start, 1,1, is in a wall.");
  expect(() => readGrid("...\n.#.", { from: "0,0 1" })).toThrow("must be a column and a row");
});

test("with no goal, a matrix is asked about, since its 1s may be land and its 2s may be starts", () => {
  for (const text of ["0 1\n1 0", "[[2,1,1],[1,1,0],[0,1,1]]"])
    expect(() => readGrid(text, { to: "none" })).toThrow(Question);
});
