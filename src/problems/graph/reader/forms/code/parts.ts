// Names and attributes in literals, and the parts of a document such as `{"nodes": …, "edges": …}`.
import { GraphError } from "../../fault.ts";
import { type Column, columnOf, labelOf } from "../../labels.ts";
import { isInfinite, isNumber } from "../../words.ts";
import { type Entry, fieldOf, type Literal, partsOf } from "./literal.ts";
import { type Variable, variable } from "./variables.ts";

export const isScalar = ({ text }: Literal): boolean => text !== undefined;
export const isNumeric = ({ text }: Literal): boolean => text !== undefined && (isNumber(text) || isInfinite(text));
export const isNothing = ({ text, kind }: Literal): boolean =>
  kind !== "string" && /^(None|null|nil|~)$/i.test(text ?? "");

/** A tuple is a name too, spelt as `(0, 1)`. */
export function nameOf({ line, text, items, kind, isNode }: Literal): string {
  if (text !== undefined) return text;
  if (isNode && items?.[0].kind === "string") return nameOf(items[0]);
  if (items?.length && items.every(isScalar) && kind !== "object") {
    return items.length === 1 ? nameOf(items[0]) : `(${items.map(nameOf).join(", ")})`;
  }
  throw new GraphError(line, "There is a list or a dict where a node's name should be.");
}

/** Cytoscape keeps an element's fields under `data`. */
export const recordOf = (literal: Literal): Literal => {
  const data = fieldOf(literal, (key) => key === "data");
  return data?.entries?.length && literal.entries
    ? { line: literal.line, entries: [...data.entries, ...literal.entries.filter(([, value]) => value !== data)] }
    : literal;
};

export const columnIn = (literal: Literal, column: Column): Literal | undefined =>
  fieldOf(literal, (key) => columnOf(key) === column);

export const nameIn = (literal: Literal): Literal | undefined =>
  [/^id$/i, /^(name|node|vertex|key)$/i, /^label$/i]
    .map((name) => fieldOf(literal, (key) => name.test(key)))
    .find(Boolean);

export const isEdgeRecord = (literal: Literal): boolean =>
  Boolean(columnIn(recordOf(literal), "from") && columnIn(recordOf(literal), "to"));

/** A record's values as texts, but for those that were taken already. Records within it count as part of it. */
export function attributesOf(record: Literal, taken: readonly (Literal | undefined)[] = []): Map<string, string> {
  const pairs = (record.entries ?? []).flatMap(([key, value]): [string, string][] => {
    const name = nameOf(key);
    if (taken.includes(value) || isNothing(value)) return [];
    if (value.text !== undefined) return [[name, value.text]];
    if (value.items?.length && value.items.every(isScalar))
      return [[name.replace(/^position$/, "pos"), value.items.map(nameOf).join(" , ")]];
    if (columnOf(name) === "cost") return [[name, "[…]"]];
    return /^(font|colou?r|arrows|smooth|style|shadow|scaling|chosen|background|icon|margin)$/.test(name)
      ? []
      : [...attributesOf(value)];
  });
  return new Map(pairs);
}

/** A dict, or a list of a name and a list each, as C++'s `map` and JavaScript's `Map` are written. */
export function entriesOf({ entries, items }: Literal): readonly Entry[] | undefined {
  const isPair = ({ items }: Literal): boolean => items?.length === 2 && isScalar(items[0]) && !isScalar(items[1]);
  return (
    entries ?? (items?.length && items.every(isPair) ? items.map((pair) => pair.items as unknown as Entry) : undefined)
  );
}

/** The names that a list or dict of successors leads to, whichever way it is written. */
const leadsTo = (literal: Literal): (string | undefined)[] =>
  literal.entries?.map(([key]) => key.text) ??
  partsOf(literal).flatMap((item) => [item, ...partsOf(item)].map(({ text }) => text));

/** A key is a keyword only in a document. Where keys name one another as successors, they are nodes. */
function isDocument({ entries = [] }: Literal): boolean {
  const isElsewhere = (item: Literal, { text }: Literal): boolean =>
    isEdgeRecord(item) && columnIn(recordOf(item), "from")?.text !== text;
  if (entries.some(([key, { items }]) => key.text && items?.some((item) => isElsewhere(item, key)))) return true;
  const parts = entries.filter(
    ([{ text = "" }, value]) => !isScalar(value) && (labelOf(text) === "edges" || text === "elements"),
  );
  if (parts.length === 0) return false;
  const areEdges = ({ items }: Literal): boolean =>
    Boolean(items?.some((item) => (item.items?.length ?? 0) > 2 || isEdgeRecord(item)));
  if (parts.some(([, value]) => areEdges(value)) || entries.some(([, value]) => isScalar(value) && !isNothing(value)))
    return true;
  const keys = new Set(entries.map(([key]) => key.text));
  if (entries.some(([, value]) => leadsTo(value).some((name) => name !== undefined && keys.has(name)))) return false;
  const isCosted = (part: Literal): boolean =>
    isScalar(part) ||
    (part.items?.length === 2 && part.items.filter(isNumeric).length === 1) ||
    Boolean(columnIn(part, "cost"));
  return parts.some(([, value]) => !partsOf(value).every(isCosted));
}

export function partsIn(whole: Variable): Variable[] {
  if (whole.added.length > 0 || !isDocument(whole.value)) return [whole];
  return (whole.value.entries ?? []).flatMap(([key, value]) =>
    partsIn({ ...variable(nameOf(key), value, key.line), isPart: true }),
  );
}
