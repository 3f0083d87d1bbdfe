import { Child } from "./child.ts";
import { sortsByOtherKey, type TieOrder } from "./conventions.ts";
import { checkEstimate, rounded, scaleOf } from "./costs.ts";
import { mappedBy } from "./distances.ts";
import { hasNoGoal, type Jumps, type Problem, startsOf } from "./problem.ts";
import { BACKED_UP, CHEAPER, DISCARDED, NEW, NO_NODE, type Node, REOPENED, Rows } from "./rows.ts";
import { type Outcome, STEP_KINDS } from "./step.ts";
import type { Successors } from "./successors.ts";

export type Priority = (g: number, h: number, depth: number) => number;

/** An algorithm at work on a run. It yields the number of each step, once the step's rows are written. */
export type Steps = Generator<number, void, void>;

export interface RunOptions<State> {
  readonly priority: Priority;
  readonly ties?: TieOrder;
  /** Whether to ask the problem for its heuristic. */
  readonly informed?: boolean;
  /** The states that it also grows backwards from. */
  readonly goals?: readonly State[];
  /** Stands in for the problem's successors. */
  readonly jumps?: Jumps<State>;
  /** Whether it goes depth first with no table of states, and so never looks again at a branch that it has left. */
  readonly backtracks?: boolean;
  /**
   * The first bound of an iterative search. Such a search stands for a recursion, which makes each successor only when
   * it gets to it. So a node counts as generated when it is taken, and the start counts once, as in Korf's tables.
   */
  readonly bound?: number;
  /** Whether it counts the regions in which it begins. */
  readonly sweeps?: boolean;
}

const [EXPANDED, GOAL, CUT, DROPPED] = STEP_KINDS.keys();
/** A weight adds decimal places of its own to a priority. */
const WEIGHT_SCALE = 1e4;

/** The bookkeeping of one search, kept here so that the algorithms can read like the textbook. */
export class Run<State> {
  readonly rows = new Rows<State>();
  readonly nodes = this.rows.nodes.columns;
  readonly child: Child<State>;
  readonly roots: readonly Node[];
  readonly ties: TieOrder;
  /** What makes every cost a whole number, or 0 if sums are left as they come. */
  readonly scale: number;
  readonly options: Required<Pick<RunOptions<State>, "priority" | "informed" | "backtracks">> & RunOptions<State>;
  /** Unless it is, it keeps only the last step, and the nodes that it may need again. */
  recorded = false;
  taken = NO_NODE;
  expanded = 0;
  generated = 0;
  waiting = 0;
  outcome: Outcome | null = null;
  private waitingBackward = 0;
  private regions = 1;
  /** Without repeats. */
  private readonly starts: readonly State[];
  private kind = EXPANDED;
  private readonly needsOtherKeys: boolean;

  constructor(
    readonly problem: Problem<State>,
    { priority, ties = "fifo", informed = false, backtracks = false, goals, jumps, bound, sweeps }: RunOptions<State>,
  ) {
    // With no goal there is nothing to estimate, and every node is kept for its distance.
    const aims = !hasNoGoal(problem);
    this.options = {
      priority,
      informed: informed && aims,
      backtracks: backtracks && aims,
      goals,
      jumps,
      bound,
      sweeps,
    };
    const starts = startsOf(problem);
    this.starts = starts.length > 1 ? [...new Map(starts.map((each) => [problem.key(each), each])).values()] : starts;
    this.ties = ties;
    this.scale = scaleOf(problem);
    this.needsOtherKeys = sortsByOtherKey(ties);
    this.child = new Child(problem, this.rows, this.scale);
    this.roots = [...this.begin(bound ?? Infinity), ...(goals ?? []).map((goal) => this.root(goal, 1))];
    this.write();
  }

  /** False once the frontier, or either side of a bidirectional one, has run dry. */
  get canGoOn(): boolean {
    return this.waiting > this.waitingBackward && (!this.options.goals || this.waitingBackward > 0);
  }

