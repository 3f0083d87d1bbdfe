import { expect, test } from "vitest";
import { shownOf } from "../../../src/problems/custom/shown.ts";
import { follow } from "../../../src/problems/custom/view/pictures/follow.ts";
import { outline } from "../../../src/problems/custom/view/pictures/outline.ts";
import { painterFor } from "../../../src/problems/custom/view/pictures/painter.ts";

const shown = (value) => shownOf(value, typeof value === "string" ? value : JSON.stringify(value));
const draw = (value, parent = value) => painterFor([shown(parent), shown(value)], 4)(shown(value), shown(parent));
const places = (pieces) => pieces.map(({ x, y }) => `${x / 10},${y / 10}`);

test.each([
  ["AB\r\nC.", "board"],
  [["#@", "#"], "board"],
  [
    [
      [1, 2],
      [3, null],
    ],
    "board",
  ],
  [["east", "west"], "value"],
  ["Left: 3 and 3\nThe boat is here.", "value"],
  ["aab c\nddb c", "board"],
  ["#abc #\n#def #", "board"],
  [[[3, 2, 1], [], []], "value"],
  [[[1, [2]]], "value"],
  [{ bars: [1, [2, 5]] }, "bars"],
  [{ bars: [-1] }, "value"],
  [{ stacks: [[2, "A"], []] }, "stacks"],
  [{ stacks: [[{}]] }, "value"],
  [null, "value"],
  ["#\n".repeat(65), "value"],
])("%j is shown as a %s", (value, kind) => expect(shown(value).kind).toBe(kind));

test("cells may be set apart by spaces, but a maze keeps its own", () => {
  expect(shown(" 1  2\n10 11").rows).toEqual([
    ["1", "2"],
    ["10", "11"],
  ]);
  expect(shown("# #\n###").rows[0]).toEqual(["#", " ", "#"]);
  expect(shown("# #\n# @").rows[0]).toEqual(["#", " ", "#"]);
});

test("text is bounded, and holds nothing that an SVG file cannot", () => {
  expect(shown("x".repeat(1e6)).text).toHaveLength(400);
  expect(shown("a\0b\ud800").text).toBe("a b ");
});

test("touching cells of one letter are one block, and digits never are", () => {
  expect(places(draw("AAB\nA.A\n11A").pieces)).toEqual(["0,0", "2,0", "2,1", "0,2", "1,2"]);
});

test("an outline encloses just its cells, holes and all", () => {
  for (let bits = 1; bits < 4096; bits += 3) {
    const cells = [...Array(12).keys()].filter((i) => (bits >> i) & 1).map((i) => [i % 4, i >> 2]);
    let area = 0;
    for (const loop of outline(cells, 0, 0).split("Z")) {
      const points = [...loop.matchAll(/Q(\S+) (\S+)/g)].map(([, x, y]) => [Number(x), Number(y)]);
      for (const [i, [x, y]] of points.entries()) area += (points.at(i - 1)[0] * y - x * points.at(i - 1)[1]) / 2;
    }
    expect(area).toBe(100 * cells.length);
  }
});

test("only what changed from the parent is marked", () => {
  const { over, under } = draw(".AA\nB..", "AA.\nB..");
  expect([places(over), places(under)]).toEqual([["1,0"], ["0,0"]]);
  expect(draw([1, 20, 3, 5], [1, 2, 3, 4]).under).toHaveLength(2);
  expect(draw({ bars: [1, 2] }, { bars: [1, 3] }).under).toHaveLength(1);
  expect(draw("AA.\nB..").over).toEqual([]);
});

test("a pushed box is followed, and the other stays", () => {
  const before = follow(draw("#@$ $..#\n########").pieces, []);
  const after = follow(draw("# @$$..#\n########").pieces, before);
  expect([after.map(({ id }) => id), places(after)]).toEqual([
    [0, 1, 2],
    ["2,0", "3,0", "4,0"],
  ]);
});

test("a value that only sometimes looks like rows stays a value", () => {
  expect(draw([[1], [2], [3]], [[2, 1], [], [3]]).pieces[0].label.text).toContain("[[1]");
});
