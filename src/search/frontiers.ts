import { type Comparison, TIE_BREAKS } from "./conventions.ts";
import { NO_NODE, type Node } from "./rows.ts";
import type { Run } from "./run.ts";

/** Nodes waiting to be expanded. It begins with the run's roots, and tells the run of each node that is taken. */
export abstract class Frontier {
  constructor(protected readonly run: Run<unknown>) {}

  isEmpty(): boolean {
    return !this.run.canGoOn;
  }

  /** The node takes the place of its rival, if that is waiting. Only a search by cost admits a child that has one. */
  abstract add(node: Node, rival?: Node): void;
  abstract take(): Node;
}

/** First in, first out. Rows are written in order of arrival, so they are the queue. */
export class Queue extends Frontier {
  private head = 0;

  add(_node: Node): void {}

  take(): Node {
    return this.run.take(this.head++);
  }
}

/** Last in, first out. Unless the run's ties are too, a node's children leave in successor order, as in a recursion. */
export class Stack extends Frontier {
  private readonly nodes: Node[] = [];
  private readonly children: Node[] = [];

  constructor(run: Run<unknown>) {
    super(run);
    for (const root of run.roots) this.add(root);
  }

  add(node: Node): void {
    (this.run.ties === "lifo" ? this.nodes : this.children).push(node);
  }

  take(): Node {
    const { nodes, children } = this;
    while (children.length > 0) nodes.push(children.pop() as Node);
    return this.run.take(nodes.pop() as Node);
  }
}

function longer(array: Int32Array): Int32Array<ArrayBuffer> {
  const copy = new Int32Array(8 * array.length);
  copy.set(array);
  return copy;
}

const tieBreakOf = ({ rows, ties, nodes }: Run<unknown>): Comparison =>
  TIE_BREAKS[ties](nodes, (node) => rows.otherKeys[node] ?? rows.keys[node]);

/** The order in which a run's nodes leave a frontier that goes by priority. */
export function orderOf(run: Run<unknown>): Comparison {
  const [{ nodes }, breakTie] = [run, tieBreakOf(run)];
  return (a, b) => nodes.priority[a] - nodes.priority[b] || breakTie(a, b);
}

/** A binary heap, lowest priority first. */
export class PriorityQueue extends Frontier {
  private readonly breakTie: Comparison;
  private nodes = new Int32Array(16);
  private size = 0;
  /** By node: where it is in the heap, while it is. */
  private places = new Int32Array(16);

  constructor(run: Run<unknown>, roots = run.roots) {
    super(run);
    this.breakTie = tieBreakOf(run);
    for (const root of roots) this.add(root);
  }

  /** The node that would be taken next. */
  get top(): Node {
    return this.nodes[0];
  }

  add(node: Node, rival: Node = NO_NODE): void {
    while (node >= this.places.length) this.places = longer(this.places);
    if (this.size === this.nodes.length) this.nodes = longer(this.nodes);
    const { nodes, places } = this;
    const replaces = rival !== NO_NODE && places[rival] < this.size && nodes[places[rival]] === rival;
    this.raise(node, replaces ? this.sink(places[rival]) : this.size++);
  }

  take(): Node {
    const { nodes } = this;
    const top = nodes[0];
    const last = nodes[--this.size];
    if (this.size > 0) this.raise(last, this.sink(0));
    return this.run.take(top);
  }

  /** Puts a node in the hole, or as far above it as it belongs. */
  private raise(node: Node, from: number): void {
    const { nodes, places, breakTie } = this;
    const { priority } = this.run.nodes;
    let hole = from;
    while (hole > 0) {
      const above = nodes[(hole - 1) >> 1];
      if ((priority[node] - priority[above] || breakTie(node, above)) > 0) break;
      nodes[hole] = above;
      places[above] = hole;
      hole = (hole - 1) >> 1;
    }
    nodes[hole] = node;
    places[node] = hole;
  }

  /** Moves a hole to the bottom. Most nodes belong near there, so sinking it all the way halves the comparisons. */
  private sink(from: number): number {
    const { nodes, places, size, breakTie } = this;
    const { priority } = this.run.nodes;
    let hole = from;
    for (let child = 2 * hole + 1; child < size; child = 2 * hole + 1) {
      if (child + 1 < size) {
        const left = nodes[child];
        const right = nodes[child + 1];
        child +=
          priority[right] === priority[left] ? +(breakTie(right, left) < 0) : +(priority[right] < priority[left]);
      }
      const below = nodes[child];
      nodes[hole] = below;
      places[below] = hole;
      hole = child;
    }
    return hole;
  }
}
