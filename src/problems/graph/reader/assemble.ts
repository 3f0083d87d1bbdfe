// From texts to a graph. The parsers are passed in, so that a page loads only those that its text needs.
import { oneOf } from "../../../text/checks.ts";
import { InputError } from "../../../text/input-error.ts";
import { number, quote } from "../../../text/words.ts";
import type { Vertex, WeightedGraph } from "../rules/graph.ts";
import { readBerkeley, readTransitions } from "./berkeley.ts";
import { settleDirections } from "./direction.ts";
import { Draft, type Mention, type Role } from "./draft.ts";
import { readEdgeLines } from "./edge-lines.ts";
import { findEnds, findNode } from "./ends.ts";
import { GraphError, inField } from "./fault.ts";
import { readLabelledLines } from "./labelled-lines.ts";
import type { Literal } from "./literal.ts";
import { readMatrix } from "./matrix.ts";
import { type NamedLiteral, readLiterals } from "./read-literal.ts";
import { type Block, type Sections, sectionsOf } from "./sections.ts";
import { readEstimateRows, readValues } from "./values.ts";

export interface ReadGraphOptions {
  /** Answers to questions about the text, with commas between. */
  readonly reading?: string;
  /** The start, in place of any that the text names. */
  readonly from?: string;
  /** The goals, likewise: `"G"`, `"G,H"` or a list of names. */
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
}

export interface Parsers {
  dot(block: Block, draft: Draft): void;
  python(block: Block): Literal;
  javascript(block: Block): Literal;
}

export type Texts = readonly (readonly [Role, Sections])[];

const OPTIONS = ["from", "to", "directed", "estimates", "positions", "reading"];

export function textsOf(graph: string, options: ReadGraphOptions): Texts {
  for (const name in options) oneOf("option", name, OPTIONS);
  const { directed = false, estimates = "", positions = "" } = options;
  if (typeof directed !== "boolean") throw new InputError("The option directed must be true or false.");
  const texts = Object.entries({ graph, estimates, positions }) as [Role, string][];
  return texts.map(([role, text]) => [role, inField(role, () => sectionsOf(text))]);
}

function readText({ lines, blocks, berkeley }: Sections, role: Role, parsers: Parsers, draft: Draft): void {
  if (berkeley) return void readBerkeley(lines, draft);
  if (role === "graph" && /^start_state:/.test(lines[0]?.text) && /^goal_states:/.test(lines[1]?.text)) {
    if (/^\S+\s+\S+\s+\S+\s+\S+$/.test(lines[2]?.text) && !/ -[->] /.test(lines[2].text)) {
      return void readTransitions(lines, draft);
    }
  }
  if (role === "estimates" && blocks.length === 0 && readEstimateRows(lines, draft)) return;
  const rest = readLabelledLines(lines, role, draft);
  const literals: NamedLiteral[] = [];
  for (const block of blocks) {
    if (block.language !== "dot") literals.push([block.name, parsers[block.language](block)]);
    else if (draft.links.length === 0) parsers.dot(block, draft);
    else throw new GraphError(block.line, "This looks like a second graph. Give one at a time.");
  }
  readLiterals(literals, role, draft);
  const left = draft.links.length > 0 ? rest : readMatrix(rest, draft);
  if (draft.links.length === 0 && left === rest) return void readEdgeLines(rest, draft);
  for (const each of left) {
    try {
      readValues(each, "estimates", draft);
    } catch (error) {
      if (!(error instanceof GraphError) || !error.reason.includes("not understood")) throw error;
      const advice = "Beside the graph, give only its start, goals and estimates.";
      throw new GraphError(each.line, `${quote(each.text.trim())} is not understood. ${advice}`);
    }
  }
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

export function assemble(texts: Texts, options: ReadGraphOptions, parsers: Parsers): ReadGraph {
  const draft = new Draft();
  const [estimates, positions] = [new Map<number, number>(), new Map<number, [number, number]>()];
  for (const [role, sections] of texts) {
    inField(role, () => {
      readText(sections, role, parsers, draft);
      if (draft.names.length === 0) {
        const first = draft.estimates.at(0);
        const taken = first ? ` This line was read as an estimate for ${quote(first.name)}.` : "";
        throw new GraphError(first?.line ?? 0, `There are no edges.${taken} Write one a line, like S A 3 or S A 2.5.`);
      }
      settle(draft, draft.estimates, "an estimate", estimates);
      settle(draft, draft.positions, "a position", positions);
    });
  }
  const [[start], goals] = [findEnds(draft, "from", options.from), findEnds(draft, "to", options.to)];
  const { edges, orders, assumed } = settleDirections(draft, options.directed);
  settle(draft, draft.orders, "an order", orders);
  draft.noteMissingCosts();
  draft.noteLetterCase();
  const isGoal = new Set(goals);
  const unguessed =
    estimates.size > 0 ? draft.names.filter((_, node) => !estimates.has(node) && !isGoal.has(node)) : [];
  if (unguessed.length > 0) {
    const others = unguessed.length > 1 ? ` and ${number(unguessed.length - 1)} more` : "";
    draft.notes.push(`No estimate was given for ${unguessed[0]}${others}, so h is 0 there.`);
  }
  const nodes = draft.names.map(
    (name, node): Vertex => ({
      name,
      ...(estimates.has(node) && { estimate: estimates.get(node) }),
      ...(positions.has(node) && { position: positions.get(node) }),
      ...(orders.has(node) && { order: orders.get(node) }),
    }),
  );
  const directionMarked = draft.links.every(({ directed }) => directed !== undefined);
  return { nodes, edges, start, goals, directionAssumed: assumed, directionMarked, notes: draft.notes };
}
