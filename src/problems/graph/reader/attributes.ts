// Edges and nodes that have named values, as in DOT, JSON, GraphML and tables. This finds the cost among them.
import { listed, quote } from "../../../text/words.ts";
import type { Draft } from "./draft.ts";
import { GraphError } from "./fault.ts";
import { columnOf, labelOf } from "./labels.ts";
import { isInfinite, isNumber, NUMBER } from "./words.ts";

export type Attributes = ReadonlyMap<string, string>;

export interface Described {
  readonly line: number;
  readonly from: string;
  readonly to: string;
  readonly directed?: boolean;
  readonly attributes: Attributes;
}

const CAPTION = /^(x|head|tail|edge)?label$|^(title|text)$/i;
/** Numbers that identify or draw an edge. */
const DECORATION =
  /^(|id|key|index|#|no\.?|unnamed: 0|edge_?id|suid|(pen|line|stroke)?_?width|(arrow|(label)?font)?size|\w*colou?r|opacity|min_?len|label(angle|distance)|constraint|pos|\w*lp|\w*port|same(head|tail)|l(head|tail)|group|layer)$/i;
const NUMBERS = new RegExp(String.raw`(?<![\p{L}\p{N}_.,])${NUMBER}(?:,\d+)?`, "gu");
const ESTIMATE = new RegExp(String.raw`\bh(?:\([^)]*\))? ?[=:] ?(${NUMBER})`);

const isAmount = (text: string): boolean => isNumber(text.replace(",", ".")) || isInfinite(text);

/** Edges in their thousands have the same few names. */
const kinds = new Map<string, "decoration" | "cost" | "caption" | "unknown">();
function kindOf(name: string): string {
  if (kinds.size > 1000) kinds.clear();
  if (!kinds.has(name)) {
    kinds.set(
      name,
      DECORATION.test(name)
        ? "decoration"
        : columnOf(name) === "cost"
          ? "cost"
          : CAPTION.test(name)
            ? "caption"
            : "unknown",
    );
  }
  return kinds.get(name) as string;
}

/** How surely this is the cost, from 0 for a name that says so. Undefined if it cannot be. */
function rankOf(name: string, value: string): number | undefined {
  const kind = kindOf(name);
  if (value === "" || kind === "decoration") return undefined;
  if (kind === "cost" || (kind === "caption" && isAmount(value))) return 0;
  if (kind === "caption") return value.search(NUMBERS) < 0 ? undefined : 1;
  return isAmount(value) || /^\d[\d.]* ?\p{L}{1,8}$/u.test(value) ? 2 : undefined;
}

/** The one number in a caption such as `4 km`. All that have a unit must have the same. */
function numberIn(caption: string, units: Set<string>, line: number): string {
  const numbers = caption.match(NUMBERS) ?? [];
  if (numbers.length > 1)
    throw new GraphError(line, `The label ${quote(caption)} has several numbers. Leave only the cost in it.`);
  const unit = /\d ?(\p{L}+?)s?$/u.exec(caption)?.[1];
  if (unit && units.add(unit.toLowerCase()).size > 1) {
    throw new GraphError(
      line,
      `The labels have ${listed([...units].map(quote))} after their numbers. Give all costs in one unit.`,
    );
  }
  return numbers[0] as string;
}

/** Whether an edge is one-way, if a value such as `directed` or `two_way` says. */
export function directionIn(attributes: Attributes): boolean | undefined {
  for (const [name, said] of attributes) {
    if (/^(is_?)?((un)?direct(ed)?|one_?way|bidirectional|two_?way)$/i.test(name) && /^(true|false)$/i.test(said))
      return /^t/i.test(said) !== /un|bi|two/i.test(name);
  }
}

const wordFor = (name: string): string => `cost-${name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-")}`;

/** The names that may hold a cost, best first, and for each those that some edge gives another number under. */
function candidatesOf(edges: Iterable<Described>): { ranks: Map<string, number>; rivals: Map<string, Set<string>> } {
  const [ranks, rivals] = [new Map<string, number>(), new Map<string, Set<string>>()];
  for (const { attributes } of edges) {
    let first: [name: string, value: string] | undefined;
    for (const [name, value] of attributes) {
      const rank = rankOf(name, value);
      if (rank === undefined) continue;
      ranks.set(name, Math.min(rank, ranks.get(name) ?? rank));
      first ??= [name, value];
      if (value === first[1] || Number(value) === Number(first[1])) continue;
      const group = rivals.get(first[0]) ?? new Set([first[0]]);
      rivals.set(first[0], group.add(name)).set(name, group);
    }
  }
  return { ranks: new Map([...ranks].sort((a, b) => a[1] - b[1])), rivals };
}

/** Adds the edges, which are gone through twice. Names in `order` outrank others, and each the next, with no question. */
export function addDescribed(edges: Iterable<Described>, draft: Draft, order: readonly string[] = []): void {
  const { ranks, rivals } = candidatesOf(edges);
  let names = [...new Set([...order.filter((name) => ranks.get(name) === 0), ...ranks.keys()])];
  const [best] = names;
  const tied = names.filter((name) => rivals.get(best)?.has(name) && ranks.get(name) === ranks.get(best));
  if (tied.length > 1 && !order.includes(best)) {
    const labels = Object.fromEntries(tied.slice(0, 6).map((name) => [wordFor(name), `costs from ${quote(name)}`]));
    const word = draft.choose(`The edges have numbers under ${listed(tied.map(quote))}.`, labels);
    names = [tied.find((name) => wordFor(name) === word) as string, ...names.filter((name) => !tied.includes(name))];
  }
  const [used, units, drawn] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const { line, from, to, directed, attributes } of edges) {
    const has = (name: string): boolean => rankOf(name, attributes.get(name) ?? "") !== undefined;
    const name = names.find((each, i) => has(each) || (i === 0 && attributes.get(each) && !CAPTION.test(each)));
    const other = name ?? [...attributes.keys()].find(has);
    if (other && other !== names[0] && rivals.get(names[0])?.has(other) && !order.includes(other)) {
      throw new GraphError(line, `This edge has ${quote(other)}, but the others' costs are under ${quote(names[0])}.`);
    }
    let cost = name && attributes.get(name);
    if (name && cost && CAPTION.test(name) && !isAmount(cost)) cost = numberIn(cost, units, line);
    if (name) used.add(name);
    else for (const [each, value] of attributes) if (/width|size|len/i.test(each) && isAmount(value)) drawn.add(each);
    if (!cost || !isInfinite(cost)) draft.link(from, to, cost, line, directed);
    else for (const end of [from, to]) draft.node(end, line);
  }
  const [guessed, unused] = [
    [...used].filter((name) => ranks.get(name)),
    [...ranks.keys()].filter((name) => !used.has(name)),
  ];
  if (guessed.length > 0) draft.notes.push(`The numbers under ${listed(guessed.map(quote))} were read as costs.`);
  if (drawn.size > 0)
    draft.notes.push(`The numbers under ${listed([...drawn].map(quote))} say how to draw an edge, and are no costs.`);
  if (unused.length > 0) draft.notes.push(`The edges' numbers under ${listed(unused.map(quote))} were not used.`);
}

/** Adds a node with its estimate and position. Its caption is another name by which it can be the start or a goal. */
export function addDescribedNode(name: string, attributes: Attributes, line: number, draft: Draft): void {
  const node = draft.node(name, line);
  const captions = ["label", "xlabel", "name"].flatMap((key) => attributes.get(key) ?? []);
  const key = [...attributes.keys()].find((each) => labelOf(each) === "estimates");
  const estimate = key ? attributes.get(key) : ESTIMATE.exec(captions.join(" "))?.[1];
  if (estimate) draft.estimate(name, estimate, line);
  for (const caption of captions) draft.alias(caption.replace(ESTIMATE, "").replace(/[\s,;()]+$/, ""), node);
  const [x, y] = attributes.get("pos")?.replace(/!$/, "").split(/ ?, ?/) ?? [attributes.get("x"), attributes.get("y")];
  if (x && y) draft.position(name, x, y, line);
}
