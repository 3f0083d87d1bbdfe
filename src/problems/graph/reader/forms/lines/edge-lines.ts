// Edge lines and adjacency lines, with any estimates among them.
import type { Draft } from "../../draft.ts";
import { GraphError } from "../../fault.ts";
import type { Lines } from "../../lines.ts";
import { miscounted } from "../../numbered.ts";
import { isNumber, type Line, notUnderstood, unquote } from "../../words.ts";
import { addEnds } from "./judge-input.ts";
import { DASHED, type Entry, edgesOnLine, entryOf, SIMPLE } from "./line-grammar.ts";
import { itemsOf, type ListContext } from "./successor-list.ts";

/** Some courses' files have the start alone on the first line, the goals on the second, and then adjacency lines. */
function withoutEnds(lines: readonly Line[], draft: Draft): readonly Line[] {
  const [start, goals, first] = lines;
  if (!first || !/^\S+:(\s|$)/.test(first.text) || /[\s:,;]/.test(start.text) || /[:,;>]|--/.test(goals.text))
    return lines;
  if (!lines.some(({ text }) => text.startsWith(`${start.text}:`) && !isNumber(text.split(":")[1].trim())))
    return lines;
  draft.end("starts", start.text, start.line);
  draft.end("goals", goals.text, goals.line);
  draft.notes.push(`Lines ${start.line} and ${goals.line} were read as the start and the goals.`);
  return lines.slice(2);
}

/** A judge's counts may stand above named nodes too, and its query below them. */
function withoutCounts(entries: Entry[], draft: Draft): Entry[] {
  const [{ line, from, to, list, cost }, ...rest] = entries;
  if (list !== undefined || cost || !/^\d+ \d*$/.test(`${from} ${to ?? ""}`) || entries[0].doubt === "quoted")
    return entries;
  const edges = rest.filter((entry) => entry.to !== undefined && entry.doubt !== "pair");
  const names = new Set(edges.flatMap((entry) => [entry.from, entry.to as string]));
  if (edges.length === 0 || [...names].some(isNumber) || (!to && edges.some(({ directed }) => directed !== undefined)))
    return entries;
  const query =
    edges.length === Number(to) + 1 && edges.every((edge, i) => !edge.cost === (i === edges.length - 1)) && edges.pop();
  if (to && edges.length === Number(from) && names.size === Number(to) && from !== to) {
    draft.notes.push(`Line ${line} was read as a header, with the edges counted before the nodes.`);
    return rest;
  }
  if (to ? edges.length !== Number(to) : ![edges.length, names.size].includes(Number(from))) {
    throw miscounted(line, Number(to ?? from), edges.length, "edge");
  }
  if (to && names.size > Number(from)) throw miscounted(line, Number(from), names.size, "node");
  draft.notes.push(`Line ${line} was read as a header.`);
  if (query) addEnds([query.from, query.to as string], query.line, draft);
  return rest.filter((entry) => entry !== query);
}

/** In `S-2->A` the 2 is a cost, unless some edge leads to a name of that shape. */
function withDashedCosts(entries: Entry[], draft: Draft): Entry[] {
  const first = entries.find(({ doubt }) => doubt === "dash");
  if (!first || entries.some(({ to = "" }) => DASHED.test(to))) return entries;
  draft.notes.push(
    `On line ${first.line}, ${first.from} was read as a node and a cost. A name like that needs quotes.`,
  );
  return entries.map((entry) => {
    const parts = entry.doubt === "dash" && DASHED.exec(entry.from);
    return parts ? { ...entry, from: unquote(parts[1]), cost: parts[2] } : entry;
  });
}

function contextOf(entries: readonly Entry[], draft: Draft): ListContext {
  const heads = new Set(draft.names);
  for (const { from, to, list, doubt } of entries) {
    if (doubt === "pair") continue;
    if (list !== undefined || from.includes(" ")) heads.add(from);
    if (to?.includes(" ")) heads.add(to);
  }
  const stems = new Set([...heads].flatMap((name) => /^(.+) \d+$/.exec(name)?.[1] ?? []));
  const pairs = entries.some(({ list }) => list && /\d,\d[\d.]*\s+[^\s,]+,\d|\d,\d+\.|[^\d\s],\d/.test(list));
  const lone = pairs ? undefined : entries.find(({ list }) => list && /^\d+,\d+$/.test(list));
  if (lone) draft.notes.push(`On line ${lone.line}, ${lone.list} was read as two nodes. A cost would be 2(3).`);
  return { heads, stems, pairs };
}

