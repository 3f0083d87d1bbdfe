import { isCheaper } from "../../search/costs.ts";
import type { Key } from "../../search/problem.ts";
import { backedUpBy } from "../../trace/backed-up.ts";
import type { Trace } from "../../trace/trace.ts";
import { ROLE_OF_STATUS, type Role } from "../drawing/roles.ts";

/** A search as an overview shows it: by state, where the trace goes by node. */
export interface StateRoles {
  /** States without a role have not been reached. */
  readonly roles: ReadonlyMap<Key, Role>;
  /** For each state, the node that stands for it. A dearer copy does so only while the search goes on from it. */
  readonly nodeOf: ReadonlyMap<Key, number>;
  /** The states that a bidirectional search reached from the goal. */
  readonly fromGoal: ReadonlySet<Key>;
  readonly solved: boolean;
}

export function stateRoles(trace: Trace<Key>, t: number): StateRoles {
  const { steps, nodes } = trace.data;
  const [roles, nodeOf] = [new Map<Key, Role>(), new Map<Key, number>()];
  const isBackedUp = backedUpBy(trace, t);
  const roleOf = (id: number): Role => (isBackedUp(id) ? "ghost" : ROLE_OF_STATUS[trace.status(id, t)]);
  const routeTo = (id: number): { g: number; depth: number } => ({ g: nodes.g[id], depth: nodes.depth[id] });

  /** Whether a node stands for its state in place of an earlier one. */
  function takesOver(id: number, held: number): boolean {
    const [role, heldRole] = [roleOf(id), roleOf(held)];
    if (role === "ghost") return false;
    if (heldRole === "ghost" || nodes.backward[id] !== nodes.backward[held]) return true;
    return (heldRole === "frontier" && role !== "frontier") || isCheaper(routeTo(id), routeTo(held));
  }
  function give(id: number, role: Role, stands = true): void {
    roles.set(trace.state(id), role);
    if (stands) nodeOf.set(trace.state(id), id);
  }

  for (let id = trace.round(t).root; id < steps.nodes[t]; id++) {
    const held = nodeOf.get(trace.state(id));
    if (held === undefined || takesOver(id, held)) give(id, roleOf(id));
  }
  const outcome = trace.outcomeAt(t);
  const solved = outcome?.kind === "found";
  if (solved) for (const id of outcome.path) give(id, "path");
  if (!outcome) {
    const [next, taken] = [trace.next(t), steps.taken[t]];
    const goesOn = t > 0 && trace.status(taken, t) !== "dropped";
    if (next !== undefined) give(next, "next", roles.get(trace.state(next)) !== "explored");
    if (goesOn) for (const id of trace.path(t)) nodeOf.set(trace.state(id), id);
    if (t > 0) give(taken, "current", goesOn);
  }
  const fromGoal = new Set([...nodeOf].flatMap(([state, id]) => (nodes.backward[id] ? [state] : [])));
  return { roles, nodeOf, fromGoal, solved };
}
