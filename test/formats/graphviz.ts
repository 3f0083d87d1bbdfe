// Holds the DOT reader equal to Graphviz, on seeded graphs that use the whole grammar.
import { deepStrictEqual } from "node:assert";
import { execFileSync } from "node:child_process";
import { readGraph } from "../../src/index.ts";
import { seededRandom } from "../../src/search/random.ts";

const LIST = String.raw`BEG_G { printf("graph\t%d\n", isDirect($G)); }
N { printf("node\t%s\n", $.name); }
E { printf("edge\t%s\t%s\t%s\t%s\t%s\n", $.tail.name, $.head.name, $.weight, $.dir, $.style); }`;

/** For each graph, its nodes and edges as Graphviz has them. */
export function byGraphviz(texts: string[]): string[][] {
  const listing = execFileSync("gvpr", ["-q", LIST], { input: texts.join("\n"), encoding: "utf8", maxBuffer: 1e8 });
  return listing
    .split(/^graph\t/m)
    .slice(1)
    .map((graph) => {
      const rows = graph.split("\n").map((row) => row.split("\t"));
      return rows
        .flatMap(([kind, tail, head, weight, dir, style]) => {
          if (kind !== "edge") return kind === "node" ? tail : [];
          const way = dir || (graph[0] === "1" ? "forward" : "none");
          const ends =
            { forward: `${tail} > ${head}`, back: `${head} > ${tail}` }[way] ?? [tail, head].sort().join(" - ");
          return style.includes("invis") ? [] : `${ends} ${weight || 1}`;
        })
        .sort();
    });
}

export function byTilepath(text: string): string[] {
  const { nodes, edges } = readGraph(text);
  const listed = edges.map(({ from, to, cost, directed }) => {
    const ends = [nodes[from].name, nodes[to].name];
    return `${directed ? ends.join(" > ") : ends.sort().join(" - ")} ${cost}`;
  });
  return [...nodes.map(({ name }) => name), ...listed].sort();
}

const NAMES = [
  "S",
  "G",
  '"S"',
  "a_1",
  "7",
  "-2.5",
  "é東",
  '"node"',
  '"New York"',
  '"a\\"b"',
  '"x" + "y"',
  '"->"',
  '"#1"',
  '"//"',
  "<b>",
  "Graphs",
];

function randomDot(seed: number): string {
  const random = seededRandom(seed);
  const pick = <Item>(...items: Item[]): Item => items[Math.floor(random() * items.length)];
  const some = (most: number, make: () => string): string[] => Array.from({ length: 1 + random() * most }, make);
  const gap = (): string => pick(" ", " ", " ", "\n", " /* a -> b */ ", " // c;\n", "\n# d\n");
  const directed = pick(true, false);
  const node = (): string => pick(...NAMES) + pick("", "", "", ":p", ":p:ne");
  const attribute = (): string =>
    pick(
      `weight=${pick(2, 3, '"4"', 5)}`,
      `weight${gap()}= 6`,
      `dir=${pick("back", "both", "none", "forward")}`,
      pick("style=invis", "style=bold"),
      "color=red",
    );
  const attributes = (): string => some(2, () => `[${some(2, attribute).join(pick(",", ";", " "))}]`).join("");
  const block = (depth: number): string =>
    `{${gap()}${some(depth ? 2 : 6, () => statement(depth + 1)).join(pick(";", "\n", " "))}${gap()}}`;
  const subgraph = (depth: number): string =>
    pick("", "subgraph ", "subgraph one ", "SubGraph cluster_2 ") + block(depth);
  const end = (depth: number): string => (depth < 3 && random() < 0.2 ? subgraph(depth) : some(1.3, node).join(", "));
  function statement(depth: number): string {
    const edge = (): string =>
      [end(depth), ...some(2, () => end(depth))].join(`${gap()}${directed ? "->" : "--"}${gap()}`) +
      pick("", attributes());
    return pick(
      edge,
      edge,
      edge,
      () => end(depth),
      () => `edge ${attributes()}`,
      () => "rankdir=LR",
      () => "Node [shape=box]",
    )();
  }
  return `${pick("", "strict ")}${directed ? "digraph" : "graph"} ${pick("", "G", '"my map"')} { S; ${block(0).slice(1)}`;
}

export function checkGraphviz(count: number): void {
  const texts = Array.from({ length: count }, (_, seed) => randomDot(seed + 1));
  const expected = byGraphviz(texts);
  deepStrictEqual(expected.length, count);
  for (const [i, text] of texts.entries())
    deepStrictEqual({ text, graph: byTilepath(text) }, { text, graph: expected[i] });
}
