import type { Log, Value } from "../log.ts";
import type { Graph } from "../report.ts";
import { isCompound, partsOf } from "../spelling.ts";
import { written } from "./fields.ts";
import { blocksOf, type Given } from "./input-grids.ts";
import type { Sample } from "./sample.ts";

type Edge = readonly [from: string, to: string, weight: number | null];
type Lists = readonly (readonly [node: Value, row: Value])[];

/** The nodes that it is known to have, and its edges. */
type Guess = readonly [nodes: readonly string[], edges: readonly Edge[]];

const MOST_NODES = 2000;

const weightOf = (value: Value | undefined): number | null =>
  /^-?\d+(\.\d+)?$/.test(String(value)) ? Number(value) : null;

/** Each node's neighbours: bare, beside a weight in either order, or as a row of a matrix. */
function fromLists(lists: Lists): Guess[] {
  const nodes = lists.map(([node]) => written(node));
  const read = (edge: (item: Value, index: number) => [Value, Value | undefined] | null): Guess => [
    nodes,
    lists.flatMap(([, row], i) =>
      (Array.isArray(row) ? row : isCompound(row) ? Object.entries(row) : []).flatMap((item, index): Edge[] => {
        const found = edge(item, index);
        return found ? [[nodes[i], written(found[0]), weightOf(found[1])]] : [];
      }),
    ),
  ];
  const isMatrix = lists.every(([, row]) => Array.isArray(row) && row.length === lists.length && !row.some(isCompound));
  const beside = (at: number): Guess =>
    read((item) => (partsOf(item).length === 2 ? [partsOf(item)[at], partsOf(item)[1 - at]] : null));
  const matrix = read((item, index) => (Number(item) > 0 && Number(item) < Infinity ? [index, item] : null));
  return [...(isMatrix ? [matrix] : []), read((item) => [item, undefined]), beside(0), beside(1)];
}

/** Edges that go from the first to the second, the other way, or both. */
function fromRows(rows: readonly (readonly Value[])[]): Guess[] {
  if (!rows.every(({ length }) => length === 2 || length === 3)) return [];
  const edges = rows.map(([from, to, weight]): Edge => [written(from), written(to), weightOf(weight)]);
  const back = edges.map(([from, to, weight]): Edge => [to, from, weight]);
  return [edges, back, [...edges, ...back]].map((each) => [[], each]);
}

function guessesIn({ texts, values }: Given): Guess[] {
  const passed = values.flatMap((value) =>
    Array.isArray(value) && value.every(Array.isArray) ? [...fromRows(value), ...fromLists([...value.entries()])] : [],
  );
  const typed = texts.flatMap(blocksOf).flatMap((lines) => {
    const rows = lines.map((line): string[] => line.match(/\w+(\.\d+)?/g) ?? []);
    const counts = rows[0]?.length !== rows[1]?.length || rows[0]?.includes(String(rows.length - 1));
    return fromRows(rows.slice(Number(counts)));
  });
  return [...passed, ...typed];
}

function graphsOf(guesses: readonly Guess[]): Graph[] {
  return guesses.flatMap(([known, edges]): Graph[] => {
    const nodes = [...new Set([...known, ...edges.flatMap((edge) => [edge[0], edge[1]])])];
    if (edges.length === 0 || nodes.length > MOST_NODES) return [];
    const index = new Map(nodes.map((node, i) => [node, i]));
    return [
      {
        kind: "graph",
        nodes,
        edges: edges.map(([from, to, weight]) => ({
          from: Number(index.get(from)),
          to: Number(index.get(to)),
          weight,
        })),
      },
    ];
  });
}

/** The graphs that could be in the tables that a search reads and does not write. */
export function graphsRead({ snapshots }: Log, { usages }: Sample): Graph[] {
  const tablesOf = (writes: boolean): number[] =>
    usages.flatMap((usage) => (usage.writes === writes ? [...usage.tables] : []));
  const [read, filled] = [new Set(tablesOf(false)), new Set(tablesOf(true))];
  const shots = snapshots.filter(
    ([, table, rows]) => read.has(table) && !filled.has(table) && rows.length <= MOST_NODES,
  );
  return graphsOf(shots.toReversed().flatMap(([, , rows]) => fromLists(rows)));
}

/** A table for nodes 1 to n has a spare row 0. It is no node, if the input counts one fewer than there are rows. */
function withoutSpare(graph: Graph, { texts, values }: Given): Graph {
  const { nodes, edges } = graph;
  const counts = [...values, ...texts.map((text) => Number.parseInt(text, 10))];
  const isSpare = nodes[0] === "0" && counts.includes(nodes.length - 1) && !counts.includes(nodes.length);
  if (!isSpare || edges.some(({ from, to }) => from === 0 || to === 0)) return graph;
  const moved = edges.map((edge) => ({ ...edge, from: edge.from - 1, to: edge.to - 1 }));
  return { ...graph, nodes: nodes.slice(1), edges: moved };
}

/** Gives the first graph that has all these moves: the program's own, or else the input's. */
export function graphFinder(
  log: Log,
  sample: Sample,
  given: Given,
): (moves: readonly (readonly [string, string])[]) => Graph | null {
  const graphs = [...graphsRead(log, sample).map((graph) => withoutSpare(graph, given)), ...graphsOf(guessesIn(given))];
  const edgeSets = graphs.map(
    ({ nodes, edges }) => new Set(edges.map(({ from, to }) => `${nodes[from]}\n${nodes[to]}`)),
  );
  return (moves) => graphs.find((_, i) => moves.every((move) => edgeSets[i].has(move.join("\n")))) ?? null;
}
