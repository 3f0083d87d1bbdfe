import { badCost, rounded } from "./costs.ts";
import type { Key, Problem, Successor } from "./problem.ts";
import { NO_NODE, type Node, type Rows, SEEN } from "./rows.ts";
import type { Sink } from "./successors.ts";

/**
 * Each child of the node being expanded, in turn. It is one object that is its own iterator, since most children are
 * turned away, and making an object for each would be most of a search's time.
 */
export class Child<State> implements Sink<State> {
  parent = NO_NODE;
  state: State;
  key: Key = 0;
  g = 0;
  depth = 0;
  /** Its row among the children. */
  row = 0;
  done = false;
  readonly value: Child<State> = this;
  /** Of all the node's successors, in order. Any past their count are left from earlier nodes. */
  readonly states: State[] = [];
  readonly costs: number[] = [];
  private readonly actions: string[] = [];
  private count = 0;
  private place = 0;

  constructor(
    private readonly problem: Problem<State>,
    private readonly rows: Rows<State>,
    private readonly scale: number,
  ) {
    this.state = problem.start;
  }

  /** The earlier node for the same state that turns this one away, or that this one replaces. */
  get rival(): Node {
    return this.rows.children.columns.rival[this.row];
  }

  set rival(node: Node) {
    this.rows.children.columns.rival[this.row] = node;
  }

  /** Starts on another node, whose successors are to be added. */
  begin(parent: Node): void {
    this.parent = parent;
    this.depth = this.rows.nodes.columns.depth[parent] + 1;
    this.count = this.place = 0;
    this.done = false;
  }

  add(state: State, action: string, cost: number): void {
    if (typeof cost !== "number" || !(cost >= 0)) throw badCost(cost, action, this.rows.keys[this.parent]);
    const place = this.count++;
    this.states[place] = state;
    this.actions[place] = action;
    this.costs[place] = cost;
  }

  addAll(successors: readonly Successor<State>[]): void {
    for (let i = 0; i < successors.length; i++) {
      const { state, action, cost } = successors[i];
      this.add(state, action, cost);
    }
  }

  [Symbol.iterator](): Iterator<Child<State>> {
    return this as Iterator<Child<State>>;
  }

  /** Generates the next child. It counts as turned away until the run admits it. */
  next(): { done: boolean; value: Child<State> } {
    if (this.place === this.count) {
      this.done = true;
      return this;
    }
    const { rows } = this;
    const place = this.place++;
    const cost = this.costs[place];
    const action = rows.actions.numberOf(this.actions[place], cost);
    this.state = this.states[place];
    this.key = this.problem.key(this.state);
    this.g = rounded(rows.nodes.columns.g[this.parent] + cost, this.scale);
    this.row = rows.children.addRow();
    rows.children.columns.fate[this.row] = SEEN;
    rows.children.columns.action[this.row] = action;
    if (rows.childCosts || cost !== rows.actions.costs[action]) rows.listCost(this.g);
    return this;
  }
}
