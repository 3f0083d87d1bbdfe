import { KeyTable } from "./key-table.ts";
import type { Key } from "./problem.ts";
import { NO_NODE, type Node, type Rows } from "./rows.ts";

/** Finds a state on a node's own path without walking all of it, which would make a deep search quadratic. */
export interface Ancestors {
  /** The nearest node with this key from `node` up, or NO_NODE. */
  find(key: Key, node: Node): Node;
}

/** For a search that backtracks: a table of the one path that it is on, which changes little from node to node. */
export class CurrentPath implements Ancestors {
  private readonly nodes = new Map<Key, Node>();
  /** By depth. `hidden` is the node further up that has the same key. */
  private readonly path: { readonly id: number; readonly key: Key; readonly hidden: Node }[] = [];
  private last = -1;
  /** Since the table was cleared of keys that have left the path. */
  private moves = 0;

  constructor(private readonly rows: Rows<unknown>) {}

  find(key: Key, node: Node): Node {
    if (this.last !== this.rows.idOf(node)) this.moveTo(node);
    return this.nodes.get(key) ?? NO_NODE;
  }

  private moveTo(last: Node): void {
    const { rows, path, nodes } = this;
    const { parent, depth } = rows.nodes.columns;
    this.last = rows.idOf(last);
    const branch: Node[] = [];
    for (let node = last; node !== NO_NODE && path[depth[node]]?.id !== rows.idOf(node); node = parent[node]) {
      branch.push(node);
    }
    while (path.length > depth[last] + 1 - branch.length) {
      const { key, hidden } = path.pop() as (typeof path)[number];
      nodes.set(key, hidden);
    }
    // Keys go in batches, since a Map is slow to find one that it has often lost and gained.
    if (++this.moves > path.length + 256) {
      for (const [key, node] of nodes) if (node === NO_NODE) nodes.delete(key);
      this.moves = 0;
    }
    for (const node of branch.reverse()) {
      const key = rows.keys[node];
      path.push({ id: rows.idOf(node), key, hidden: nodes.get(key) ?? NO_NODE });
      nodes.set(key, node);
    }
  }
}

/** A path no longer than this is quickest walked. */
const SHALLOW = 64;

/** For a search that hops between paths, on which no state comes twice: it asks which of a state's nodes is above. */
export class AllPaths implements Ancestors {
  private readonly latest = new KeyTable();
  /** By node: the one before it with the same key. */
  private readonly earlier: Node[] = [];
  /** By node: an ancestor, so spaced that any other is a logarithmic number of hops away (Myers, 1983). */
  private readonly skips: Node[] = [];

  constructor(private readonly rows: Rows<unknown>) {}

  find(key: Key, node: Node): Node {
    const { keys } = this.rows;
    const { parent, depth } = this.rows.nodes.columns;
    let above = node;
    if (depth[node] <= SHALLOW) {
      while (above !== NO_NODE && keys[above] !== key) above = parent[above];
      return above;
    }
    this.catchUp();
    // The path and the state's nodes are gone through together, so the shorter list sets the time.
    for (let copy = this.latest.get(key); copy !== NO_NODE && above !== NO_NODE; copy = this.earlier[copy]) {
      if (this.ancestorAt(depth[copy], node) === copy) return copy;
      for (let i = 0; i < SHALLOW && above !== NO_NODE; i++, above = parent[above]) {
        if (keys[above] === key) return above;
      }
    }
    return NO_NODE;
  }

  private ancestorAt(level: number, from: Node): Node {
    const { parent, depth } = this.rows.nodes.columns;
    let node = from;
    while (depth[node] > level) node = depth[this.skips[node]] >= level ? this.skips[node] : parent[node];
    return node;
  }

  private catchUp(): void {
    const { rows, skips } = this;
    const { parent, depth } = rows.nodes.columns;
    for (let node = skips.length; node < rows.nodes.length; node++) {
      const up = parent[node];
      if (up === NO_NODE) skips.push(node);
      else skips.push(depth[up] + depth[skips[skips[up]]] === 2 * depth[skips[up]] ? skips[skips[up]] : up);
      this.earlier.push(this.latest.get(rows.keys[node]));
      this.latest.set(rows.keys[node], node);
    }
  }
}
