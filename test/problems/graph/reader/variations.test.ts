import { expect, test } from "vitest";
import { answer } from "./support.ts";

const ENDS = { from: "0", to: "3" };

test.each([
  "0,,,\n1,0,,\n5,2,0,\n9,7,3,0",
  "0\n1 0\n5 2 0\n9 7 3 0",
  "0 0 0 0\n1 0 0 0\n5 2 0 0\n9 7 3 0",
  ",0,1,2,3\n0,0\n1,1,0\n2,5,2,0\n3,9,7,3,0",
  "D = [[], [1], [5, 2], [9, 7, 3]]",
  "D = [[0], [1, 0], [5, 2, 0], [9, 7, 3, 0]]",
])("half a table of distances is not taken for one-way edges unasked: %j", (text) => {
  expect(answer(text, ENDS)).toEqual({ "two-way": 6, "one-way": -1 });
  expect(answer(text, { ...ENDS, directed: false })).toBe(6);
});

test("an upper triangle is read too, and a sparse matrix stays directed", () => {
  expect(answer("0 1 5 9\n0 2 7\n0 3\n0", ENDS)).toBe(6);
  expect(answer("0 1 0 9\n0 0 2 0\n0 0 0 3\n0 0 0 0", { from: "3", to: "0" })).toBe(-1);
});

test("a header may count the edges first, if both counts are then exact", () => {
  expect(answer("4 3\nS A 1\nA G 1\nS G 5\nS A 7")).toBe(2);
  expect(answer("3 4\n0 1 1\n1 2 1\n2 3 1", ENDS)).toBe(3);
  expect(() => answer("4 5\n0 1 1\n1 2 1\n2 3 1\n0 3 9", ENDS)).toThrow("counts 5 edges");
});

test.each([
  ["false", 4],
  ["true", -1],
])("GraphML may give direction as isDirect=%s", (said, cost) => {
  const edge = `<edge source="G" target="S" isDirect="${said}" weight="4"/>`;
  expect(answer(`<graphml><graph><node id="S"/><node id="G"/>${edge}</graph></graphml>`)).toBe(cost);
});

test.each([
  "const graph = {}\ngraph.S = {A: 1, G: 9}\ngraph.A = {G: 2}\ngraph.G = {}",
  "const graph = {S: {A: 1, G: 9}, A: {}}\ngraph.A.G = 2",
  "int n = 3, cost[3][3] = {{0, 1, 9}, {1, 0, 2}, {9, 2, 0}};",
  "void main(){\n  int i,j,n=3,cost[10][10] = {\n {0, 1, 9},\n {1, 0, 2},\n {9, 2, 0}\n };\n}",
  '*vertices\n0 "S"\n1 "A"\n2 "G"\n*edges\n0 1 1\n1 2 2\n0 2 9',
])("keys after a dot, tables after a comma and uncounted vertices are read: %j", (text) => {
  expect(answer(text)).toBe(3);
});
