import { labelOf } from "../../../scene/field.ts";
import { searchFields } from "../../../scene/fields.ts";
import { captionFor } from "../../../scene/naming.ts";
import { searchOf } from "../../../scene/spec.ts";
import { ALGORITHMS, uses } from "../../../search/algorithms.ts";
import type { SearchSpec } from "../../../search/spec.ts";
import { listed } from "../../../text/words.ts";
import { Recorder } from "../../../trace/recorder.ts";
import type { Trace, TraceNode } from "../../../trace/trace.ts";
import domain, { amount, type GraphInstance } from "../domain.ts";
import { sumIn } from "../rules/facts.ts";
import { startsIn, type WeightedGraph } from "../rules/graph.ts";
import { networkOf } from "../rules/network.ts";
import { routeText } from "./routes.ts";

const MOST_NAMED = 6;

/** Both wait, and `taken` goes first. */
function whyFirst(trace: Trace<string>, spec: SearchSpec, taken: TraceNode<string>, other: TraceNode<string>): string {
  const { frontier, score } = ALGORITHMS[spec.algorithm];
  if (frontier === "heap") {
    if (taken.priority === other.priority && !uses(spec.algorithm, "ties"))
      return `They tie at f = ${amount(taken.priority)}, and a recursion takes the deepest, and then the oldest.`;
    if (taken.priority === other.priority)
      return `They tie at ${score} = ${amount(taken.priority)}, and the tie-break is: ${labelOf(searchFields(domain).ties, spec.ties).toLowerCase()}.`;
    const scored = (node: TraceNode<string>): string =>
      `${node.state} has ${score === "f" ? "f = " : ""}${captionFor(spec, node, amount)}`;
    return `${scored(taken)}, and ${scored(other)}.`;
  }
  if (taken.parent < 0 && other.parent < 0) return "The starts wait in the order in which they were given.";
  if (taken.parent === other.parent && taken.parent >= 0) {
    const order = spec.order === "listed" ? "as listed" : "in alphabetical order";
    const which = frontier === "stack" ? spec.stack : "first";
    return `The successors of ${trace.state(taken.parent)} come ${order}, and the ${which} is taken first.`;
  }
  return frontier === "queue"
    ? `${taken.state} has waited longer.`
    : `${taken.state} is deeper, so it is on top of the stack.`;
}

/** Why step `t` does not take `name`. The student's list is right up to step `after`. */
export function whyNotTaken(graph: WeightedGraph, spec: SearchSpec, name: string, after: number, t: number): string {
  const trace = new Recorder(searchOf(domain, graph as GraphInstance, spec), Infinity).advance(t).trace();
  const [{ taken }, { came }] = [trace.data.steps, trace.round(t)];
  const lead = `Step ${t} takes ${trace.state(taken[t])}, not ${name}.`;
  const waiting = trace.frontier(t - 1);
  const other = waiting.find((id) => trace.state(id) === name);
  if (came === t - 1 && came > 0) return `${lead} The round is over, so the search begins again.`;
  if (other !== undefined) return `${lead} ${whyFirst(trace, spec, trace.node(taken[t]), trace.node(other))}`;
  for (let step = t - 1; step > came; step--) {
    if (trace.events(step).some(({ kind, node }) => kind === "discarded" && trace.state(node) === name))
      return `${lead} ${name} was ${uses(spec.algorithm, "width") ? "thrown away" : "forgotten"} at step ${step}.`;
    if (trace.state(taken[step]) !== name) continue;
    const kind = trace.step(step)?.kind;
    if (kind === "expanded") return `${lead} ${name} was expanded at step ${step}, and is not on the frontier again.`;
    if (kind === "cut" && step > after) return `${lead} ${name} is cut off by the ${ALGORITHMS[spec.algorithm].bound}.`;
  }
  const names = [...new Set(waiting.map((id) => trace.state(id)))];
  const shown = names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED - 1), "others"] : names;
  return `${lead} ${name} is not on the frontier, which holds ${listed(shown)}.`;
}

/** What is wrong with a path, beside the one that the search returns. */
export function whyNotPath(
  graph: WeightedGraph,
  typed: readonly string[],
  found: readonly string[],
  cost: number,
): string {
  const { indexOf, outgoing } = networkOf(graph);
  const path = startsIn(graph).includes(indexOf.get(typed[0]) as number) ? typed : [found[0], ...typed];
  const returned = `The search returns ${routeText(found)}, at a cost of ${amount(cost)}.`;
  let total = 0;
  for (let i = 1; i < path.length; i++) {
    const arcs = outgoing(indexOf.get(path[i - 1]) as number).filter(({ state }) => state === path[i]);
    if (arcs.length === 0) return `No edge leads from ${path[i - 1]} to ${path[i]}. ${returned}`;
    total = sumIn(
      graph,
      total,
      arcs.reduce((least, arc) => Math.min(least, arc.cost), Infinity),
    );
  }
  const last = path[path.length - 1];
  if (!graph.goals.includes(indexOf.get(last) as number))
    return `Your path ends at ${last}, which is no goal. ${returned}`;
  return `Your path costs ${amount(total)}${total === cost ? " too, but it is another" : ""}. ${returned}`;
}
