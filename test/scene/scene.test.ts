import fc from "fast-check";
import { expect, test } from "vitest";
import { fieldsOf } from "../../src/figures/frame/views.ts";
import tiles, { COLOURINGS } from "../../src/problems/tiles/domain.ts";
import { GOAL_NAMES, goalBoard } from "../../src/problems/tiles/rules/goals.ts";
import { HEURISTIC_NAMES } from "../../src/problems/tiles/rules/heuristics.ts";
import { ORDERS } from "../../src/problems/tiles/rules/moves.ts";
import { shuffle } from "../../src/problems/tiles/rules/shuffle.ts";
import { FIRST_SCENE } from "../../src/problems/tiles/scene.ts";
import tilesView from "../../src/problems/tiles/view/domain-view.tsx";
import { queryFor } from "../../src/scene/links.ts";
import { fromQuery, toQuery } from "../../src/scene/query.ts";
import { changeScene, readScene, readSettings } from "../../src/scene/read-scene.ts";
import { END, rivalOf } from "../../src/scene/scene.ts";
import { GOAL_TESTS, REPEATS, TIES } from "../../src/search/conventions.ts";
import { seededRandom } from "../../src/search/random.ts";

const fields = fieldsOf(tilesView);
const read = (query) => readScene(tiles, fields, fromQuery(query));
const write = (scene) => queryFor(tiles, tiles.write(scene.instance), scene);
const from = (values) => fc.constantFrom(...values);
const side = fc.integer({ min: 2, max: 16 });
const scenes = fc.tuple(side, side, fc.nat()).chain(([rows, cols, seed]) => {
  const dealt = (offset) => shuffle(goalBoard({ rows, cols }), seededRandom(seed + offset));
  return fc.record({
    instance: fc.record({ board: fc.constant(dealt(0)), goal: from([...GOAL_NAMES, dealt(1)]) }),
    limit: fc.nat(50),
    width: from([1, 3, 77]),
    stack: from([undefined, "first", "last"]),
    speed: from([undefined, 0.5, 20]),
    panels: from([undefined, "", "frontier,code"]),
    algorithm: from(tiles.algorithms),
    heuristic: from(HEURISTIC_NAMES),
    weight: from([1, 1.25, 2, 100]),
    order: from(ORDERS),
    ties: from(TIES),
    goalTest: from(GOAL_TESTS),
    repeats: from(REPEATS),
    view: from(Object.keys(tilesView.views)),
    versus: from(tiles.algorithms),
    versusHeuristic: from(HEURISTIC_NAMES),
    colour: from(COLOURINGS),
    moves: from(["blank", "tile"]),
    budget: fc.integer({ min: 1, max: 4_000_000 }),
    step: fc.oneof(fc.nat(), fc.constant(END)),
  });
});

test("a link gives back the scene that made it", async () => {
  await fc.assert(fc.asyncProperty(scenes, async (scene) => void expect(await read(write(scene))).toEqual(scene)));
});

test("released parameter names keep their meaning", async () => {
  const query =
    "board=1,2/3,0&goal=spiral&algorithm=ucs&heuristic=misplaced&weight=3&order=LRUD&ties=lifo&goal-test=generate&repeats=path&view=race&versus=dfs&versus-heuristic=linear-conflict&colour=f&moves=tile&budget=9&step=4";
  const scene = await read(query);
  const names =
    "algorithm heuristic weight order ties goalTest repeats view versus versusHeuristic colour moves budget step";
  expect(names.split(" ").map((name) => scene[name])).toEqual(
    "ucs misplaced 3 LRUD lifo generate path race dfs linear-conflict f tile 9 4"
      .split(" ")
      .map((word) => Number(word) || word),
  );
  expect(write(scene)).toBe(`?${query}`);
});

test("a race that names no rival is never against itself", () => {
  expect(tiles.algorithms.filter((algorithm) => rivalOf({ algorithm }).algorithm === algorithm)).toEqual([]);
  expect(rivalOf({ algorithm: "astar" }).algorithm).toBe("bfs");
});

test("any text survives a link as text", () => {
  fc.assert(
    fc.property(
      fc.string({ unit: "grapheme" }),
      (board) => void expect(fromQuery(toQuery({ board })).board).toBe(board),
    ),
  );
});

test("a faulty setting in a link is reported and the rest are kept", () => {
  const { settings, faults } = readSettings(fields, fromQuery("?algorithm=bfs&ties=oldest&step=x"));
  expect(settings).toMatchObject({ algorithm: "bfs", ties: undefined, step: 0 });
  expect(faults).toEqual([expect.stringContaining('"oldest"'), expect.stringContaining('"x"')]);
});

test("another search starts from step 0, and another view of the same one keeps its step", () => {
  const scene = { ...FIRST_SCENE, step: 9 };
  expect(changeScene(fields, scene, { ties: "fifo" }).step).toBe(0);
  expect(changeScene(fields, scene, { view: "map" }).step).toBe(9);
});
