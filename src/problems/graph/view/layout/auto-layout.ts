import { Graph, layout } from "@dagrejs/dagre";
import { median } from "d3-array";
import { forceCollide, forceLink, forceSimulation, forceX, forceY } from "d3-force";
import type { Point } from "../../../../figures/drawing/geometry.ts";
import type { Vertex, WeightedGraph } from "../../rules/graph.ts";
import { crosses, distanceToSegment } from "../sheet/lines.ts";

type Position = NonNullable<Vertex["position"]>;

type Pair = readonly [from: number, to: number];

/** The length that an edge should have. */
const STEP = 100;
/** With more edges than this, layers are slow to find and no easier to read, unless they make a tree. */
const MOST_IN_LAYERS = { graph: 20, tree: 70 };
const MOST_TO_TRY_AGAIN = 24;

/** Each two nodes that are joined, once. Two-way edges run away from the start. */
function pairsOf({ edges }: WeightedGraph, order: readonly number[]): Pair[] {
  const pairs = new Map<string, Pair>();
  for (const { from, to, directed } of edges) {
    const pair: Pair = directed || order[from] < order[to] ? [from, to] : [to, from];
    if (from !== to && !pairs.has(`${pair[1]} ${pair[0]}`)) pairs.set(pair.join(" "), pair);
  }
  return [...pairs.values()];
}

/** How many edges each node is from the start, whichever way they run. Other pieces of the graph follow on. */
function hopsOf({ nodes, edges, start }: WeightedGraph): number[] {
  const beside = nodes.map((): number[] => []);
  for (const { from, to } of edges) {
    beside[from].push(to);
    beside[to].push(from);
  }
  const hops = new Map<number, number>();
  for (const root of [start, ...nodes.keys()]) {
    if (hops.has(root)) continue;
    const piece = new Map([[root, hops.size && Math.max(...hops.values()) + 1]]);
    for (const [node, count] of piece)
      for (const next of beside[node]) if (!piece.has(next)) piece.set(next, count + 1);
    for (const [node, count] of piece) hops.set(node, count);
  }
  return nodes.map((_, node) => hops.get(node) as number);
}

/** A tree hangs from its root, as in a textbook. Anything else runs from left to right. */
function inLayers(count: number, pairs: readonly Pair[]): Point[] {
  const branches = new Set(pairs.map(([from]) => from)).size < pairs.length - 1;
  const hangs = branches && pairs.length === count - 1 && new Set(pairs.map(([, to]) => to)).size === pairs.length;
  const graph = new Graph().setGraph({ rankdir: hangs ? "TB" : "LR", nodesep: 60, edgesep: 60, ranksep: 70 });
  for (let node = 0; node < count; node++) graph.setNode(`n${node}`, { width: 30, height: 30 });
  for (const [from, to] of pairs) graph.setEdge(`n${from}`, `n${to}`, {});
  layout(graph);
  const points = Array.from({ length: count }, (_, node) => graph.node(`n${node}`) as Point);
  // The successor that was named first goes on top, or on the left.
  const across = hangs ? "x" : "y";
  const fork = pairs.find(([from], i) => pairs.some(([other], j) => j > i && other === from));
  const ends = pairs.filter(([from]) => from === fork?.[0]).map(([, to]) => points[to][across]);
  const sign = ends[0] > ends[ends.length - 1] ? -1 : 1;
  return points.map(({ x, y }) => (hangs ? { x: sign * x, y: -y } : { x, y: -sign * y }));
}

type Body = { x: number; y: number; vx: number; vy: number };

/** Every pair pushes apart. For as many nodes as are drawn, that is quicker than d3's quadtree. */
function repel(bodies: readonly Body[]): (alpha: number) => void {
  const [xs, ys] = [new Float64Array(bodies.length), new Float64Array(bodies.length)];
  return (alpha) => {
    bodies.forEach(({ x, y }, i) => {
      xs[i] = x;
      ys[i] = y;
    });
    bodies.forEach((body, i) => {
      let across = 0;
      let down = 0;
      for (let j = 0; j < xs.length; j++) {
        // Bodies that start in one line must be able to leave it.
        const dx = xs[i] - xs[j] || 1e-6 * (i - j);
        const dy = ys[i] - ys[j] || 1e-6 * (i - j);
        const push = (5 * STEP * alpha) / Math.max(1, dx * dx + dy * dy);
        across += dx * push;
        down += dy * push;
      }
      body.vx += across;
      body.vy += down;
    });
  };
}

/** Edges pull and nodes push, from these starting points. d3 draws its random numbers from a fixed seed. */
function bySprings(first: readonly Partial<Point & { fx: number; fy: number }>[], pairs: readonly Pair[]): Point[] {
  const bodies = first.map(({ x = Number.NaN, y = Number.NaN, fx, fy }) => ({ x, y, vx: 0, vy: 0, fx, fy }));
  const ticks = bodies.length > MOST_TO_TRY_AGAIN ? 90 : 120;
  const links = pairs.map(([source, target]) => ({ source, target }));
  const simulation = forceSimulation(bodies)
    .stop()
    .alphaDecay(1 - 0.01 ** (1 / ticks))
    .force("edges", forceLink(links).distance(0.7 * STEP))
    .force("apart", repel(bodies))
    .force("x", forceX().strength(0.02))
    .force("y", forceY().strength(0.05));
  simulation.tick(ticks - 15);
  simulation.force("room", forceCollide(0.36 * STEP)).tick(15);
  return bodies;
}

