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
  rival = NO_NODE;
  /** Its row among the children. */
  row = 0;
  done = false;
  readonly value: Child<State> = this;
  /** Of all the node's successors, in order. Any past their count are left from earlier nodes. */
  readonly states: State[] = [];
  readonly costs: number[] = [];
  private readonly columns: Rows<State>["children"]["columns"];
  private parentCost = 0;
  private count = 0;
  private place = 0;

  constructor(
    private readonly problem: Problem<State>,
    private readonly rows: Rows<State>,
    private readonly scale: number,
  ) {
    this.state = problem.start;
    this.columns = rows.children.columns;
  }

  /** Notes the earlier node for the same state that turns this one away, or that this one replaces. */
  setRival(node: Node): void {
    this.rival = node;
    this.columns.rival[this.row] = node;
  }

  /** Starts on another node, whose successors are to be added. */
  begin(parent: Node): void {
    const { nodes, children } = this.rows;
    this.parent = parent;
    this.parentCost = nodes.columns.g[parent];
    this.depth = nodes.columns.depth[parent] + 1;
    this.row = children.length - 1;
    this.count = this.place = 0;
    this.done = false;
  }

  /** Writes a child's row. It counts as turned away until the run admits it. */
  add(state: State, action: string, cost: number): void {
    const { rows, columns } = this;
    if (typeof cost !== "number" || !(cost >= 0)) throw badCost(cost, action, rows.keys[this.parent]);
    const number = rows.actions.numberOf(action, cost);
    if (!rows.childCosts && cost !== rows.actions.costs[number]) rows.beginCosts();
    const row = rows.children.addRow();
    columns.fate[row] = SEEN;
    columns.action[row] = number;
    this.states[this.count] = state;
    this.costs[this.count++] = cost;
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

  next(): { done: boolean; value: Child<State> } {
    const place = this.place++;
    this.done = place === this.count;
    if (this.done) return this;
    this.row++;
    this.state = this.states[place];
    this.key = this.problem.key(this.state);
    this.g = rounded(this.parentCost + this.costs[place], this.scale);
    const { childCosts } = this.rows;
    if (childCosts) {
      const row = childCosts.addRow();
      childCosts.columns.g[row] = this.g;
    }
    return this;
  }
}
