import { ALGORITHMS, uses, weightOf } from "../../../search/algorithms.ts";
import { isCheaper } from "../../../search/costs.ts";
import type { SearchSpec } from "../../../search/spec.ts";
import type { SearchNode, Step } from "../../../search/step.ts";
import { counted } from "../../../text/words.ts";
import { amount } from "../domain.ts";
import { sumIn, trueCosts } from "../rules/facts.ts";
import type { WeightedGraph } from "../rules/graph.ts";
import type { Route, Stop } from "./routes.ts";

export type CauseName =
  "estimate" | "inconsistent" | "early" | "edges" | "dropped" | "greedy" | "depth-first" | "weight" | "limit" | "width";

/** Why one run missed the cheapest path, and the node and the edge to point at, each with a few words. */
export interface Cause {
  readonly name: CauseName;
  readonly why: string;
  readonly node?: readonly [node: number, text: string];
  readonly edge?: readonly [edge: number, text: string];
}

/** A whole run that returned more than the cheapest, or stopped at its limit with nothing. */
export interface Miss {
  readonly graph: WeightedGraph;
  readonly spec: SearchSpec;
  readonly steps: readonly Step<string>[];
  readonly best: Route;
  readonly found: Route | null;
}

const nameOf = ({ graph }: Miss, { node }: Stop): string => graph.nodes[node].name;

const hOf = ({ graph, spec }: Miss, { node }: Stop): number =>
  uses(spec.algorithm, "heuristic") && spec.heuristic === "given" ? (graph.nodes[node].estimate ?? 0) : 0;

/** Whether `a` is more than `b`, by more than rounding along the paths can explain. */
const exceeds = ({ best, found }: Miss, a: number, b: number): boolean =>
  isCheaper({ g: b, depth: best.length }, { g: a, depth: found?.length ?? 0 });

/** A search that does not go by cost: points at the first edge after which its path can no longer be cheapest. */
function wrongTurn(miss: Miss, found: Route, name: CauseName, habit: string): Cause {
  const { graph } = miss;
  const costs = trueCosts(graph);
  const turn = found.findIndex(({ node, g }) =>
    exceeds(miss, sumIn(graph, g, costs[node]), miss.best[miss.best.length - 1].g),
  );
  if (turn === 0)
    return {
      name,
      why: `${habit} It sets out from ${nameOf(miss, found[0])}, where no cheapest path begins.`,
      node: [found[0].node, "wrong start"],
    };
  const edge = `${nameOf(miss, found[turn - 1])} → ${nameOf(miss, found[turn])}`;
  return { name, why: `${habit} It goes wrong at ${edge}.`, edge: [found[turn].edge, "wrong turn"] };
}

function tooHigh(miss: Miss, stop: Stop, result: string): Cause | null {
  const [name, h, cost] = [nameOf(miss, stop), hOf(miss, stop), trueCosts(miss.graph)[stop.node]];
  const weight = weightOf(miss.spec);
  if (exceeds(miss, h, cost)) {
    const why = `The estimate at ${name} is too high: h = ${amount(h)}, but the true cost is ${amount(cost)}.`;
    return { name: "estimate", why: `${why} ${result}`, node: [stop.node, `h ${amount(h)} > ${amount(cost)}`] };
  }
  if (!exceeds(miss, weight * h, cost)) return null;
  const weighted = `${weight} × ${amount(h)}`;
  const why = `The weight makes the estimate at ${name} too high: ${weighted} is over the true cost of ${amount(cost)}.`;
  return { name: "weight", why: `${why} ${result}`, node: [stop.node, `${weighted} > ${amount(cost)}`] };
}

/** `best[to]` was expanded too soon, while `best[from]` waited, so f must fall somewhere between them. */
function notReopened(miss: Miss, from: number, to: number, early: SearchNode<string>): Cause | null {
  const { graph, spec, best } = miss;
  const result = `So ${early.state} was expanded at g = ${amount(early.g)}, and it was not reopened for the route that costs ${amount(best[to].g)}.`;
  for (const weight of new Set([1, weightOf(spec)])) {
    for (let i = to; i > from; i--) {
      const [tail, head, { cost }] = [best[i - 1], best[i], graph.edges[best[i].edge]];
      const [before, after] = [weight * hOf(miss, tail), weight * hOf(miss, head)];
      if (!exceeds(miss, before, sumIn(graph, cost, after))) continue;
      const edge = `${nameOf(miss, tail)} → ${nameOf(miss, head)}`;
      const fall = `falls from ${amount(before)} to ${amount(after)} over a cost of ${amount(cost)}`;
      const why =
        weight === 1
          ? `The edge ${edge} is inconsistent: h ${fall}.`
          : `The weight makes the edge ${edge} inconsistent: ${weight}h ${fall}.`;
      return {
        name: weight === 1 ? "inconsistent" : "weight",
        why: `${why} ${result}`,
        edge: [head.edge, "inconsistent"],
        node: [best[to].node, "not reopened"],
      };
    }
  }
  return null;
}

