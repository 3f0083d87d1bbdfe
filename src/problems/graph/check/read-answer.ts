import { InputError } from "../../../text/input-error.ts";
import { number } from "../../../text/words.ts";
import { startsIn, type WeightedGraph } from "../rules/graph.ts";
import { type Mention, mentionsIn } from "./mentions.ts";
import { fromTable } from "./pasted-table.ts";
import { named, spellingsOf } from "./spellings.ts";

export type AnswerField = "order" | "path";

const LONGEST_ANSWER = 10_000;
/** A table is mostly its frontiers, which are not read. */
const LONGEST_TABLE = 500_000;
const SECTION =
  /(?:^|(?<=[\n;.,] ?))(?:(?:\p{L}+ )?(path|route|solution)|(?:\p{L}+ )?(?:order|expan\p{L}+|visited|explored)[\p{L} ]{0,20}) ?[:=]/giu;

/** Of a text with headings for both an order and a path, the part that this field asks for. */
function sectionOf(text: string, field: AnswerField): string {
  const headings = [...text.matchAll(SECTION)];
  const parts = [{ index: 0, 1: field === "path" && "path" }, ...headings].map((heading, i) => ({
    isPath: Boolean(heading[1]),
    text: text.slice(heading.index, headings[i]?.index),
  }));
  const own = parts.filter(({ isPath }) => isPath === (field === "path")).map((part) => part.text);
  return /\w/.test(own.join("")) ? own.join("\n") : text;
}

/** Lines that count 1, 2, 3 lose their numbers, which could be nodes. */
function withoutCounting(text: string): string {
  const counter = /(?<=^|\n|[^=:+] )(\d+)[.)](?= ?\S)(?!\d)|(?<=^|\n)(\d+): /g;
  const counts = [...text.matchAll(counter)].map((found) => Number(found[1] ?? found[2]));
  const isCounting = counts.length > 1 && counts[0] <= 1 && counts.every((count, i) => count === counts[0] + i);
  return isCounting ? text.replace(counter, "\n") : text;
}

/** `a) S b) A` loses its letters, and any answer the `(a)` or `2.` of its question. These too could be nodes. */
function withoutLettering(graph: WeightedGraph, text: string): string {
  const letter = /(?<=^|\s)([a-z])\)/g;
  const letters = [...text.matchAll(letter)].map((found) => found[1]).join("");
  if (!text.includes("(") && letters.length > 1 && "abcdefghijklmnopqrstuvwxyz".startsWith(letters))
    return text.replace(letter, "\n");
  const ends = [graph.start, ...graph.goals].map((node) => graph.nodes[node].name);
  return text.replace(/^\s*(?:Q(?=\d))?\(?(\d{1,2}[a-h]?|[a-h]|[ivx]{1,4})(?:\)|\.(?= ))/, (whole, label) =>
    named(graph, label).some((name) => ends.includes(name)) ? whole : "",
  );
}

function runsOf(mentions: readonly Mention[], begins: (mention: Mention) => boolean): string[][] {
  const runs: string[][] = [];
  for (const mention of mentions) {
    if (runs.length === 0 || begins(mention)) runs.push([]);
    runs[runs.length - 1].push(mention.name);
  }
  return runs;
}

/** An order may give each node with its path, as `S, S→B, S→B→C` does. So may the rounds of an iterative search look. */
function ordersIn(graph: WeightedGraph, mentions: readonly Mention[], isCut: boolean): string[][] {
  const start = graph.nodes[graph.start].name;
  const roots = [...startsIn(graph), ...graph.goals].map((end) => graph.nodes[end].name);
  const [byArrows, byStart] = [
    runsOf(mentions, ({ joined }) => !joined),
    runsOf(mentions, ({ name }) => name === start),
  ];
  const paths = [
    ...(isCut || byArrows.every(([first]) => roots.includes(first)) ? [byArrows] : []),
    ...(byStart[0]?.length === 1 && byStart[0][0] === start ? [byStart] : []),
  ];
  const lasts = paths.filter((runs) => runs.length > 1).map((runs) => runs.map((run) => run[run.length - 1]));
  return [...lasts, mentions.map(({ name }) => name)];
}

/** A path may be given as its edges, or from the goal back. */
function pathIn(graph: WeightedGraph, mentions: readonly Mention[]): string[] {
  const names = mentions.map(({ name }) => name).filter((name, i, all) => name !== all[i - 1]);
  const isBackwards =
    startsIn(graph).some((start) => graph.nodes[start].name === names.at(-1)) &&
    graph.goals.some((goal) => graph.nodes[goal].name === names[0]);
  return isBackwards ? names.reverse() : names;
}

/**
 * The ways to read what a student wrote as a list of nodes, the likeliest first. Throws an InputError at a word that
 * names none, or could name two.
 */
export function readingsOf(graph: WeightedGraph, typed: string, field: AnswerField): string[][] {
  const table = typed.length > LONGEST_TABLE ? null : fromTable(typed, field);
  if ((table ?? typed).length > LONGEST_ANSWER)
    throw new InputError(`That is over ${number(LONGEST_ANSWER)} characters long.`);
  const section = sectionOf((table ?? typed).normalize().replace(/[^\S\n]+/g, " "), field);
  const text = withoutLettering(graph, withoutCounting(section));
  const pairs = text.match(/\(\d+, ?\d+\)/g)?.filter((pair) => named(graph, pair).length === 0) ?? [];
  if (field === "order" && spellingsOf(graph).numbered && pairs.length > 1)
    throw new InputError(`In ${pairs[0]}, either number could be the node. Give only the nodes.`);
  if (field === "path" && /(…|\.\.\.).*\w/.test(text))
    throw new InputError("Part of this path is left out. Give all of it.");
  const mentions = mentionsIn(graph, text);
  if (field === "path") return [pathIn(graph, mentions)];
  const orders = ordersIn(graph, mentions, text.includes("…→"));
  return orders.filter((order, i) => orders.findIndex((other) => other.join("\n") === order.join("\n")) === i);
}
