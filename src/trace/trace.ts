import { type Comparison, TIE_BREAKS } from "../search/conventions.ts";
import { rounded } from "../search/costs.ts";
import type { Key } from "../search/problem.ts";
import { CHEAPER } from "../search/rows.ts";
import {
  type Counts,
  EVENT_KINDS,
  FATES,
  type Fate,
  type Outcome,
  STEP_KINDS,
  type StepEvent,
  type StepKind,
} from "../search/step.ts";
import type { Round, TraceData } from "./trace-data.ts";

export interface StateSource<State> {
  state(id: number): State;
  /** What it sorts by. Asked for only when that breaks ties. */
  key(id: number): Key;
}

export interface TraceNode<State> {
  readonly id: number;
  readonly state: State;
  /** The parent's id, or -1 for a start. */
  readonly parent: number;
  readonly action: string;
  readonly depth: number;
  readonly g: number;
  readonly h: number;
  readonly priority: number;
  readonly backward: boolean;
}

export interface TraceChild {
  readonly fate: Fate;
  readonly action: string;
  readonly g: number;
  /** Its id, or -1 if it was turned away. */
  readonly id: number;
  /** The id of the earlier node for the same state, or -1. */
  readonly rival: number;
}

export interface TraceStep {
  readonly taken: number;
  readonly kind: StepKind;
  readonly children: readonly TraceChild[];
}

export interface TraceEvent extends StepEvent<number> {
  /** The id under which a backed-up node waits again, or that of the other side's node at a touch. Otherwise -1. */
  readonly other: number;
}

/** A node is yet to come, waiting, replaced by a cheaper one, thrown away, or else it was taken in a step of this kind. */
export type NodeStatus = "future" | "frontier" | "replaced" | "discarded" | StepKind;

/** The whole state of a search after some step. Nodes are given by id. */
export interface SearchState {
  readonly step: TraceStep | null;
  /** In removal order. */
  readonly frontier: readonly number[];
  /** In the order of expansion. For an iterative search, those of the current round. */
  readonly explored: readonly number[];
  /** From the start to the node just taken, or to the goal once it is found. */
  readonly path: readonly number[];
  readonly counts: Counts;
  readonly bound: number;
  readonly outcome: Outcome | null;
}

/** Up to this many, keeping a short sorted list beats sorting the whole frontier. */
const SHORT_LIST = 128;
/** A seek skips this many nodes at a time where all of them have left the frontier. */
const BLOCK = 256;

/** A recorded search. Any step from 0 (nothing taken yet) to `length` can be read, in any order. */
export class Trace<State> {
  /** The number of steps. */
  readonly length: number;
  /** The number of nodes that were ever on the frontier. */
  readonly size: number;
  readonly outcome: Outcome | null;
  private readonly emptied: number[] = [];
  private lastWaiting?: { t: number; ids: readonly number[] };

  constructor(
    readonly data: TraceData,
    private readonly source: StateSource<State>,
  ) {
    this.length = data.steps.taken.length - 1;
    this.size = data.nodes.parent.length;
    this.outcome = data.outcome;
  }

  at(t: number): SearchState {
    if (!Number.isInteger(t) || t < 0 || t > this.length) {
      throw new RangeError(`There is no step ${t}: this trace has steps 0 to ${this.length}.`);
    }
    const [step, frontier, explored, path] = [this.step(t), this.frontier(t), this.explored(t), this.path(t)];
    return {
      step,
      frontier,
      explored,
      path,
      counts: this.counts(t),
      bound: this.round(t).bound,
      outcome: this.outcomeAt(t),
    };
  }

  state(id: number): State {
    return this.source.state(id);
  }

  node(id: number): TraceNode<State> {
    const { parent, action, depth, g, h, priority, backward } = this.data.nodes;
    return {
      id,
      state: this.state(id),
      parent: parent[id],
      action: this.data.actions[action[id]],
      depth: depth[id],
      g: g[id],
      h: h[id],
      priority: priority[id],
      backward: backward[id] === 1,
    };
  }

  status(id: number, t: number): NodeStatus {
    const { nodes, steps } = this.data;
    const went = nodes.went[id];
    if (nodes.came[id] > t) return "future";
    if (went === 0 || went > t) return "frontier";
    if (steps.taken[went] === id) return STEP_KINDS[steps.kind[went]];
    return this.events(went).some(({ kind, node }) => kind === "discarded" && node === id) ? "discarded" : "replaced";
  }

  /** What else happened in step `t`, or in all the steps from `t` to `last`. */
  events(t: number, last = t): TraceEvent[] {
    const list: TraceEvent[] = [];
    if (!this.data.events) return list;
    const { step, kind, node, other, value } = this.data.events;
    let row = 0;
    for (let end = step.length; row < end; ) {
      const middle = (row + end) >> 1;
      if (step[middle] < t) row = middle + 1;
      else end = middle;
    }
    for (; step[row] <= last; row++) {
      list.push({ kind: EVENT_KINDS[kind[row]], node: node[row], other: other[row], value: value[row] });
    }
    return list;
  }

  step(t: number): TraceStep | null {
    if (t === 0) return null;
    const { steps, children, actions } = this.data;
    const list: TraceChild[] = [];
    let nextId = steps.nodes[t - 1];
    for (let i = steps.children[t - 1]; i < steps.children[t]; i++) {
      const fate = FATES[children.fate[i]];
      const id = fate === "seen" ? -1 : nextId++;
      const g = this.costOf(i, steps.taken[t]);
      list.push({ fate, action: actions[children.action[i]], g, id, rival: children.rival[i] });
    }
    return { taken: steps.taken[t], kind: STEP_KINDS[steps.kind[t]], children: list };
  }

