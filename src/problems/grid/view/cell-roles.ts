import type { Key } from "../../../search/problem.ts";
import { STEP_KINDS } from "../../../search/step.ts";
import { backedUpBy } from "../../../trace/backed-up.ts";
import type { Trace } from "../../../trace/trace.ts";

/** A cell's role is a sum of these, or 0 if the search has not reached it. A goal that was taken is explored. */
export const EXPLORED = 1;
export const WAITING = 2;
export const BACKWARD = 4;
/** A beam threw it away. This one stands alone. */
export const THROWN = 8;

const [EXPANDED, GOAL] = [STEP_KINDS.indexOf("expanded"), STEP_KINDS.indexOf("goal")];

/** A search by cell, in arrays, since a map may have a million. */
export interface CellRoles {
  readonly roles: Uint8Array;
  /** The node that stands for each cell that has a role. */
  readonly nodes: Int32Array;
}

export const noRoles = (cells: number): CellRoles => ({ roles: new Uint8Array(cells), nodes: new Int32Array(cells) });

/** Fills `into` with the search after step `t`, or with that round of an iterative one. */
export function cellRoles(trace: Trace<Key>, t: number, into: CellRoles, isBeam = false): CellRoles {
  const { roles, nodes } = into;
  const [{ went, backward, g }, { taken, kind }] = [trace.data.nodes, trace.data.steps];
  const isBackedUp = backedUpBy(trace, t);
  roles.fill(0);
  for (let id = trace.round(t).root, end = trace.data.steps.nodes[t]; id < end; id++) {
    const left = went[id];
    const waits = left === 0 || left > t;
    const isLost = !waits && (taken[left] !== id || (kind[left] !== EXPANDED && kind[left] !== GOAL));
    if ((isLost && !isBeam) || isBackedUp(id)) continue;
    const cell = trace.state(id) as number;
    // A copy that is no cheaper changes nothing about its cell.
    if (roles[cell] && g[id] >= g[nodes[cell]] && (waits || roles[cell] & EXPLORED)) continue;
    // A node that gave way to a cheaper one is written over when that one comes.
    roles[cell] = isLost ? roles[cell] || THROWN : (waits ? WAITING : EXPLORED) | (backward[id] ? BACKWARD : 0);
    nodes[cell] = id;
  }
  return { roles, nodes };
}
