// A program's variables, as its assignments and its calls such as `add_edge` build them up.
import { GraphError } from "../../fault.ts";
import type { Entry, Literal } from "./literal.ts";

/** An edge or a node that a call adds. */
export interface Added {
  readonly line: number;
  readonly ends: readonly Literal[];
  /** A cost, or a dict of attributes. */
  readonly values: readonly Literal[];
  readonly directed?: boolean;
}

export interface Variable {
  readonly name: string;
  readonly line: number;
  value: Literal;
  readonly added: Added[];
  /** Whether it is known to be part of a JSON document or the like, and not a statement. */
  readonly isPart?: boolean;
}

export const variable = (name: string, value: Literal, line = value.line): Variable => ({
  name,
  line,
  value,
  added: [],
});

const spell = ({ text, items }: Literal): string => text ?? `(${items?.map(spell)})`;
const places = new WeakMap<readonly Entry[], Map<string, number>>();

/** The container as a dict that can be changed, and the place of a key in it. */
function placeOf(holder: Literal, key: Literal): [entries: Entry[], place: number] {
  if (!holder.entries) {
    const entries = holder.items?.map((item, i): Entry => [{ line: item.line, text: String(i), kind: "number" }, item]);
    if (!entries) throw new GraphError(key.line, "This changes something that is no list or dict.");
    Object.assign(holder, { entries });
  }
  Object.assign(holder, { items: undefined });
  const entries = holder.entries as Entry[];
  const index = places.get(entries) ?? new Map(entries.map(([each], i) => [spell(each), i]));
  places.set(entries, index);
  if (!index.has(spell(key)))
    index.set(spell(key), entries.push([key, { line: key.line, items: [], entries: [] }]) - 1);
  return [entries, index.get(spell(key)) as number];
}

const isPlaceIn = ({ items, entries }: Literal, key: Literal): boolean =>
  !entries && Number(key.text) < (items?.length ?? 0);

/** `holder[a][b] = value`, or `holder[a][b].append(value)`. */
export function change(holder: Literal, [key, ...deeper]: readonly Literal[], value: Literal, appends: boolean): void {
  if (!key) {
    if (!holder.items) throw new GraphError(value.line, "This adds to something that is no list.");
    Object.assign(holder, { entries: undefined });
    return void (holder.items as Literal[]).push(value);
  }
  const sets = !appends && deeper.length === 0;
  if (isPlaceIn(holder, key)) {
    const items = holder.items as Literal[];
    if (sets) items[Number(key.text)] = value;
    else change(items[Number(key.text)], deeper, value, appends);
    return;
  }
  const [entries, place] = placeOf(holder, key);
  if (sets) entries[place] = [key, value];
  else change(entries[place][1], deeper, value, appends);
}