  counts(t: number): Counts {
    const { expanded, generated, frontier } = this.data.steps;
    return { expanded: expanded[t], generated: generated[t], frontier: frontier[t] };
  }

  outcomeAt(t: number): Outcome | null {
    return t === this.length ? this.outcome : null;
  }

  /** The round in which step `t` was taken. */
  round(t: number): Round {
    return this.data.rounds.findLast(({ came }) => came < t) ?? this.data.rounds[0];
  }

  /** The round that step `t` opened, if it was the last of its own. */
  restart(t: number): Round | null {
    return (t > 0 && this.data.rounds.find(({ came }) => came === t)) || null;
  }

  /** The id after the last of a round's nodes. */
  endOf(round: Round): number {
    return this.data.rounds.find(({ root }) => root > round.root)?.root ?? this.size;
  }

  /** The nodes that gave way to a cheaper one, or were thrown away, after step `from`, up to and including step `to`. */
  replaced(from: number, to: number): number[] {
    const { steps, children } = this.data;
    const first = steps.children[from];
    const fates = children.fate.subarray(first, steps.children[to]);
    const ids: number[] = [];
    for (let i = fates.indexOf(CHEAPER); i >= 0; i = fates.indexOf(CHEAPER, i + 1)) ids.push(children.rival[first + i]);
    for (const { kind, node } of this.events(from + 1, to)) if (kind === "discarded") ids.push(node);
    return ids;
  }

  /** The frontier in order of arrival. */
  waiting(t: number): readonly number[] {
    if (this.lastWaiting?.t === t) return this.lastWaiting.ids;
    const { went } = this.data.nodes;
    // Made at its full size, because growing it would leave enough garbage to stall a seek.
    const ids = new Array<number>(this.data.steps.frontier[t]);
    for (let count = 0, id = this.round(t).root, end = this.data.steps.nodes[t]; id < end; ) {
      const block = Math.floor(id / BLOCK);
      const blockEnd = Math.min(end, (block + 1) * BLOCK);
      if (this.emptiedAt(block) <= t) id = blockEnd;
      for (; id < blockEnd; id++) if (went[id] === 0 || went[id] > t) ids[count++] = id;
    }
    this.lastWaiting = { t, ids };
    return ids;
  }

  /** The node that the step after `t` takes. */
  next(t: number): number | undefined {
    return this.data.steps.taken[t + 1] ?? this.frontier(t, 1).at(0);
  }

  /** The first `limit` nodes of the frontier, in removal order. */
  frontier(t: number, limit = Infinity): number[] {
    const upcoming = this.takenInTurn(t, limit);
    if (upcoming) return upcoming;
    const compare = this.comparison();
    const waiting = this.waiting(t);
    if (limit > SHORT_LIST) return waiting.toSorted(compare).slice(0, limit);
    const first: number[] = [];
    for (let i = 0; i < waiting.length; i++) {
      let place = first.length;
      while (place > 0 && compare(waiting[i], first[place - 1]) < 0) place--;
      if (place < limit) first.splice(place, 0, waiting[i]);
      if (first.length > limit) first.pop();
    }
    return first;
  }

  explored(t: number): number[] {
    const { taken, kind } = this.data.steps;
    const ids: number[] = [];
    for (let step = this.round(t).came + 1; step <= t; step++) {
      if (STEP_KINDS[kind[step]] === "expanded") ids.push(taken[step]);
    }
    return ids;
  }

  path(t: number): readonly number[] {
    const outcome = this.outcomeAt(t);
    return outcome?.kind === "found" ? outcome.path : this.pathTo(this.data.steps.taken[t]);
  }

  pathTo(last: number): number[] {
    const ids: number[] = [];
    for (let id = last; id >= 0; id = this.data.nodes.parent[id]) ids.push(id);
    return ids.reverse();
  }

  /** The next `count` nodes taken, if no newcomer jumps the queue: they then head the frontier, however long it is. */
  private takenInTurn(t: number, count: number): number[] | null {
    if (t + count > this.length || this.replaced(t, t + count).length > 0) return null;
    const { taken, nodes } = this.data.steps;
    const ids = [...taken.subarray(t + 1, t + 1 + count)];
    return ids.every((id) => id < nodes[t]) ? ids : null;
  }

  /** The step by which every node of a block has left the frontier. */
  private emptiedAt(block: number): number {
    if (this.emptied[block] === undefined) {
      const went = this.data.nodes.went.subarray(block * BLOCK, (block + 1) * BLOCK);
      let last = 0;
      for (let i = 0; i < went.length; i++) last = Math.max(last, went[i] || Infinity);
      this.emptied[block] = last;
    }
    return this.emptied[block];
  }

  private comparison(): Comparison {
    const { ties, nodes } = this.data;
    const breakTie = TIE_BREAKS[ties](nodes, (id) => this.source.key(id));
    return (a, b) => nodes.priority[a] - nodes.priority[b] || breakTie(a, b);
  }

  private costOf(child: number, parent: number): number {
    const { children, nodes, costs } = this.data;
    const listed = child - children.fate.length + children.g.length;
    if (listed >= 0 || !costs) return children.g[listed];
    return rounded(nodes.g[parent] + costs.usual[children.action[child]], costs.scale);
  }
}