/** Decides whether lines such as `A 5` are estimates, or edges to numbered nodes. */
function pairsAreEdges(entries: readonly Entry[]): boolean {
  const pairs = entries.filter(({ doubt }) => doubt === "pair");
  if (pairs.length === 0) return false;
  const isEdge = ({ doubt, to, list }: Entry): boolean => doubt !== "pair" && (to ?? list) !== undefined;
  const numbered = entries.some(
    (entry) => isNumber(entry.from) || (isEdge(entry) && entry.to !== undefined && isNumber(entry.to)),
  );
  if (!numbered) return false;
  const lastCosted = entries.findLastIndex(({ cost, list }) => cost ?? /\d[:(=]\d|,\d[\d.]* \S+,/.test(list ?? ""));
  const trailing = entries.slice(lastCosted + 1).filter(({ doubt }) => doubt === "pair");
  const isNode = (name?: string): boolean =>
    entries.some((each) => isEdge(each) && [each.from, each.to].includes(name));
  if (lastCosted < 0 || trailing.length === 0 || (trailing.length === 1 && isNode(trailing[0].to))) return true;
  const [{ line, from, to }] = trailing;
  const advice = `Put estimates under a line "estimates:", or give the edge a cost.`;
  throw new GraphError(line, `This could be an edge from ${from} to ${to}, or an estimate for ${from}. ${advice}`);
}

/** A list copied from a document has a bullet or its number before every line. */
function withoutMarkers(lines: readonly Line[]): readonly Line[] {
  const marker = /^(?:[-*•–]|(\d+)[.)])\s+/;
  const isItem = ({ text }: Line, i: number): boolean => {
    const found = marker.exec(text);
    return found !== null && (!found[1] || Number(found[1]) === i + 1);
  };
  return lines.every(isItem) ? lines.map(({ line, text }) => ({ line, text: text.replace(marker, "") })) : lines;
}

/** Large files are simple lines, with perhaps an estimate for each node. None is in doubt, so none need be kept. */
function readSimpleLines(lines: Lines, draft: Draft): Lines | null {
  const others = lines.filter(({ text }) => !SIMPLE.test(text));
  const isEstimate = ({ text }: Line): boolean => /^[a-z]\w*:? [\d.]+$/i.test(text);
  if (others.length === lines.length || !others.every(isEstimate)) return null;
  if (others.length > 0 && lines.some(({ text }) => /^\d|\s\d+\s/.test(text))) return null;
  for (const each of lines) {
    if (others.length > 0 && isEstimate(each)) continue;
    const { from, to, cost, directed } = entryOf(each);
    draft.link(from, to as string, cost, each.line, directed);
  }
  return others;
}

export function readEdgeLines(given: Lines, draft: Draft): Lines {
  const left = readSimpleLines(given, draft);
  if (left) return left;
  const lines = withoutEnds(withoutMarkers([...given]), draft);
  const entries = withDashedCosts(withoutCounts(lines.flatMap(edgesOnLine).map(entryOf), draft), draft);
  const [context, edgePairs] = [contextOf(entries, draft), pairsAreEdges(entries)];
  const { heads, stems } = context;
  // With nothing else for an edge, `S-A 3` is one.
  const dashed = entries.every(({ to, list, doubt }) => doubt === "pair" || (to ?? list) === undefined);
  for (const { line, from, to, cost, directed, list, doubt } of entries) {
    const ends = dashed && doubt !== "quoted" ? from.split("-") : [];
    if (ends.length === 2 && ends.every(Boolean) && (to || lines.length > 1)) draft.link(ends[0], ends[1], to, line);
    else if (doubt === "pair" && !edgePairs) draft.estimate(from, to as string, line);
    else if (doubt === "words" && heads.size > 0 && heads.has(`${from} ${to}`)) {
      draft.estimate(`${from} ${to}`, cost as string, line);
    } else if (list !== undefined) {
      const items = itemsOf(list, context);
      if (!items) throw notUnderstood({ line, text: `${from}: ${list}` }, "A node's successors are like S: A,3 B,4.");
      draft.node(from, line);
      for (const [name, cost] of items) draft.link(from, name, cost, line, directed);
      if (!directed) draft.meaning = "successors";
    } else if (to === undefined) draft.node(from, line);
    else if (doubt === "tail" && stems.has(to)) draft.link(from, `${to} ${cost}`, undefined, line, directed);
    else draft.link(from, to, cost, line, directed);
  }
  return given.slice(0, 0);
}
