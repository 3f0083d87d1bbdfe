// What the lessons say of flood fills, of searching from both ends by cost, and of the searches that forget.
import { expect, it } from "vitest";
import graphs from "../../src/problems/graph/domain.ts";
import grids from "../../src/problems/grid/domain.ts";
import tiles from "../../src/problems/tiles/domain.ts";
import { settingFields } from "../../src/scene/fields.ts";
import { readScene } from "../../src/scene/read-scene.ts";
import { searchOf, specOf } from "../../src/scene/spec.ts";
import { record } from "../../src/trace/recorder.ts";
import { tooHigh, trueCosts } from "./graph-facts.ts";
import { lesson, word } from "./lesson.ts";

async function traceOf(tag) {
  const domain = { graph: graphs, grid: grids }[tag.problem] ?? tiles;
  const scene = await readScene(domain, settingFields(domain), { ...tag, panels: undefined, view: undefined });
  return record(searchOf(domain, scene.instance, specOf(domain, scene)), scene.budget);
}
const eventsOf = (trace, wanted) => trace.events(0, trace.length).filter(({ kind }) => kind === wanted);

/** The regions of a map, by merging labels until nothing changes. */
function regionsOf(map, reach) {
  const cells = map
    .trim()
    .split("\n")
    .flatMap((row, y) => [...row].flatMap((c, x) => (c === "#" ? [] : { x, y, label: `${x},${y}` })));
  for (const a of cells) {
    for (const b of cells.filter(({ x, y }) => Math.hypot(x - a.x, y - a.y) <= reach)) {
      const old = b.label;
      for (const cell of cells) if (cell.label === old) cell.label = a.label;
    }
  }
  return { regions: new Set(cells.map(({ label }) => label)).size, reached: cells.length };
}

it("the islands are as many as merging finds, and fewer where corners join", async () => {
  const sea = lesson("flood-fills")().tag("SearchMap");
  const [sides, corners] = [regionsOf(sea.map, 1), regionsOf(sea.map, 1.5)];
  expect((await traceOf(sea)).outcome.mapped).toMatchObject(sides);
  expect((await traceOf({ ...sea, neighbours: "8", corners: "squeeze" })).outcome.mapped).toMatchObject(corners);
  expect(corners.regions).toBeLessThan(sides.regions);
});

it("one search from every fire is the least of a search from each", async () => {
  const fires = lesson("flood-fills")("Several fires");
  const forest = fires.tag("SearchMap");
  const distances = (trace) => new Map(trace.explored(trace.length).map((id) => [trace.state(id), trace.node(id).g]));
  const starts = (await grids.read(forest).then(grids.write)).from.split(" ");
  fires.says`Now ${word(starts.length)} fires`;
  const apart = await Promise.all(starts.map((from) => traceOf({ ...forest, from }).then(distances)));
  for (const [cell, g] of distances(await traceOf(forest)))
    expect(g).toBe(Math.min(...apart.map((each) => each.get(cell))));
});

it("the figure from both ends opens at a first touch that is not the cheapest", async () => {
  const section = lesson("costs-and-dijkstra")("From both ends");
  const tag = section.tag("Stepper");
  const trace = await traceOf(tag);
  const [first] = trace.events(0, Number(tag.step));
  section.says`just touched at ${trace.state(first.node)}`;
  section.says`The first touch costs ${first.value}`;
  expect([trace.outcome.cost, first.value > trace.outcome.cost]).toEqual([trueCosts(tag).S, true]);
});

it("recursive best-first search backs up in its figure and twice in Romania, and the beam misses", async () => {
  const section = lesson("fifteen-puzzle")("Two other ways to forget");
  expect(eventsOf(await traceOf(section.tag("Stepper")), "backed-up")).not.toEqual([]);
  expect(eventsOf(await traceOf(section.tag("Example")), "backed-up").map(({ value }) => value)).toEqual([417, 450]);
  const beam = section.tag("Example", 1);
  section.says`A beam of ${word(beam.width)}`;
  expect((await traceOf(beam)).outcome.cost).toBeGreaterThan((await traceOf({ board: beam.board })).outcome.cost);
});

it.each([
  ["bidirectional-ucs", "Bidirectional uniform-cost"],
  ["rbfs", "Recursive best-first"],
  ["beam", "Beam"],
])("the row for %s says what its examples do", async (algorithm, name) => {
  const { tags, says } = lesson("choosing-a-search")("Four questions");
  const [endless, priced] = tags.filter((tag) => tag.algorithm === algorithm);
  const complete = (await traceOf(endless)).outcome.kind === "found" ? "Yes" : "No";
  const missed = (await traceOf(priced)).outcome.cost > trueCosts(priced).S;
  says`| ${name} | ${complete} | ${!missed ? "Yes" : tooHigh(priced).length > 0 ? "If h is admissible" : "No"} |`;
});
