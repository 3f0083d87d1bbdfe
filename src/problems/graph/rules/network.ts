import type { Successor } from "../../../search/problem.ts";
import type { WeightedGraph } from "./graph.ts";

/** An edge in one direction, as a search follows it. */
export interface Arc extends Successor<string> {
  /** Its place among the graph's edges, and that of the node that it leads to among the nodes. */
  readonly edge: number;
  readonly node: number;
}

/** A graph arranged for searching. Lists are indexed as the graph's nodes are. */
export interface Network {
  readonly indexOf: ReadonlyMap<string, number>;
  /** A node's key is its place in alphabetical order, so that a tie broken by key is broken by name. */
  readonly keys: readonly number[];
  readonly byKey: readonly number[];
  /** A new list each time, in the order listed. An action is the name of the node that its edge leads to. */
  outgoing(node: number): Arc[];
  incoming(node: number): Arc[];
  /** The most decimal places in any number, unless there are too many for sums to be exact. */
  readonly decimals: number | undefined;
}

const MOST_DECIMALS = 9;
/** Below this, a double tells whole numbers apart with room to spare. */
const EXACT_BELOW = 2 ** 50;

/** Sorts as a dictionary does, with 2 before 10. It is spelt out because collators differ, and a link must replay. */
const sortingName = (name: string): string =>
  name
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/\d+/g, (digits) => digits.padStart(16, "0"));

const compare = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

function decimalsOf({ nodes, edges }: WeightedGraph): number | undefined {
  let [decimals, total] = [0, 0];
  function add(value: number): void {
    while (decimals <= MOST_DECIMALS && Math.round(value * 10 ** decimals) / 10 ** decimals !== value) decimals++;
    total += value;
  }
  for (const { cost } of edges) add(cost);
  for (const { estimate = 0 } of nodes) add(estimate);
  return decimals <= MOST_DECIMALS && total * 10 ** decimals < EXACT_BELOW ? decimals : undefined;
}

/** Keeps only each node's edge numbers, end to end. An object for every arc would be most of a large graph's memory. */
function arcsOf({ edges }: WeightedGraph, names: readonly string[], backward: boolean): (node: number) => Arc[] {
  function eachEnd(visit: (node: number, edge: number) => void): void {
    for (let edge = edges.length - 1; edge >= 0; edge--) {
      const { from, to, directed } = edges[edge];
      visit(backward ? to : from, edge);
      if (!directed && from !== to) visit(backward ? from : to, edge);
    }
  }
  const first = new Int32Array(names.length + 1);
  eachEnd((node) => first[node]++);
  for (let node = 1; node <= names.length; node++) first[node] += first[node - 1];
  const touching = new Int32Array(first[names.length]);
  eachEnd((node, edge) => {
    touching[--first[node]] = edge;
  });
  return (here) => {
    const arcs: Arc[] = [];
    for (let i = first[here]; i < first[here + 1]; i++) {
      const edge = touching[i];
      const { from, to, cost } = edges[edge];
      const node = from === here ? to : from;
      arcs.push({ state: names[node], action: names[backward ? here : node], cost, edge, node });
    }
    return arcs;
  };
}

/** A name is listed once for each edge to it. Edges that were added since come last. */
function inListedOrder(arcs: readonly Arc[], order: readonly string[]): Arc[] {
  const places = new Map<string, number[]>();
  for (let i = order.length - 1; i >= 0; i--) if (!places.get(order[i])?.push(i)) places.set(order[i], [i]);
  const ranked = arcs.map((arc) => ({ arc, place: places.get(arc.state)?.pop() ?? order.length }));
  return ranked.sort((a, b) => a.place - b.place).map(({ arc }) => arc);
}

function arrange(graph: WeightedGraph): Network {
  const names = graph.nodes.map(({ name }) => name);
  const sorting = names.map(sortingName);
  const byKey = names
    .map((_, node) => node)
    .sort((a, b) => compare(sorting[a], sorting[b]) || compare(names[a], names[b]));
  const keys = names.map(() => 0);
  byKey.forEach((node, key) => {
    keys[node] = key;
  });
  const indexOf = new Map<string, number>();
  for (let node = 0; node < names.length; node++) indexOf.set(names[node], node);
  const forwards = arcsOf(graph, names, false);
  let backwards: typeof forwards | undefined;
  return {
    indexOf,
    keys,
    byKey,
    outgoing(node) {
      const { order } = graph.nodes[node];
      return order ? inListedOrder(forwards(node), order) : forwards(node);
    },
    incoming(node) {
      // Most searches never look back.
      backwards ??= arcsOf(graph, names, true);
      return backwards(node);
    },
    decimals: decimalsOf(graph),
  };
}

/** Works something out once for each graph, which never changes. */
export function oncePerGraph<Result>(work: (graph: WeightedGraph) => Result): (graph: WeightedGraph) => Result {
  const known = new WeakMap<WeightedGraph, Result>();
  return (graph) => {
    if (!known.has(graph)) known.set(graph, work(graph));
    return known.get(graph) as Result;
  };
}

export const networkOf = oncePerGraph(arrange);