  /** Whether the last step expanded the node that it took. */
  get hasExpanded(): boolean {
    return this.kind === EXPANDED;
  }

  isGoal(node: Node): boolean {
    return this.problem.isGoal(this.rows.states[node]);
  }

  /** Begins a step. A frontier calls this for each node that it gives up, and hands on the row that it returns. */
  take(given: Node): Node {
    const { rows, options } = this;
    let node = given;
    if (!this.recorded && this.taken !== NO_NODE) {
      const opens = rows.rounds.length > 0 && rows.rounds[rows.rounds.length - 1].root === node;
      if (opens && options.backtracks && this.starts.length === 1 && node > 0) node = rows.forgetRound();
      else if (options.backtracks) rows.forgetNodesAfter(node);
      rows.forgetSteps();
    }
    if (options.bound !== undefined && (this.nodes.parent[node] !== NO_NODE || this.generated === 0)) this.generated++;
    this.leave(node);
    this.taken = node;
    this.kind = CUT;
    return node;
  }

  expand(node: Node): Iterable<Child<State>> {
    const { child, problem, nodes } = this;
    const { states } = this.rows;
    const { jumps } = this.options;
    const { pour } = problem.successors as Successors<State>;
    this.kind = EXPANDED;
    this.expanded++;
    child.begin(node);
    if (jumps) child.addAll(jumps.from(states[node], states[nodes.parent[node]]));
    else if (nodes.backward[node]) child.addAll(problem.predecessors?.(states[node]) ?? []);
    else if (pour) pour(states[node], child);
    else child.addAll(problem.successors(states[node]));
    return child;
  }

  /** Makes a node of a child, for the frontier. It replaces its rival, if it has one. */
  admit(child: Child<State>): Node {
    const { nodes } = this;
    const { parent, row, rival } = child;
    const { action, fate } = this.rows.children.columns;
    const node = this.rows.addNode(child.state, child.key);
    nodes.parent[node] = parent;
    nodes.action[node] = action[row];
    nodes.depth[node] = child.depth;
    nodes.g[node] = child.g;
    nodes.backward[node] = nodes.backward[parent];
    fate[row] = rival === NO_NODE ? NEW : nodes.went[rival] === 0 ? CHEAPER : REOPENED;
    if (fate[row] === CHEAPER) this.leave(rival);
    return this.arrive(node, rival);
  }

  /** Takes a waiting node off the frontier for good. */
  discard(node: Node): void {
    this.leave(node);
    this.rows.addEvent(DISCARDED, node, this.nodes.priority[node]);
  }

  /** Makes an expanded node wait again, at the lowest priority that was found beneath it. */
  backUp(node: Node, priority: number): Node {
    const again = this.arrive(this.rows.addCopy(node), node);
    this.nodes.priority[again] = priority;
    this.rows.addEvent(BACKED_UP, node, priority, again);
    return again;
  }

  /** A start for another region. Unlike a new round, it leaves all that went before in place. */
  beginAt(state: State): Node {
    this.regions++;
    return this.root(state, 0);
  }

  /** The start nodes, for a round of the search that has this bound. */
  begin(bound: number): Node[] {
    const { rounds, steps, nodes } = this.rows;
    rounds.push({ bound, came: steps.length, root: nodes.length });
    return this.starts.map((start) => this.root(start, 0));
  }

  /** Ends a step. `cutShort` says that a limit has hidden some of the graph, so that running dry proves nothing. */
  step(cutShort = false): number {
    if (!this.canGoOn) this.outcome = cutShort ? { kind: "cutoff" } : this.exhausted();
    return this.write();
  }

  drop(): number {
    this.kind = DROPPED;
    return this.step();
  }

  /** Ends the last step. The goal is the node taken, or its latest child. */
  found(goal: Node): number {
    if (goal === this.taken) this.kind = GOAL;
    return this.end(this.nodes.g[goal], this.rows.pathTo(goal), [], []);
  }

