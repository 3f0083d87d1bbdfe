import { useEffect, useState } from "preact/hooks";
import type { WeightedGraph } from "../../rules/graph.ts";
import { oncePerGraph } from "../../rules/network.ts";
import { memory, wiringOf } from "../remember.ts";

export type Position = readonly [x: number, y: number];

/** A larger graph is shown only as a tree and charts. */
export const MOST_NODES_DRAWN = 300;
const MOST_EDGES_DRAWN = 3000;

export const canDraw = ({ nodes, edges }: Record<"nodes" | "edges", readonly unknown[]>): boolean =>
  nodes.length <= MOST_NODES_DRAWN && edges.length <= MOST_EDGES_DRAWN;

// A page loads the layout libraries only for a graph that lacks positions. The build always has them.
let library = import.meta.env.SSR ? await import("./auto-layout.ts") : undefined;
const recall = memory<readonly Position[]>();
const laidOut = oncePerGraph((graph) =>
  recall([graph.nodes.map(({ position }) => position), wiringOf(graph)], () => library?.autoLayout(graph) ?? []),
);

/** Where each node goes, or null until `loadLayout` is done. Names, costs and estimates make no difference. */
export function positionsOf(graph: WeightedGraph): readonly Position[] | null {
  const given = graph.nodes.map(({ position }) => position);
  if (given.every((position) => position !== undefined)) return given;
  return library ? laidOut(graph) : null;
}

/** An automatic layout that is wide, turned to run downwards. Positions that were given stay as they are. */
export function upright({ nodes }: WeightedGraph, positions: readonly Position[]): readonly Position[] {
  const extent = (axis: number): number => Math.max(...positions.map((position) => position[axis]));
  if (nodes.some(({ position }) => position) || extent(1) >= extent(0)) return positions;
  return positions.map(([x, y]) => [-y, -x]);
}

export async function loadLayout(graph: WeightedGraph): Promise<void> {
  if (canDraw(graph) && graph.nodes.some(({ position }) => !position)) library ??= await import("./auto-layout.ts");
}

/** The same graph with every node fixed where it is drawn. */
export function pinned<Graph extends WeightedGraph>(graph: Graph): Graph {
  const positions = canDraw(graph) && positionsOf(graph);
  return positions ? { ...graph, nodes: graph.nodes.map((node, i) => ({ ...node, position: positions[i] })) } : graph;
}

export function usePositions(graph: WeightedGraph): readonly Position[] | null {
  const [, loaded] = useState<unknown>();
  const positions = positionsOf(graph);
  useEffect(() => {
    if (!positions) loadLayout(graph).then(() => loaded(library));
  }, [graph]);
  return positions;
}