/** Turned so that its longest way is level, with the start on the left. */
function levelled(points: readonly Point[], start: number): Point[] {
  const mean = (of: (point: Point) => number): number => points.reduce((sum, p) => sum + of(p), 0) / points.length;
  const [cx, cy] = [mean(({ x }) => x), mean(({ y }) => y)];
  const spread = mean(({ x, y }) => (x - cx) ** 2 - (y - cy) ** 2);
  const angle = Math.atan2(2 * mean(({ x, y }) => (x - cx) * (y - cy)), spread) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const turned = points.map(({ x, y }) => ({ x: (x - cx) * cos + (y - cy) * sin, y: (y - cy) * cos - (x - cx) * sin }));
  return turned[start].x > 0 ? turned.map(({ x, y }) => ({ x: -x, y })) : turned;
}

/** Crossings, edges that run over nodes, and more length than a figure has room for. */
function untidiness(points: readonly Point[], pairs: readonly Pair[]): number {
  const extent = (axis: "x" | "y"): number =>
    (Math.max(...points.map((p) => p[axis])) - Math.min(...points.map((p) => p[axis]))) / STEP;
  let faults = Math.max(0, extent("x") - 5, 2 * extent("y") - 7);
  pairs.forEach(([a, b], i) => {
    for (const [c, d] of pairs.slice(0, i)) if (crosses(points[a], points[b], points[c], points[d])) faults++;
    points.forEach((point, node) => {
      if (node !== a && node !== b && distanceToSegment(point, points[a], points[b]) < STEP / 5) faults += 0.8;
    });
  });
  return faults;
}

/** Finds room for the nodes without a position among those that have one. */
function amongGiven({ nodes }: WeightedGraph, pairs: readonly Pair[]): Position[] {
  const given = nodes.flatMap(({ position }) => (position ? [position] : []));
  const gaps = given.map(([x, y]) => Math.min(...given.map(([u, v]) => Math.hypot(u - x, v - y) || Infinity)));
  const unit = (median(gaps.filter(Number.isFinite)) ?? STEP) / STEP;
  const [cx, cy] = [0, 1].map((axis) => median(given, (position) => position[axis]) as number);
  const first = nodes.map(({ position: at }) => (at ? { fx: (at[0] - cx) / unit, fy: (at[1] - cy) / unit } : {}));
  const places = Math.max(0, -Math.floor(Math.log10(unit)));
  const short = (value: number): number => Number(value.toFixed(Math.min(places, 100)));
  return bySprings(first, pairs).map(
    ({ x, y }, node) => nodes[node].position ?? [short(x * unit + cx), short(y * unit + cy)],
  );
}

/** The tidiest of a few layouts. The same shape of graph always gives the same one. */
export function autoLayout(graph: WeightedGraph): Position[] {
  const { nodes, start } = graph;
  const hops = hopsOf(graph);
  const order = hops.map((count, node) => count * nodes.length + node);
  const pairs = pairsOf(graph, order);
  if (nodes.some(({ position }) => position)) return amongGiven(graph, pairs);

  // Springs that start in columns, by distance from the start, have few tangles to undo.
  const filled: number[] = [];
  const columns = hops.map((count) => {
    filled[count] = (filled[count] ?? 0) + 1;
    return { x: count * STEP, row: filled[count] };
  });
  const inColumns = columns.map(({ x, row }, node) => ({ x, y: (row - (filled[hops[node]] + 1) / 2) * STEP }));
  const mostInLayers = MOST_IN_LAYERS[pairs.length < nodes.length ? "tree" : "graph"];
  const layers = pairs.length <= mostInLayers ? [inLayers(nodes.length, pairs)] : [];
  let [best] = layers;
  // Layers show which way a search goes, so they are kept unless springs are clearly tidier.
  let least = best ? untidiness(best, pairs) - 0.9 : Infinity;
  for (const first of nodes.length > MOST_TO_TRY_AGAIN ? [inColumns] : [inColumns, ...layers, nodes.map(() => ({}))]) {
    if (least < 0.1) break;
    const points = levelled(bySprings(first, pairs), start);
    const faults = best || nodes.length <= MOST_TO_TRY_AGAIN ? untidiness(points, pairs) : 0;
    if (faults < least) [best, least] = [points, faults];
  }
  const [left, bottom] = [Math.min(...best.map(({ x }) => x)), Math.min(...best.map(({ y }) => y))];
  return best.map(({ x, y }) => [Math.round(x - left), Math.round(y - bottom)]);
}
