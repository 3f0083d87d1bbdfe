// Each node with its successors: names, pairs of a name and a cost, records, or a dict of costs.
import { quote } from "../../../../../text/words.ts";
import { addDescribedNode } from "../../attributes.ts";
import type { Draft } from "../../draft.ts";
import { GraphError } from "../../fault.ts";
import type { EdgeList } from "./edge-list.ts";
import { type Entry, fieldOf, type Literal, partsOf } from "./literal.ts";
import { attributesOf, columnIn, isNothing, isNumeric, isScalar, nameIn, nameOf } from "./parts.ts";

const NEIGHBOURS = /^(neighbou?rs|edges|successors|children|adjacent|connections)$/;

/** Among numbered nodes, `(1, 4)` has the node first, unless only the second numbers are all nodes. */
function costsComeFirst(entries: readonly Entry[], keys: ReadonlySet<string>, draft: Draft): boolean {
  const pairs = entries.flatMap(([, { items = [] }]) =>
    items.flatMap(({ items }) => (items?.length === 2 ? [items] : [])),
  );
  const areNodes = (place: number): boolean => pairs.every((pair) => keys.has(pair[place].text ?? ""));
  if (!pairs.every((pair) => pair.every(isNumeric)) || areNodes(0) || !areNodes(1)) return false;
  const labels = { "node-first": "a node and then its cost", "cost-first": "a cost and then its node" };
  return (
    draft.choose("Each successor is a pair of numbers, and only the second always has a list of its own.", labels) ===
    "cost-first"
  );
}

/** As in Python and JSON, a key that is given again replaces the first. */
function latest(entries: readonly Entry[], draft: Draft): Entry[] {
  const byName = new Map<string, Entry>();
  for (const entry of entries) {
    const name = nameOf(entry[0]);
    if (byName.has(name))
      draft.notes.push(`${quote(name)} is given again on line ${entry[0].line}, which replaces the first.`);
    byName.set(name, entry);
  }
  return [...byName.values()];
}

export function addSuccessors(entries: readonly Entry[], list: EdgeList, draft: Draft): void {
  const keys = new Set(entries.map(([key]) => nameOf(key)));
  const tuples = entries.some(([key]) => key.items);
  const turned = !tuples && costsComeFirst(entries, keys, draft);

  function successorOf(from: string, item: Literal): [to: Literal, ...values: Literal[]] {
    const { items, entries } = item;
    if (entries?.length) {
      const to = columnIn(item, "to") ?? nameIn(item);
      if (entries.length === 1 && (!to || keys.has(nameOf(entries[0][0])))) return [...entries[0]];
      if (to)
        return [
          to,
          {
            line: item.line,
            entries: entries.filter(([, value]) => value.text !== from || value !== columnIn(item, "from")),
          },
        ];
    } else if (!items || (tuples && items.every(isScalar))) return [item];
    else if (items.length === 3 && items[0].text === from) return [items[1], items[2]];
    else if (items.length === 2) {
      const costFirst = turned || (items[0].kind === "number" && !isNumeric(items[1]) && !items[1].entries);
      return costFirst ? [items[1], items[0]] : [items[0], items[1]];
    }
    throw new GraphError(item.line, "A successor is a name, or a pair of a name and a cost.");
  }

  for (const [key, given] of latest(entries, draft)) {
    const from = list.nameOf(key);
    const inner = fieldOf(given, (name) => NEIGHBOURS.test(name) && !keys.has(name));
    const successors = inner && !isScalar(inner) && !columnIn(inner, "cost") ? inner : given;
    addDescribedNode(from, successors === given ? new Map() : attributesOf(given, [successors]), key.line, draft);
    if (isNothing(successors)) continue;
    if (isScalar(successors) || successors.kind === "object")
      throw new GraphError(key.line, `The successors of ${quote(from)} must be a list or a dict.`);
    const stray = successors.items?.find(({ kind, text = "" }) => kind === "number" && !keys.has(text));
    if (stray && partsOf(successors).some(({ kind }) => kind !== "number")) {
      throw new GraphError(
        stray.line,
        `${stray.text} stands among names. Put a successor and its cost in brackets together.`,
      );
    }
    const pairs = successors.entries
      ? latest(successors.entries, draft)
      : partsOf(successors).map((item) => successorOf(from, item));
    for (const [to, ...values] of pairs) {
      draft.node(list.nameOf(to), to.line);
      // A NetworkX multigraph has a record for each of its parallel edges.
      const parallel =
        values[0]?.entries?.length && values[0].entries.every(([key, { entries }]) => isNumeric(key) && entries);
      for (const own of parallel ? partsOf(values[0]).map((each) => [each]) : [values]) list.add(key, to, own);
    }
  }
  draft.meaning = "successors";
}
