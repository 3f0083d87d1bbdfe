import { hierarchy, tree } from "d3-hierarchy";
import type { JSX } from "preact";
import { branch, circle, polyline } from "../../figures/drawing/marks.ts";
import {
  aStar,
  breadthFirst,
  gridProblem,
  type PackedBoard,
  puzzleProblem,
  readBoard,
  readGrid,
  type SearchNode,
} from "../../index.ts";
import { at, Line, round, Spots, Star, upTo } from "./shapes.tsx";

/** The first layers of a breadth-first search of the 8-puzzle. */
export function Layers(): JSX.Element {
  const [layers, centre, gap] = [4, at(100, 60), 13.5];
  const children = new Map<SearchNode<PackedBoard>, SearchNode<PackedBoard>[]>();
  for (const step of breadthFirst(puzzleProblem(readBoard("2 1 3/4 0 5/6 7 8")))) {
    if (step.node.depth === layers) break;
    children.set(
      step.node,
      step.children.filter(({ fate }) => fate === "new"),
    );
  }
  const [start] = children.keys();
  const root = tree<SearchNode<PackedBoard>>().separation(() => 1)(hierarchy(start, (node) => children.get(node)));
  const place = ({ x, depth }: typeof root) => round(centre, depth * gap, x);
  const nodes = root.descendants();
  const edges = root.links().map(({ source, target }) => polyline([source, target].map(place)));
  return (
    <>
      <Line d={upTo(layers).reduce((d, i) => d + circle(centre, (i + 1) * gap), "")} colour="unseen" width={0.7} />
      <Line d={edges.join("")} />
      <Spots on={nodes.filter(({ depth }) => depth < layers).map(place)} colour="explored" r={3.6} />
      <Spots on={nodes.filter(({ depth }) => depth === layers).map(place)} colour="frontier" r={4.2} />
      <Spots on={[centre]} colour="ink" r={4.5} />
    </>
  );
}

/** The two halves of the 2×2 puzzle: the start's ring, and the goal's. */
export function TwoHalves(): JSX.Element {
  const ring = (x: number) => upTo(12).map((i) => round(at(x, 60), 36, i / 12));
  const [near, far] = [ring(47), ring(153)];
  return (
    <>
      <Line d={`${polyline(near)}Z`} width={2} />
      <Spots on={near} colour="explored" />
      <Spots on={[near[9]]} colour="ink" r={6} />
      <Line d="M100 14v92" colour="fault" width={2} dashed />
      <Line d={`${polyline(far)}Z`} colour="unseen" width={2} />
      <Spots on={far} colour="unseen" />
      <Star on={far[2]} r={12} />
    </>
  );
}

/** A search that has gone to the bottom of a binary tree. Nodes are numbered as in a heap. */
export function Plunge(): JSX.Element {
  function place(node: number) {
    const depth = Math.floor(Math.log2(node));
    return at(4 + (192 * (node - 2 ** depth + 0.5)) / 2 ** depth, 14 + depth * 30);
  }
  const edges = (nodes: number[]): string => nodes.map((node) => branch(place(node >> 1), place(node))).join("");
  const [all, explored, waiting, path] = [upTo(14).map((i) => i + 2), [4, 8, 9], [3, 11], [2, 5, 10]];
  return (
    <>
      <Line d={edges(all)} colour="unseen" width={1.2} />
      <Line d={edges([...explored, ...waiting])} width={2} />
      <Line d={edges(path)} colour="path" width={3.4} />
      <Spots on={all.map(place)} colour="unseen" r={4} />
      <Spots on={explored.map(place)} colour="explored" />
      <Spots on={waiting.map(place)} colour="frontier" r={5.5} />
      <Spots on={path.map(place)} colour="path" r={5.5} />
      <Spots on={[place(1)]} colour="ink" r={6} />
    </>
  );
}

/** A tree that doubles at each level. */
export function Growth(): JSX.Element {
  const levels = 6;
  const place = (depth: number, i: number) => round(at(100, 108), depth * 15.5, ((i + 0.5) / 2 ** depth - 0.5) * 0.48);
  const level = (depth: number) => upTo(2 ** depth).map((i) => place(depth, i));
  const edges = upTo(levels).flatMap((depth) => level(depth + 1).map((to, i) => polyline([place(depth, i >> 1), to])));
  return (
    <>
      <Line d={edges.join("")} width={1} />
      {upTo(levels + 1).map((depth) => (
        <Spots
          key={depth}
          on={level(depth)}
          colour={depth === 0 ? "ink" : depth === levels ? "frontier" : "explored"}
          r={5 - depth * 0.52}
        />
      ))}
    </>
  );
}

const MAP = `
................
................
.......###......
.........#......
..S......#...G..
.........#......
.........#......
......####......
................`;

/** A* on a map with a wall in its way. */
export function RoundAWall(): JSX.Element {
  const [grid, cell] = [readGrid(MAP), 12];
  const steps = [...aStar(gridProblem(grid))];
  const colours = [...grid.cells].map((symbol): string => (symbol === "#" ? "ink" : "line"));
  for (const { children } of steps) for (const { state } of children) colours[state] = "frontier";
  for (const { node } of steps) colours[node.state] = "explored";
  const place = (i: number) => at(10 + (i % grid.width) * cell, 12 + Math.floor(i / grid.width) * cell);
  const path = [];
  for (let node: SearchNode<number> | null = steps[steps.length - 1].node; node; node = node.parent)
    path.push(node.state);
  const squares = (colour: string): string =>
    colours
      .flatMap((each, i) => (each === colour ? `M${place(i).x - 5.4} ${place(i).y - 5.4}h10.8v10.8h-10.8z` : []))
      .join("");
  return (
    <>
      {[...new Set(colours)].map((colour) => (
        <path key={colour} d={squares(colour)} fill={`var(--${colour})`} />
      ))}
      <Line d={path.map(place)} colour="path" width={3.4} />
      <Spots on={[place(grid.start)]} colour="ink" />
      <Star on={place(grid.goal)} />
    </>
  );
}

/** Three fills that set out together, each with the ground that it has reached first. */
export function Fires(): JSX.Element {
  const [grid, cell] = [readGrid("16x9-a144", { from: "3,2 12,3 7,7", to: "none" }), 12];
  const place = (i: number) => at(10 + (i % grid.width) * cell, 12 + Math.floor(i / grid.width) * cell);
  const startOf = (node: SearchNode<number>): number => (node.parent ? startOf(node.parent) : node.id);
  const nodes = [...breadthFirst(gridProblem(grid))].map(({ node }) => node);
  const squares = (has: (node: SearchNode<number>) => boolean): string =>
    nodes
      .filter(has)
      .map(({ state }) => `M${place(state).x - 5.4} ${place(state).y - 5.4}h10.8v10.8h-10.8z`)
      .join("");
  return (
    <>
      <path d={squares(({ depth }) => depth > 3)} fill="var(--line)" />
      {upTo(3).map((start) => (
        <path
          key={start}
          data-origin={start}
          d={squares((node) => node.depth <= 3 && startOf(node) === start)}
          fill="var(--hue)"
        />
      ))}
      <Spots on={nodes.slice(0, 3).map(({ state }) => place(state))} colour="ink" />
    </>
  );
}
