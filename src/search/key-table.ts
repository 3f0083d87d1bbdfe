import type { Key } from "./problem.ts";
import { NO_NODE, type Node } from "./rows.ts";

/** Clearing this many places of an array takes about as long as one node's look-ups in a Map. */
const PLACES_A_NODE = 1024;
const EMPTY = new Int32Array(0);

const isWhole = (key: Key): key is number => typeof key === "number" && key >>> 0 === key;

/** A node for each key. Small whole numbers index an array, which is several times as fast as a Map. */
export class KeyTable {
  /** One more than each key's node, so that 0 is none. It is only as long as the search so far can pay for. */
  private listed = EMPTY;
  private readonly others = new Map<Key, Node>();

  /** `limit` is one more than the greatest key, if that is known. */
  constructor(private readonly limit = Infinity) {}

  get(key: Key): Node {
    return isWhole(key) && key < this.listed.length ? this.listed[key] - 1 : (this.others.get(key) ?? NO_NODE);
  }

  set(key: Key, node: Node): void {
    if (isWhole(key) && (key < this.listed.length || this.widen(key, node + 16))) this.listed[key] = node + 1;
    else this.others.set(key, node);
  }

  /** Lengthens the array to take in this key, if a search of so many nodes is worth it. */
  private widen(key: number, nodes: number): boolean {
    const length =
      key < this.limit && this.limit <= nodes * PLACES_A_NODE ? this.limit : key < 4 * nodes ? 8 * nodes : 0;
    if (length === 0) return false;
    const listed = new Int32Array(Math.ceil(length));
    listed.set(this.listed);
    for (const [other, node] of this.others) {
      if (!isWhole(other) || other >= length) continue;
      listed[other] = node + 1;
      this.others.delete(other);
    }
    this.listed = listed;
    return true;
  }
}
