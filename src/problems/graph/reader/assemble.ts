// From texts to a graph. The parsers are passed in, so that a page loads only those that its text needs.
import { oneOf } from "../../../text/checks.ts";
import { InputError } from "../../../text/input-error.ts";
import { MAX_INPUT_BYTES } from "../../../text/input-size.ts";
import { number, quote } from "../../../text/words.ts";
import type { Vertex, WeightedGraph } from "../rules/graph.ts";
import { settleDirections } from "./direction.ts";
import { Draft, type Link, type Mention, type Role } from "./draft.ts";
import { findEnds, findNode } from "./ends.ts";
import { checkExactness } from "./exactness.ts";
import { GraphError, inField } from "./fault.ts";
import { type Parsers, type Reader, readerOf } from "./forms.ts";
import { cheapest, readOrAsk } from "./readings.ts";
import { tidy } from "./words.ts";

export interface ReadGraphOptions {
  /** Answers to questions about the text, with commas between. */
  readonly reading?: string;
  /** The starts, in place of any that the text names: `"S"`, `"S,T"` or a list of names. */
  readonly from?: string | readonly string[];
  /** The goals, likewise, or `"none"` to map the distances. */
  readonly to?: string | readonly string[];
  /** Decides every edge that has no arrow. */
  readonly directed?: boolean;
  /** Second texts, whose values replace any in the first. */
  readonly estimates?: string;
  readonly positions?: string;
}

export interface ReadGraph extends WeightedGraph {
  /** Whether some edges are undirected only because nothing said otherwise. */
  readonly directionAssumed: boolean;
  /** Whether every edge has an arrow or the like, so that `directed` has nothing to decide. */
  readonly directionMarked: boolean;
  /** Whatever else was assumed, as sentences. */
  readonly notes: readonly string[];
  /** The nodes as the first text gives them, if a second text replaces any of its values. */
  readonly overruled?: readonly Vertex[];
}

export interface Text {
  readonly role: Role;
  readonly text: string;
  readonly reader: Reader | keyof Parsers;
}

const OPTIONS = ["from", "to", "directed", "estimates", "positions", "reading"];
/** Past this many edges, two more searches would make reading slow. */
const MOST_COMPARED = 50_000;

export function textsOf(graph: string, options: ReadGraphOptions): Text[] {
  for (const name in options) oneOf("option", name, OPTIONS);
  const { directed = false, estimates = "", positions = "", reading = "" } = options;
  if (typeof directed !== "boolean") throw new InputError("The option directed must be true or false.");
  if (typeof reading !== "string") throw new InputError("The option reading must be text.");
  return (Object.entries({ graph, estimates, positions }) as [Role, string][]).map(([role, given]) => {
    if (typeof given !== "string") throw new GraphError(0, "It must be given as text.", role);
    if (given.length > MAX_INPUT_BYTES) throw new GraphError(0, "The text is over the limit of 10 MB.", role);
    const text = tidy(given);
    return { role, text, reader: readerOf(text) };
  });
}

/** Moves what one text said of nodes to their places. */
function settle<Value>(draft: Draft, mentions: Mention<Value>[], what: string, values: Map<number, Value>): void {
  const own = new Map<number, Mention<Value>>();
  for (const mention of mentions.splice(0)) {
    const { name, line, value } = mention;
    const node = findNode(draft, name, line, `There is ${what} for`);
    const earlier = own.get(node);
    if (earlier && String(earlier.value) !== String(value)) {
      throw new GraphError(line, `${quote(name)} already has ${what}, on line ${earlier.line}.`);
    }
    own.set(node, mention);
    values.set(node, value);
  }
}

const replaces = <Value>(later: Map<number, Value>, earlier: Map<number, Value>): boolean =>
  [...earlier].some(([node, value]) => String(later.get(node)) !== String(value));

/** Bare edges are undirected, so this is a note and not a question. */
function noteIfDirected(graph: WeightedGraph, oneWay: readonly Link[], notes: string[]): void {
  const [usual, other] = [cheapest(graph), cheapest({ ...graph, edges: oneWay as WeightedGraph["edges"] })];
  if (usual?.cost === other?.cost) return;
  notes.push(
    `If the edges were directed, ${other ? `${graph.goals.length > 0 ? "the cheapest path would cost" : "the greatest distance would be"} ${other.cost}` : "there would be no path"}.`,
  );
}

function build(texts: readonly Text[], options: ReadGraphOptions, parsers: Parsers, draft: Draft): ReadGraph {
  const [estimates, positions] = [new Map<number, number>(), new Map<number, [number, number]>()];
  let inText: [typeof estimates, typeof positions] | undefined;
  for (const { role, text, reader } of texts) {
    if (role !== "graph" && text) inText ??= [new Map(estimates), new Map(positions)];
    inField(role, () => {
      (typeof reader === "string" ? parsers[reader] : reader)(text, draft, role);
      if (draft.names.length === 0) {
        const first = draft.estimates.at(0);
        const taken = first ? ` This line was read as an estimate for ${quote(first.name)}.` : "";
        throw new GraphError(first?.line ?? 0, `There are no edges.${taken} Write one a line, like S A 3 or S A 2.5.`);
      }
      settle(draft, draft.estimates, "an estimate", estimates);
      settle(draft, draft.positions, "a position", positions);
    });
  }
  const [[start, ...otherStarts], goals] = [findEnds(draft, "from", options.from), findEnds(draft, "to", options.to)];
  const ends = { start, ...(otherStarts.length > 0 && { otherStarts }), goals };
  const { links, notes } = draft;
  checkExactness(draft);
  const directionMarked = links.every(({ directed }) => directed !== undefined);
  const oneWay =
    links.length > MOST_COMPARED ? null : links.map((link) => ({ ...link, directed: link.directed ?? true }));
  const { edges, orders, assumed } = settleDirections(draft, options.directed);
  settle(draft, draft.orders, "an order", orders);
  draft.noteMissingCosts();
  draft.noteLetterCase();
  draft.noteIdleAnswers();
  const isGoal = new Set(goals);
  const unguessed =
    estimates.size > 0 && goals.length > 0
      ? draft.names.filter((_, node) => !estimates.has(node) && !isGoal.has(node))
      : [];
  if (unguessed.length > 0) {
    const others = unguessed.length > 1 ? ` and ${number(unguessed.length - 1)} more` : "";
    notes.push(`No estimate was given for ${unguessed[0]}${others}, so h is 0 there.`);
  }
  const nodesWith = (guesses: typeof estimates, places: typeof positions): Vertex[] =>
    draft.names.map((name, node) => ({
      name,
      ...(guesses.has(node) && { estimate: guesses.get(node) }),
      ...(places.has(node) && { position: places.get(node) }),
      ...(orders.has(node) && { order: orders.get(node) }),
    }));
  const nodes = nodesWith(estimates, positions);
  const overruled = inText &&
    (replaces(estimates, inText[0]) || replaces(positions, inText[1])) && { overruled: nodesWith(...inText) };
  if (assumed && oneWay) noteIfDirected({ nodes, edges, ...ends }, oneWay, notes);
  return { nodes, edges, ...ends, directionAssumed: assumed, directionMarked, notes, ...overruled };
}

export const assemble = (texts: readonly Text[], options: ReadGraphOptions, parsers: Parsers): ReadGraph =>
  readOrAsk((answers) => build(texts, options, parsers, new Draft(answers, options)), options.reading);
