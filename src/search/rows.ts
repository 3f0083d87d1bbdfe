import { Actions } from "./actions.ts";
import type { Key } from "./problem.ts";
import { EVENT_KINDS, FATES, type Round } from "./step.ts";
import { Table } from "./table.ts";

/** A node is the number of its row. */
export type Node = number;
export const NO_NODE: Node = -1;

export const [NEW, SEEN, CHEAPER, REOPENED] = FATES.keys();
export const [LIMITED, DISCARDED, BACKED_UP, TOUCHED] = EVENT_KINDS.keys();

// trace-data.ts says what each column holds.
const [BYTE, WHOLE, AMOUNT] = [Uint8Array, Int32Array, Float64Array];
const NODES = {
  parent: WHOLE,
  action: WHOLE,
  depth: WHOLE,
  backward: BYTE,
  came: WHOLE,
  went: WHOLE,
  g: AMOUNT,
  h: AMOUNT,
  priority: AMOUNT,
};
const STEPS = {
  taken: WHOLE,
  kind: BYTE,
  children: WHOLE,
  nodes: WHOLE,
  expanded: WHOLE,
  generated: WHOLE,
  frontier: WHOLE,
};
const CHILDREN = { fate: BYTE, action: WHOLE, rival: WHOLE };
const EVENTS = { step: WHOLE, kind: BYTE, node: WHOLE, other: WHOLE, value: AMOUNT };

/** So many actions may be named that no node has, before they are forgotten. */
const SPARE_ACTIONS = 1024;

/** All that a search has done. It is the search's own memory, and a trace is a view of it. */
export class Rows<State> {
  readonly nodes = new Table(NODES, 32);
  readonly steps = new Table(STEPS, 32);
  readonly children = new Table(CHILDREN, 512);
  /** Each child's g, from the first whose action does not cost what it did before. Until then there is no need. */
  childCosts: Table<{ g: Float64ArrayConstructor }> | null = null;
  events: Table<typeof EVENTS> | null = null;
  readonly rounds: Round[] = [];
  actions = new Actions();
  /** By node. While each state is its own key, the two lists are one. */
  readonly states: State[] = [];
  keys = this.states as unknown[] as Key[];
  /** By node, and only where they break ties. */
  readonly otherKeys: (Key | undefined)[] = [];
  /** By node, once rows have been used again. */
  private ids: number[] | null = null;
  private forgotten = 0;

  /** A node's place in the order of arrival, which is its row unless earlier ones have been forgotten. */
  idOf(node: Node): number {
    return this.ids ? this.ids[node] : node;
  }

  /** The nodes from a root to this one. */
  pathTo(last: Node): Node[] {
    const nodes: Node[] = [];
    for (let node = last; node !== NO_NODE; node = this.nodes.columns.parent[node]) nodes.push(node);
    return nodes.reverse();
  }

  actionOf(node: Node): string {
    return this.actions.names[this.nodes.columns.action[node]];
  }

  addNode(state: State, key: Key): Node {
    const node = this.nodes.addRow();
    // A list left to grow by itself would leave twice its size in garbage.
    if (node === this.states.length) this.states.length = this.keys.length = this.nodes.columns.g.length;
    if ((this.keys as unknown) !== this.states) this.keys[node] = key;
    else if (key !== state) this.keys = this.keys.with(node, key);
    this.states[node] = state;
    if (this.ids) this.ids[node] = node + this.forgotten;
    return node;
  }

  /** Another node for the same route. Once rows are being used again, it is the same row with a new id. */
  addCopy(node: Node): Node {
    const { nodes, ids } = this;
    if (ids) ids[node] = nodes.length + this.forgotten++;
    const copy = ids ? node : this.addNode(this.states[node], this.keys[node]);
    for (const name of ["parent", "action", "depth", "g", "backward"] as const) {
      nodes.columns[name][copy] = nodes.columns[name][node];
    }
    return copy;
  }

  /** Notes something that the step under way did. */
  addEvent(kind: number, node: Node, value: number, other = NO_NODE): void {
    this.events ??= new Table(EVENTS, 32);
    const [row, { columns }] = [this.events.addRow(), this.events];
    columns.step[row] = this.steps.length;
    columns.kind[row] = kind;
    columns.node[row] = node;
    columns.other[row] = other;
    columns.value[row] = value;
  }

  beginCosts(): void {
    this.childCosts ??= new Table({ g: AMOUNT }, 512);
  }

  /** Forgets the nodes after this one that have no waiting node after them, and so none beneath them. */
  forgetNodesAfter(node: Node): void {
    const { nodes } = this;
    this.ids ??= this.states.map((_, row) => row);
    for (; nodes.length > node + 1 && nodes.columns.went[nodes.length - 1] > 0; nodes.length--) this.forgotten++;
  }

  /** Forgets every node before the newest, which is a root, and gives it their first row. */
  forgetRound(): Node {
    const { nodes, states, keys } = this;
    const root = nodes.length - 1;
    for (const column of Object.values(nodes.columns)) column[0] = column[root];
    this.ids ??= [];
    this.forgotten += root;
    nodes.length = 0;
    return this.addNode(states[root], keys[root]);
  }

  /** Forgets all but the nodes. The next step is then step 1 again. */
  forgetSteps(): void {
    this.steps.length = 1;
    this.steps.columns.nodes[0] = this.nodes.length;
    this.children.length = 0;
    if (this.childCosts) this.childCosts.length = 0;
    if (this.events) this.events.length = 0;
    if (this.rounds.length > 0) this.rounds.length = 0;
    if (this.actions.names.length > 4 * this.nodes.length + SPARE_ACTIONS) this.forgetActions();
  }

  private forgetActions(): void {
    const [{ names }, { action }] = [this.actions, this.nodes.columns];
    this.actions = new Actions();
    for (let node = 0; node < this.nodes.length; node++) {
      action[node] = this.actions.numberOf(names[action[node]], 0);
    }
  }
}
