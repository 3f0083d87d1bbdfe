import { expect, it } from "vitest";
import { edgesOf, layersOf } from "../../../src/problems/tiles/view/layers.ts";
import { board } from "../../support/oracle.ts";

const start = board("3 1/2 0");
const states = layersOf(start).layers.flat();
const ring = edgesOf(start, states);

it("the 2×2 puzzle is a ring of twelve, two to a layer", () => {
  expect(layersOf(start).layers.map(({ length }) => length)).toEqual([1, 2, 2, 2, 2, 2, 1]);
  expect(ring).toHaveLength(12);
});

it("whichever two boards are joined, no edge skips a layer, and no layer outgrows the picture", () => {
  for (const shortcut of states.flatMap((a, i) => states.slice(0, i).map((b) => [a, b]))) {
    const { layers, depthOf } = layersOf(start, shortcut);
    expect(depthOf.size).toBe(12);
    expect([...ring, shortcut].filter(([a, b]) => Math.abs(depthOf.get(a) - depthOf.get(b)) > 1)).toEqual([]);
    expect(Math.max(...layers.map(({ length }) => length))).toBeLessThanOrEqual(4);
  }
});
