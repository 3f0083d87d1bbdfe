import type { Role } from "../../../figures/drawing/roles.ts";
import { stateRoles } from "../../../figures/map/state-roles.ts";
import { ALGORITHMS, uses } from "../../../search/algorithms.ts";
import type { Key } from "../../../search/problem.ts";
import type { Recording } from "../../../sources/recording.ts";
import { HUES, originsOf } from "../../../trace/origins.ts";
import { amount } from "../domain.ts";
import type { WeightedGraph } from "../rules/graph.ts";
import { networkOf } from "../rules/network.ts";
import type { Numbers } from "./sheet/sheet.ts";

/** What an edge is to the search, in drawing order. A `ghost` was tried and not kept, or has just lost. */
export const EDGE_ROLES = ["unseen", "ghost", "explored", "frontier", "route", "cheaper", "path"] as const;
export type EdgeRole = (typeof EDGE_ROLES)[number];

/** One step of a search, by the places of nodes and edges in their graph. */
export interface SearchOnGraph {
  readonly roles: ReadonlyMap<number, Role>;
  readonly fromGoal: ReadonlySet<number>;
  /** Where there are several starts: the colour of the one that reached each node. */
  readonly hues: ReadonlyMap<number, number>;
  readonly sweeps?: boolean;
  readonly g: ReadonlyMap<number, number>;
  readonly edges: ReadonlyMap<number, EdgeRole>;
  /** The nodes to which this step found a cheaper route, or did something else of note, with words for it. */
  readonly events: ReadonlyMap<number, string>;
}

type Searched = Pick<Recording, "trace" | "spec">;

export function searchOnGraph(graph: WeightedGraph, { trace, spec }: Searched, t: number): SearchOnGraph {
  const [{ byKey, outgoing, incoming }, { sweeps }] = [networkOf(graph), ALGORITHMS[spec.algorithm]];
  const { parent, g, backward } = trace.data.nodes;
  const placeOf = (key: Key): number => byKey[key as number];
  const place = (id: number): number => placeOf(trace.state(id));
  const edges = new Map<number, EdgeRole>();

  /** Of parallel edges, the one whose cost is nearest. */
  function give(role: EdgeRole, from: number, to: number, cost: number): void {
    // A sweep follows edges either way.
    const arcs = [...outgoing(from), ...(sweeps ? incoming(from) : [])].filter(({ node }) => node === to);
    const [arc] = arcs.sort((a, b) => Math.abs(a.cost - cost) - Math.abs(b.cost - cost));
    if (arc && (role !== "ghost" || !edges.has(arc.edge))) edges.set(arc.edge, role);
  }
  function giveStep(role: EdgeRole, id: number, to: number, total: number): void {
    if (id >= 0) give(role, backward[id] ? to : place(id), backward[id] ? place(id) : to, total - g[id]);
  }
  const giveLast = (role: EdgeRole, id: number): void => giveStep(role, parent[id], place(id), g[id]);

  const { roles, nodeOf, fromGoal, solved } = stateRoles(trace, t);
  for (const [key, id] of nodeOf) {
    const kept = trace.status(id, t) === "frontier" ? "frontier" : "explored";
    giveLast(trace.data.events && roles.get(key) === "ghost" ? "ghost" : kept, id);
  }
  const path = trace.path(t);
  if (solved) {
    // The far half of a two-sided path is not a chain of parents.
    path.slice(1).forEach((id, i) => {
      const joined = parent[id] === path[i] || parent[path[i]] === id;
      give("path", place(path[i]), place(id), joined ? Math.abs(g[id] - g[path[i]]) : 0);
    });
  } else if (!trace.outcomeAt(t)) for (const id of path) giveLast("route", id);

  const events = new Map<number, string>();
  const step = solved ? null : trace.step(t);
  for (const { fate, id, rival, g: total } of step?.children ?? []) {
    if (fate === "seen") giveStep("ghost", step?.taken ?? -1, place(rival), total);
    if (fate !== "cheaper" && fate !== "reopened") continue;
    giveLast("ghost", rival);
    giveLast("cheaper", id);
    if (total < g[rival]) events.set(place(id), `${fate}: g ${amount(g[rival])} → ${amount(total)}`);
  }
  for (const { kind, node, other, value } of solved ? [] : trace.events(t)) {
    if (kind === "touched")
      events.set(place(node), `touch: ${amount(g[node])} + ${amount(value - g[node])} = ${amount(value)}`);
    if (kind === "touched") for (const id of [...trace.pathTo(node), ...trace.pathTo(other)]) giveLast("route", id);
    if (kind === "backed-up") events.set(place(node), `backs up ${amount(value)}`);
    if (kind === "discarded" && uses(spec.algorithm, "width")) events.set(place(node), "thrown away");
  }
  const origins = originsOf(trace);
  return {
    sweeps,
    hues: new Map(origins && [...nodeOf].map(([key, id]) => [placeOf(key), origins[id] % HUES])),
    roles: new Map([...roles].map(([key, role]) => [placeOf(key), role])),
    fromGoal: new Set([...fromGoal].map(placeOf)),
    g: new Map([...nodeOf].map(([key, id]) => [placeOf(key), g[id]])),
    edges,
    events,
  };
}

/** A search that never ends is judged by its first nodes. */
const MOST_NODES_MEASURED = 3000;

/** Only the numbers that matter: no costs if all are 1, and h only if the search uses it. */
export function numbersFor(graph: WeightedGraph, searched?: Searched): Numbers {
  const estimated = graph.nodes.some(({ estimate }) => estimate !== undefined);
  const weighted = graph.edges.some(({ cost }) => cost !== 1);
  if (!searched) return { costs: weighted || estimated, h: estimated };
  const { trace, spec } = searched;
  const h = estimated && uses(spec.algorithm, "heuristic") && spec.heuristic === "given";
  if (ALGORITHMS[spec.algorithm].sweeps) return { costs: false, h };
  if (!weighted && !trace.data.goalless && ALGORITHMS[spec.algorithm].score === "depth") return { costs: false, h };
  const { byKey } = networkOf(graph);
  const g = graph.nodes.map(() => "");
  for (let id = 0; id < Math.min(trace.size, MOST_NODES_MEASURED); id++) {
    const [node, text] = [byKey[trace.state(id) as number], amount(trace.data.nodes.g[id])];
    if (text.length > g[node].length) g[node] = text;
  }
  return { costs: true, h, g };
}
