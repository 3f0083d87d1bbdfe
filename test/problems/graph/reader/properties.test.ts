import { buildSync } from "esbuild";
import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError, readGraph } from "../../../../src/index.ts";
import domain from "../../../../src/problems/graph/domain.ts";
import { writeGraph } from "../../../../src/problems/graph/writer/write-graph.ts";

const PIECES = [
  ..."SAGh01 é東\"'“”,;:=#|-.()[]{}<>\\/*",
  "->",
  "--",
  "//",
  "start",
  "Goal",
  "graph",
  "from",
  "to",
  "cost",
];
const WORDS = [
  "inf",
  "directed",
  "undirected",
  "order of A",
  "none",
  "x",
  "1e3",
  "node",
  "dict",
  "END OF INPUT",
  "sep",
];
const joined = (pieces, maxLength) =>
  fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength, size: "max" }).map((parts) => parts.join(""));
const anyName = fc.oneof(fc.constantFrom(...PIECES, ...WORDS), joined(PIECES, 4)).map((name) => name.trim() || "B");
const anyAmount = fc.oneof(fc.nat(9), fc.double({ min: 0, max: 1e15, noNaN: true }));

// Costs must add exactly.
const anyCost = fc.oneof(
  fc.nat(9),
  fc.nat().map((thousandths) => thousandths / 1000),
);

const anyGraph = fc.uniqueArray(anyName, { minLength: 1, maxLength: 6 }).chain((names) => {
  const node = fc.nat(names.length - 1);
  const extras = {
    estimate: anyAmount,
    position: fc.tuple(fc.integer(), anyAmount),
    order: fc.shuffledSubarray(names, { minLength: 1 }),
  };
  return fc.record({
    nodes: fc.tuple(
      ...names.map((name) => fc.record({ name: fc.constant(name), ...extras }, { requiredKeys: ["name"] })),
    ),
    edges: fc.array(fc.record({ from: node, to: node, cost: anyCost, directed: fc.boolean() })),
    start: node,
    goals: fc.uniqueArray(node, { minLength: 1 }),
  });
});

test("a written graph reads back the same, whatever its names", async () => {
  await fc.assert(
    fc.asyncProperty(anyGraph, async (graph) => {
      const { nodes, edges, start, goals, directionAssumed } = await domain.read(writeGraph(graph));
      expect({ nodes, edges, start, goals, directionAssumed }).toEqual({ ...graph, directionAssumed: false });
    }),
    { numRuns: 3000 },
  );
});

test("the written form is the one that people type", () => {
  expect(writeGraph(readGraph("S -> A 3\nA, New York, 1.5\nB\nA 2", { to: "New York" }))).toEqual({
    graph: 'S -> A 3\nA -- "New York" 1.5\nB',
    estimates: "A 2",
    from: "S",
    to: "New York",
  });
});

test("any text gives a sound graph or an InputError", () => {
  fc.assert(
    fc.property(joined([...PIECES, ...WORDS, ..."\n\n\n\t    ", "S A 1\n", "g = ", "[]", "{}", "()"], 14), (text) => {
      let graph = { edges: [] };
      try {
        graph = readGraph(text);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
      for (const { from, to, cost } of graph.edges)
        expect(graph.nodes[from] && graph.nodes[to] && cost >= 0).toBe(true);
    }),
    { numRuns: 10_000 },
  );
});

test("neither the page's reader nor the writer brings a parser with it", () => {
  const entryPoints = ["src/problems/graph/reader/load-graph.ts", "src/problems/graph/writer/write-graph.ts"];
  const { inputs } = buildSync({
    entryPoints,
    bundle: true,
    packages: "external",
    metafile: true,
    write: false,
    outdir: "x",
  }).metafile;
  const reached = new Set(entryPoints);
  for (const file of reached) {
    for (const { path, kind } of inputs[file]?.imports ?? []) if (kind === "import-statement") reached.add(path);
  }
  expect(reached).toContain("src/problems/graph/reader/forms/lines/edge-lines.ts");
  expect([...reached].filter((path) => /parse-xml|forms\/(code|dot|mermaid)/.test(path))).toEqual([]);
});