/** Follows the cheapest path to the first node that the run never expanded at its cheapest, and asks what became of it. */
function bestFirstCause(miss: Miss, found: Route): Cause | null {
  const { spec, steps, best } = miss;
  const places = new Map(best.map((stop, i) => [nameOf(miss, stop), i]));
  const expandedAt = best.map(() => Infinity);
  steps.forEach(({ node, kind }, t) => {
    const i = places.get(node.state);
    if (i !== undefined && kind === "expanded" && !exceeds(miss, node.g, best[i].g))
      expandedAt[i] = Math.min(expandedAt[i], t);
  });
  const lost = expandedAt.indexOf(Infinity);
  const [stop, name] = [best[lost], nameOf(miss, best[lost])];
  const last = steps[steps.length - 1];
  const goal = last.kind === "goal" ? last.node : last.children[last.children.length - 1];
  const early: Cause = {
    name: "early",
    why: `The goal was tested on generating it, before the cheaper route by ${nameOf(miss, best[Math.max(0, Math.min(lost, best.length - 2))])} had its turn.`,
    node: [found[found.length - 1].node, "tested early"],
  };

  const offered = lost === 0 ? steps[0].opening?.roots : steps[expandedAt[lost - 1]].children;
  const child = offered?.find(({ state, g }) => state === name && !exceeds(miss, g, stop.g));
  if (!child) return early;
  const waiting = child.fate === "seen" ? (child.rival as SearchNode<string>) : child;
  if (spec.repeats === "first" && exceeds(miss, waiting.g, stop.g)) {
    const why = `A cheaper route to ${name} (${amount(stop.g)}, not ${amount(waiting.g)}) was dropped, because ${name} had been seen before.`;
    return { name: "dropped", why, edge: [stop.edge, "dropped"] };
  }
  if (exceeds(miss, waiting.g, stop.g) || steps.some(({ node, kind }) => kind === "dropped" && node === waiting)) {
    const t = steps.findIndex(({ node }) => node.state === name);
    const behind = expandedAt.findIndex((at) => at > t);
    return notReopened(miss, behind, lost, steps[t].node);
  }
  if (last.kind !== "goal" && waiting.priority < goal.priority) return early;
  const result = `So ${name} waited at f = ${amount(waiting.priority)}, and the goal came first at ${amount(goal.priority)}.`;
  return tooHigh(miss, stop, result);
}

function highestOf(miss: Miss): Stop {
  const f = (stop: Stop): number => stop.g + hOf(miss, stop);
  return miss.best.reduce((most, stop) => (f(stop) > f(most) ? stop : most));
}

/** The last bound let a dearer path in, and it can only have risen so far for some f on the cheapest path. */
function boundCause(miss: Miss): Cause | null {
  const last = miss.steps.findLast(({ restart }) => restart)?.restart ?? miss.steps[0].opening;
  return tooHigh(
    miss,
    highestOf(miss),
    `So the bound reached ${amount(last?.bound ?? 0)}, which lets a dearer path in.`,
  );
}

/** A recursion takes nothing while a lower f waits, so some f on the cheapest path was as high as the path returned. */
function limitCause(miss: Miss, found: Route): Cause | null {
  const result = `So the search let in a path of ${amount(found[found.length - 1].g)} first.`;
  return tooHigh(miss, highestOf(miss), result);
}

/** A node that a beam threw away, though it lay on the cheapest path at its cheapest. */
function thrownAway(miss: Miss): Cause | null {
  for (const [t, { events = [] }] of miss.steps.entries()) {
    for (const { node, value } of events) {
      const stop = miss.best.find((each) => nameOf(miss, each) === node.state && !exceeds(miss, node.g, each.g));
      if (!stop) continue;
      const why = `At step ${t + 1} it threw away ${node.state}, at f = ${amount(value)}, which is on the cheapest path.`;
      return { name: "width", why, node: [stop.node, "thrown away"] };
    }
  }
  return null;
}

/** Null if no cause is proved, as when a goal's estimate is below 0. */
export function causeOf(miss: Miss): Cause | null {
  const { spec, best, found } = miss;
  const { frontier, score, bound } = ALGORITHMS[spec.algorithm];
  const edges = (route: Route): string => counted(route.length - 1, "edge");
  const limited = uses(spec.algorithm, "limit");
  if (uses(spec.algorithm, "width")) return thrownAway(miss) ?? (found && bestFirstCause(miss, found));
  if (found && bound === "f-limit") return limitCause(miss, found);
  if (!found || (limited && best.length - 1 > spec.limit)) {
    const why = `The depth limit is ${spec.limit}, and the cheapest path needs ${edges(best)}.`;
    return { name: "limit", why, edge: [best[spec.limit + 1].edge, "past the limit"] };
  }
  if (score === "h") return wrongTurn(miss, found, "greedy", "It follows the lowest h, and ignores the cost so far.");
  if (score !== "depth") return frontier === "heap" ? bestFirstCause(miss, found) : boundCause(miss);
  if (frontier === "stack" && (limited || !bound))
    return wrongTurn(miss, found, "depth-first", "It keeps the first path that it meets, whatever the cost.");
  const habit = `It counts edges, not costs: its path has ${edges(found)}, and the cheapest has ${best.length - 1}.`;
  return wrongTurn(miss, found, "edges", habit);
}
