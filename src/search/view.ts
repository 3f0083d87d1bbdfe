import { rounded } from "./costs.ts";
import { NO_NODE, type Node, SEEN } from "./rows.ts";
import type { Run, Steps } from "./run.ts";
import {
  EVENT_KINDS,
  FATES,
  type Fate,
  type Opening,
  type Search,
  type SearchNode,
  STEP_KINDS,
  type StepEvent,
} from "./step.ts";

/** What lies behind a search's step objects. A caller that reads the rows can go on without them. */
export interface Engine<State> {
  readonly run: Run<State>;
  /** Takes one more step. */
  advance(): void;
}

const BEHIND = Symbol("rows");
type Viewed<State> = Search<State> & { [BEHIND]?: { readonly run: Run<State>; readonly steps: Steps } };
const runs = new WeakMap<Opening<unknown>, Run<unknown>>();

/** The search as the library gives it: an object for each step and node, made from the rows as they are written. */
export function viewOf<State>(run: Run<State>, steps: Steps): Search<State> {
  const search: Viewed<State> = stepObjects(run, steps);
  search[BEHIND] = { run, steps };
  return search;
}

function* stepObjects<State>(run: Run<State>, steps: Steps): Search<State> {
  const { rows, nodes, ties, child } = run;
  const made: SearchNode<State>[] = [];
  const at = (node: Node): SearchNode<State> | null => (node === NO_NODE ? null : made[node]);

  function make(node: Node, fate: Fate = "new", rival = NO_NODE): SearchNode<State> {
    const object = {
      id: rows.idOf(node),
      state: rows.states[node],
      key: rows.keys[node],
      parent: at(nodes.parent[node]),
      action: rows.actionOf(node),
      depth: nodes.depth[node],
      g: nodes.g[node],
      h: nodes.h[node],
      priority: nodes.priority[node],
      backward: nodes.backward[node] === 1,
      fate,
      rival: at(rival),
    };
    made[node] = rows.otherKeys.length > 0 ? { ...object, otherKey: rows.otherKeys[node] } : object;
    return made[node];
  }

  function childrenAt(step: number, parent: SearchNode<State>): SearchNode<State>[] {
    const { fate, action, rival } = rows.children.columns;
    const first = rows.steps.columns.children[step - 1];
    const children = new Array<SearchNode<State>>(rows.children.length - first);
    for (let i = 0, row = first, node = rows.steps.columns.nodes[step - 1]; i < children.length; i++, row++) {
      children[i] =
        fate[row] !== SEEN
          ? make(node++, FATES[fate[row]], rival[row])
          : {
              id: -1,
              state: child.states[i],
              key: rows.keys[rival[row]],
              parent,
              action: rows.actions.names[action[row]],
              depth: parent.depth + 1,
              g: rounded(parent.g + child.costs[i], run.scale),
              h: 0,
              priority: 0,
              backward: parent.backward,
              fate: "seen",
              rival: made[rival[row]],
            };
    }
    return children;
  }

  function eventsAt(step: number): StepEvent<SearchNode<State>>[] {
    const { length, columns } = rows.events as NonNullable<typeof rows.events>;
    const events: StepEvent<SearchNode<State>>[] = [];
    let row = length;
    while (row > 0 && columns.step[row - 1] === step) row--;
    for (; row < length; row++) {
      const [kind, again] = [EVENT_KINDS[columns.kind[row]], columns.other[row]];
      events.push({ kind, node: made[columns.node[row]], value: columns.value[row] });
      if (kind === "backed-up" && again !== NO_NODE) make(again);
    }
    return events;
  }

  /** How the search begins again, if this step put new roots on the frontier. They are its last nodes. */
  function restartAt(step: number): Opening<State> | null {
    const first = rows.steps.columns.nodes[step - 1];
    let root = rows.nodes.length;
    while (root > first && nodes.parent[root - 1] === NO_NODE && !rows.events) root--;
    if (root === rows.nodes.length) return null;
    const roots = Array.from({ length: rows.nodes.length - root }, (_, i) => make(root + i));
    return { roots, ties, bound: rows.rounds.at(-1)?.bound ?? Infinity };
  }

  if (run.taken !== NO_NODE) return null;
  const roots = run.roots.map((root) => make(root));
  let opening: Opening<State> | null = { roots, ties, bound: rows.rounds[0].bound };
  let restart: Opening<State> | null = null;
  runs.set(opening, run);
  for (const step of steps) {
    const { outcome, expanded, generated, waiting: frontier } = run;
    // A new round may have moved its root.
    if (restart?.roots.length === 1) made[run.taken] = restart.roots[0];
    const node = made[run.taken];
    const kind = STEP_KINDS[rows.steps.columns.kind[step]];
    const children = childrenAt(step, node);
    restart = restartAt(step);
    const taken = { node, kind, children, counts: { expanded, generated, frontier }, opening, restart, outcome };
    yield rows.events ? { ...taken, events: eventsAt(step) } : taken;
    if (outcome?.kind === "found") return children.at(-1) ?? node;
    opening = null;
  }
  return null;
}

function resume(steps: Iterator<unknown>): void {
  if (steps.next().done) throw new Error("The search ended without an outcome.");
}

/** Takes over a search that has not begun. It may be a generator that hands on the steps of another. */
export function engineOf<State>(search: Viewed<State>): Engine<State> {
  const behind = search[BEHIND];
  if (behind?.run.taken === NO_NODE) return { run: behind.run, advance: () => resume(behind.steps) };
  const opening = search.next().value as { opening?: Opening<State> } | null;
  const run = runs.get(opening?.opening as Opening<State>) as Run<State> | undefined;
  if (!run?.rows.rounds.some(({ came }) => came === 0)) throw new Error("This search is already under way.");
  // Finding the run took its first step.
  let ahead = true;
  return {
    run,
    advance() {
      if (!ahead) resume(search);
      ahead = false;
    },
  };
}
