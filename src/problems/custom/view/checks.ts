// A learner's code shares the worker, so whatever comes out of it is checked. A check that throws has failed.

import { isFault } from "../../../sandbox/program.ts";
import { TIE_BREAKS } from "../../../search/conventions.ts";
import type { PackedTrace } from "../../../trace/packed-trace.ts";
import type { Summary } from "../../../trace/summary.ts";
import type { Looks, OwnCalls, Reply, Sent } from "../runtime/calls.ts";
import type { Excerpt } from "../runtime/excerpt.ts";
import type { Look, Outline } from "../runtime/space.ts";
import { MOST_SUCCESSORS } from "../runtime/terms.ts";
import { isPosition, isProgramCheck } from "./check-findings.ts";

export type CallName = keyof OwnCalls;
export type InputOf<Name extends CallName> = Parameters<OwnCalls[Name]>[0] extends { input: infer Input }
  ? Input
  : null;
export type ValueOf<Name extends CallName> =
  Awaited<ReturnType<OwnCalls[Name]>> extends Reply<infer Value> ? Value : never;

const isText = (text: unknown): boolean => typeof text === "string";
const isBelow = (place: number, end: number): boolean => Number.isInteger(place) && place >= 0 && place < end;
const all = <Item>(items: readonly Item[], test: (item: Item, at: number) => boolean): boolean =>
  Array.isArray(items) && items.every(test);
const isColumn = (column: unknown, length: number): boolean =>
  ArrayBuffer.isView(column) && (column as Uint8Array).length === length;

const isLook = (look: Look): boolean => isText(look[1]);
const isOutline = ({ heuristics, starts = 1 }: Outline): boolean =>
  all(heuristics, isText) && isBelow(starts - 1, MOST_SUCCESSORS);
const areLooks = ({ looks, fault }: Looks): boolean =>
  all(looks, ([state, look]) => Number.isInteger(state) && isLook(look)) && (!fault || isFault(fault));

function isSummary(
  { estimates, deepest, g, h, checkpoints, stride, curve }: Summary,
  nodes: number,
  steps: number,
): boolean {
  const cells = g.bins * h.bins;
  return (
    isColumn(estimates, nodes) &&
    isBelow(deepest, nodes) &&
    [g, h].every(({ bins, most, step }) => isBelow(bins, 100) && most >= 0 && step > 0 && most / step <= bins) &&
    checkpoints.length * stride >= steps - 1 &&
    all(checkpoints, ({ explored, frontier }) => isColumn(explored, cells) && isColumn(frontier, cells)) &&
    all(curve, ({ step, size }) => isBelow(step, steps) && isBelow(size, nodes + 1))
  );
}

/** Above all, no walk over its rows can go on for ever. */
function isPacked({ data, keys, otherKeys, summary }: PackedTrace): boolean {
  const { nodes, steps, children, events, actions, rounds, ties, outcome } = data;
  const [size, length, born] = [nodes.parent.length, steps.taken.length, children.fate.length];
  for (let id = 0; id < size; id++) {
    if (!(nodes.parent[id] < id && nodes.depth[id] <= id && nodes.action[id] < actions.length)) return false;
  }
  for (let t = 0; t < length; t++) {
    const grows = t === 0 || (steps.nodes[t] >= steps.nodes[t - 1] && steps.children[t] >= steps.children[t - 1]);
    if (
      !(
        grows &&
        steps.taken[t] < size &&
        steps.nodes[t] <= size &&
        steps.children[t] <= born &&
        steps.frontier[t] <= size
      )
    )
      return false;
  }
  const isPath = (): boolean =>
    outcome?.kind === "found" &&
    outcome.cost >= 0 &&
    all(outcome.path, (id) => isBelow(id, size)) &&
    all(outcome.actions, isText);
  return (
    size > 0 &&
    length > 1 &&
    [...Object.values(nodes), keys.values].every((column) => isColumn(column, size)) &&
    Object.values(steps).every((column) => isColumn(column, length)) &&
    [children.action, children.rival].every((column) => isColumn(column, born)) &&
    (!events || Object.values(events).every((column) => isColumn(column, events.step.length))) &&
    (outcome?.kind !== "exhausted" || Object.values(outcome.mapped ?? {}).every(Number.isFinite)) &&
    !keys.ends &&
    (!otherKeys || isColumn(otherKeys.ends, size)) &&
    all(actions, isText) &&
    rounds.length > 0 &&
    all(rounds, ({ root, came, bound }) => isBelow(root, size) && isBelow(came, length) && typeof bound === "number") &&
    Object.hasOwn(TIE_BREAKS, ties) &&
    (outcome === null || ["budget", "exhausted", "cutoff"].includes(outcome.kind) || isPath()) &&
    isSummary(summary, size, length)
  );
}

const isSent = (sent: Sent): boolean =>
  isPacked(sent.packed) &&
  areLooks(sent) &&
  all(sent.goals, Number.isInteger) &&
  typeof sent.evidence.least === "number" &&
  (!sent.error || isFault(sent.error));

const isExcerpt = ({ outline, states }: Excerpt): boolean =>
  isOutline(outline) &&
  all(
    states,
    ({ name, look, h, edges = [] }) =>
      isText(name) &&
      isLook(look) &&
      all(h, (each) => typeof each === "number" && !Number.isNaN(each)) &&
      all(
        edges,
        ([to, action, cost]) => isBelow(to, states.length) && isText(action) && Number.isFinite(cost) && cost >= 0,
      ),
  );

export const CHECKS: { readonly [Name in CallName]: (value: ValueOf<Name>) => boolean } = {
  load: (loaded) => isOutline(loaded.outline) && areLooks(loaded),
  forget: () => true,
  advance: ({ nodes, ended, sent }) => Number.isInteger(nodes) && (sent ? isSent(sent) : !ended),
  looks: areLooks,
  map: (map) =>
    map === null ||
    (all(map.states, Number.isInteger) &&
      all(map.goals, Number.isInteger) &&
      map.edges.length === map.states.length &&
      all(map.edges, (places) => all(places, (place) => isBelow(place, map.states.length)))),
  visit: isExcerpt,
  check: isProgramCheck,
  play: isPosition,
  writeFile: (file) => file instanceof Blob && /^(text\/csv|application\/json)$/.test(file.type),
};
