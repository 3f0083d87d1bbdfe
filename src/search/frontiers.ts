import { type Comparison, TIE_BREAKS } from "./conventions.ts";
import type { Node } from "./rows.ts";
import type { Run } from "./run.ts";

/** Nodes waiting to be expanded. It begins with the run's roots, and tells the run of each node that is taken. */
export abstract class Frontier {
  protected readonly nodes: Node[];

  constructor(protected readonly run: Run<unknown>) {
    this.nodes = [...run.roots];
  }

  isEmpty(): boolean {
    return !this.run.canGoOn;
  }

  abstract add(node: Node): void;
  abstract take(): Node;
}

/** First in, first out. */
export class Queue extends Frontier {
  private head = 0;

  add(node: Node): void {
    this.nodes.push(node);
  }

  take(): Node {
    return this.run.take(this.nodes[this.head++]);
  }
}

/** Last in, first out. Unless the run's ties are too, a node's children leave in successor order, as in a recursion. */
export class Stack extends Frontier {
  private readonly children: Node[] = [];

  add(node: Node): void {
    (this.run.ties === "lifo" ? this.nodes : this.children).push(node);
  }

  take(): Node {
    const { nodes, children } = this;
    while (children.length > 0) nodes.push(children.pop() as Node);
    return this.run.take(nodes.pop() as Node);
  }
}

/** A binary heap, lowest priority first. A replaced node stays in it, and is thrown away when it surfaces. */
export class PriorityQueue extends Frontier {
  private readonly breakTie: Comparison;

  constructor(run: Run<unknown>) {
    super(run);
    const { rows } = run;
    this.breakTie = TIE_BREAKS[run.ties](run.nodes, (node) => rows.otherKeys[node] ?? rows.keys[node]);
    for (const root of this.nodes.splice(0)) this.add(root);
  }

  add(node: Node): void {
    this.raise(node, this.nodes.length);
  }

  take(): Node {
    let top = this.pop();
    while (this.run.nodes.went[top] > 0) top = this.pop();
    return this.run.take(top);
  }

  /** Puts a node in the hole, or as far above it as it belongs. */
  private raise(node: Node, from: number): void {
    const { nodes, breakTie } = this;
    const { priority } = this.run.nodes;
    let hole = from;
    while (hole > 0) {
      const above = nodes[(hole - 1) >> 1];
      if ((priority[node] - priority[above] || breakTie(node, above)) > 0) break;
      nodes[hole] = above;
      hole = (hole - 1) >> 1;
    }
    nodes[hole] = node;
  }

  /** The last node nearly always belongs at the bottom, so sinking the hole all the way halves the comparisons. */
  private pop(): Node {
    const { nodes, breakTie } = this;
    const { priority } = this.run.nodes;
    const top = nodes[0];
    const last = nodes.pop() as Node;
    const { length } = nodes;
    let hole = 0;
    for (let child = 1; child < length; child = 2 * hole + 1) {
      if (child + 1 < length) {
        const left = nodes[child];
        const right = nodes[child + 1];
        child += +((priority[right] - priority[left] || breakTie(right, left)) < 0);
      }
      nodes[hole] = nodes[child];
      hole = child;
    }
    if (length > 0) this.raise(last, hole);
    return top;
  }
}