  /** Ends the last step of a search from both ends, where a child's rival grew from the other. */
  met({ parent, rival, row, g }: Child<State>): number {
    const { rows, nodes } = this;
    const [ahead, behind] = nodes.backward[parent] ? [rival, parent] : [parent, rival];
    const bridge = rows.actions.names[rows.children.columns.action[row]];
    return this.end(g + nodes.g[rival], rows.pathTo(ahead), [bridge], rows.pathTo(behind).reverse());
  }

  /** Ends the last step of a search from both ends, where these two nodes have the same state. */
  joined(ahead: Node, behind: Node): number {
    const { rows, nodes } = this;
    const rest = rows.pathTo(nodes.parent[behind]).reverse();
    const bridge = rest.length > 0 ? [rows.actionOf(behind)] : [];
    return this.end(nodes.g[ahead] + nodes.g[behind], rows.pathTo(ahead), bridge, rest);
  }

  private exhausted(): Outcome {
    if (!hasNoGoal(this.problem)) return { kind: "exhausted" };
    const regions = this.options.sweeps && { regions: this.regions };
    return { kind: "exhausted", mapped: { ...mappedBy(this.rows, this.problem.keyLimit), ...regions } };
  }

  private end(cost: number, outward: Node[], bridge: string[], homeward: Node[]): number {
    const { rows, problem } = this;
    const starts = startsOf(problem);
    const { jumps } = this.options;
    // Any children after the one that ends the search are not generated.
    if (this.hasExpanded) rows.children.length = this.child.row + 1;
    const actionsOf = (nodes: Node[]): string[] => nodes.map((node) => rows.actionOf(node));
    const actions = actionsOf(outward.slice(1)).concat(bridge, actionsOf(homeward.slice(0, -1)));
    this.outcome = {
      kind: "found",
      cost: rounded(cost, this.scale),
      actions: jumps ? actions.flatMap((jump) => jumps.steps(jump)) : actions,
      path: outward.concat(homeward).map((node) => rows.idOf(node)),
      ...(starts.length > 1 && { from: starts.findIndex((start) => problem.key(start) === rows.keys[outward[0]]) }),
    };
    return this.write();
  }

  private root(state: State, backward: number): Node {
    const { nodes } = this;
    const node = this.rows.addNode(state, this.problem.key(state));
    nodes.parent[node] = NO_NODE;
    nodes.action[node] = nodes.depth[node] = nodes.g[node] = 0;
    nodes.backward[node] = backward;
    return this.arrive(node, NO_NODE);
  }

  private arrive(node: Node, rival: Node): Node {
    const { nodes, rows, problem, options } = this;
    const state = rows.states[node];
    if (rival !== NO_NODE) nodes.h[node] = nodes.h[rival];
    else if (options.informed) nodes.h[node] = checkEstimate(problem.heuristic?.(state) ?? 0, rows.keys[node]);
    const priority = options.priority(nodes.g[node], nodes.h[node], nodes.depth[node]);
    nodes.priority[node] = rounded(priority, this.scale * WEIGHT_SCALE);
    nodes.came[node] = rows.steps.length;
    nodes.went[node] = 0;
    if (this.needsOtherKeys) rows.otherKeys[node] = problem.otherKey?.(state);
    this.waiting++;
    this.waitingBackward += nodes.backward[node];
    return node;
  }

  private leave(node: Node): void {
    this.nodes.went[node] = this.rows.steps.length;
    this.waiting--;
    this.waitingBackward -= this.nodes.backward[node];
  }

  private write(): number {
    const { steps, children, nodes } = this.rows;
    const step = steps.addRow();
    const { columns } = steps;
    if (step > 0 && this.options.bound === undefined) this.generated += children.length - columns.children[step - 1];
    columns.taken[step] = this.taken;
    columns.kind[step] = this.kind;
    columns.children[step] = children.length;
    columns.nodes[step] = nodes.length;
    columns.expanded[step] = this.expanded;
    columns.generated[step] = this.generated;
    columns.frontier[step] = this.waiting;
    return step;
  }
}
