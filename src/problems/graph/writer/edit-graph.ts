// An edit on the picture becomes an edit to the text. The writer knows no form's grammar: it makes small changes, and
// keeps each one that the reader says has brought the text nearer to the graph that was drawn.

import { lengthOf, pick } from "../../../editing/document.ts";
import { readBack, readingsOf } from "../../../editing/reading.ts";
import type { FieldText } from "../../../scene/field.ts";
import domain, { type GraphInstance } from "../domain.ts";
import type { WeightedGraph } from "../rules/graph.ts";
import { differences, listingOf } from "./facts.ts";
import { guesses } from "./guesses.ts";
import { readInput } from "./read-input.ts";
import { renamed } from "./rewording.ts";
import { commentsIn } from "./spans.ts";
import { writeGraph } from "./write-graph.ts";

/** One edit may read this many texts, and this many characters in all. */
const MOST_TRIES = 80;
const MOST_READ = 600_000;

const read = (input: FieldText): GraphInstance | undefined => readBack(readInput, pick(input, domain.inputNames));

function withNames({ nodes, input }: GraphInstance, wanted: WeightedGraph): FieldText {
  const node =
    nodes.length === wanted.nodes.length ? nodes.findIndex(({ name }, i) => name !== wanted.nodes[i].name) : -1;
  if (node < 0) return input;
  const rename = (text?: string): string | undefined =>
    text && renamed(text, nodes[node].name, wanted.nodes[node].name);
  const { from, to } = writeGraph(wanted);
  const texts = { graph: rename(input.graph), estimates: rename(input.estimates), positions: rename(input.positions) };
  return { ...input, ...texts, from: input.from && from, to: input.to && to };
}

/** A form that is open on a node or an edge knows it by its place, so places must hold unless some come or go. */
function keepsPlaces(graph: WeightedGraph, before: WeightedGraph, wanted: WeightedGraph): boolean {
  const places = ({ nodes, edges }: WeightedGraph): string =>
    JSON.stringify([nodes.map(({ name }) => name), edges.map(({ from, to }) => [from, to])]);
  const sameSize = before.nodes.length === wanted.nodes.length && before.edges.length === wanted.edges.length;
  return !sameSize || places(graph) === places(wanted);
}

function inPlace(before: GraphInstance, wanted: WeightedGraph): GraphInstance | undefined {
  let tries = Math.min(MOST_TRIES, MOST_READ / lengthOf(before.input));
  function nearer(graph: GraphInstance): GraphInstance | undefined {
    const unlike = differences(graph, wanted);
    if (unlike.count === 0) return graph;
    for (const guess of guesses(graph, wanted, unlike)) {
      if (tries-- < 1) break;
      for (const [next] of readingsOf(readInput, pick({ ...graph.input, ...guess }, domain.inputNames)))
        if (differences(next, wanted).count < unlike.count) return nearer(next);
    }
    return undefined;
  }
  const first = read(withNames(before, wanted));
  const last = first && nearer(first);
  return last && listingOf(last) === listingOf(wanted) && keepsPlaces(last, before, wanted) ? last : undefined;
}

/** Plain edge lines, under all the comments that the texts had. */
function afresh({ input }: GraphInstance, wanted: WeightedGraph): FieldText {
  const plain = writeGraph(wanted);
  const texts = ["graph", "estimates", "positions"].map((name) => {
    const comments = commentsIn(input[name] ?? "")
      .flatMap((comment) => comment.replace(/^(#|\/\/|%%|\/\*)|\*\/$/g, "").split("\n"))
      .map((words) => `# ${words.trim()}`.trimEnd());
    return [name, [...comments, plain[name] ?? ""].join("\n").trim() || undefined];
  });
  return pick({ ...plain, ...Object.fromEntries(texts) }, domain.inputNames);
}

/** Plain texts that leave out each estimate, or each position, that the graph's own text gives. */
export function withoutOverruling(graph: GraphInstance, kind: "estimate" | "position"): FieldText {
  const nodes = graph.nodes.map((node, i) =>
    graph.overruled?.[i][kind] === undefined ? node : { ...node, [kind]: undefined },
  );
  return afresh(graph, { ...graph, nodes });
}

/** The graph that was drawn, with the text that reads as it. */
export function editGraph(before: GraphInstance, wanted: WeightedGraph): GraphInstance {
  const { nodes, edges, start, otherStarts, goals } = wanted;
  const drawn = { nodes, edges, start, otherStarts, goals, overruled: undefined };
  const unread = (input: FieldText): GraphInstance => ({ ...before, ...drawn, input });
  if (lengthOf(before.input) <= MOST_READ / 4) {
    return inPlace(before, wanted) ?? read(afresh(before, wanted)) ?? unread(afresh(before, wanted));
  }
  // So long a text cannot be typed in, so its estimates may as well stand in their own field.
  const { extra, missing } = differences(before, wanted);
  const onlyEstimates =
    missing.length >= extra.length && [...extra, ...missing].every(({ kind }) => kind === "estimate");
  return unread(onlyEstimates ? { ...before.input, estimates: writeGraph(wanted).estimates } : afresh(before, wanted));
}
