// Each edit gives a new graph, which can be written as text and read back.
import type { Edge, Vertex, WeightedGraph } from "../../rules/graph.ts";
import { startingAt, startsIn } from "../../rules/graph.ts";
import type { Position } from "../layout/positions.ts";

/** Keeps in each node's listed order only the successors that it still has. */
function withEdges(graph: WeightedGraph, edges: readonly Edge[]): WeightedGraph {
  const nodes = graph.nodes.map((vertex, node) => {
    if (!vertex.order) return vertex;
    const ends = edges.flatMap(({ from, to, directed }) =>
      from === node ? [to] : to === node && !directed ? [from] : [],
    );
    const left = ends.map((end) => graph.nodes[end].name);
    const order = vertex.order.filter((name) => left.includes(name) && left.splice(left.indexOf(name), 1));
    return { ...vertex, order: order.length > 0 ? order : undefined };
  });
  return { ...graph, nodes, edges };
}

export const changeNode = (graph: WeightedGraph, node: number, change: Partial<Vertex>): WeightedGraph => ({
  ...graph,
  nodes: graph.nodes.with(node, { ...graph.nodes[node], ...change }),
});

export function rename(graph: WeightedGraph, node: number, name: string): WeightedGraph {
  const swap = (each: string): string => (each === graph.nodes[node].name ? name : each);
  return {
    ...graph,
    nodes: graph.nodes.map((each) => ({ ...each, name: swap(each.name), order: each.order?.map(swap) })),
  };
}

/** The first free letter, and after Z, A2. */
function freeName({ nodes }: WeightedGraph): string {
  for (let i = 0; ; i++) {
    const name = String.fromCharCode(65 + (i % 26)) + (i < 26 ? "" : Math.floor(i / 26) + 1);
    if (!nodes.some((node) => node.name === name)) return name;
  }
}

export const addNode = (graph: WeightedGraph, position: Position): WeightedGraph => ({
  ...graph,
  nodes: [...graph.nodes, { name: freeName(graph), position }],
});

export const isOnlyGoal = ({ goals }: WeightedGraph, node: number): boolean => goals.length === 1 && goals[0] === node;

/** A search needs its start and a goal. */
export const canRemove = (graph: WeightedGraph, node: number): boolean =>
  String(startsIn(graph)) !== String(node) && !isOnlyGoal(graph, node);

export function removeNode(graph: WeightedGraph, node: number): WeightedGraph {
  const shifted = (other: number): number => (other > node ? other - 1 : other);
  const edges = graph.edges
    .filter(({ from, to }) => from !== node && to !== node)
    .map((edge) => ({ ...edge, from: shifted(edge.from), to: shifted(edge.to) }));
  const goals = graph.goals.filter((goal) => goal !== node).map(shifted);
  const starts = startingAt(
    startsIn(graph)
      .filter((start) => start !== node)
      .map(shifted),
  );
  return withEdges({ nodes: graph.nodes.toSpliced(node, 1), edges, ...starts, goals }, edges);
}

/** Makes a node one more start, or takes it from among several. */
export function toggleStart(graph: WeightedGraph, node: number): WeightedGraph {
  const starts = startsIn(graph);
  return {
    ...graph,
    ...startingAt(starts.includes(node) ? starts.filter((start) => start !== node) : [...starts, node]),
  };
}

export const toggleGoal = (graph: WeightedGraph, node: number): WeightedGraph => ({
  ...graph,
  goals: graph.goals.includes(node) ? graph.goals.filter((goal) => goal !== node) : [...graph.goals, node],
});

/** It has an arrow if the last edge has one. */
export const addEdge = (graph: WeightedGraph, from: number, to: number): WeightedGraph =>
  withEdges(graph, [...graph.edges, { from, to, cost: 1, directed: graph.edges.at(-1)?.directed ?? false }]);

export const changeEdge = (graph: WeightedGraph, edge: number, change: Partial<Edge>): WeightedGraph =>
  withEdges(graph, graph.edges.with(edge, { ...graph.edges[edge], ...change }));

export const removeEdge = (graph: WeightedGraph, edge: number): WeightedGraph =>
  withEdges(graph, graph.edges.toSpliced(edge, 1));

export const directAll = (graph: WeightedGraph, directed: boolean): WeightedGraph =>
  withEdges(
    graph,
    graph.edges.map((edge) => ({ ...edge, directed })),
  );
