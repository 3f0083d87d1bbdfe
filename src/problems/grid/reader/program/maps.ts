import { isKnown } from "../legend.ts";
import { type Block, isString, type List, scan, unquoted } from "./scan.ts";

/** A part of a program that may be its map. */
export interface Found {
  readonly holder: List | Block;
  /** The name that it is given, and any sizes that are declared with that. */
  readonly name: string;
  readonly sizes: readonly string[];
}

const MAP_NAME = /maze|grid|map|board|mat|field|world|lab[yie]|layout|terrain|level|room|cost/i;
const OTHER_NAME =
  /dir|move|delta|neigh|offset|adj|visit|seen|^sol|path|result|expect|step|action|colou?r|^d[xyrcij]?$/i;
/** `maze =`, `int maze[5][N] =`, `grid: list[str] = np.array(`, `"rows":` */
const NAMING = /(\w+)["']?((?: ?\[\w*\])*) ?(?::[^=:]{1,40}=|:?=|:)[^=;,]{0,50}$/;
/** A map's first cells are enough to know it by. */
const SAMPLE = 400;

export const isList = (item: string | List): item is List => typeof item !== "string";

const mostly = <Item>(items: readonly Item[], passes: (item: Item) => boolean, share = 0.5): boolean =>
  items.filter(passes).length > items.length * share;

const isDrawn = (text: string): boolean =>
  mostly([...text.slice(0, SAMPLE).replace(/[\s,]/g, "")], (sign) => isKnown(sign) || /[─-╿]/.test(sign), 0.6);

/** Whether a list is rows: lists of cells, strings, or cells with a line or a semicolon after each row. */
function isRows({ items, breaks }: List, isCell: (token: string) => boolean): boolean {
  const lists = items.filter(isList);
  if (items.includes("=") || items.includes(":") || lists.some((list) => list.items.some(isList))) return false;
  const tokens = items
    .slice(0, SAMPLE)
    .flatMap((item) => (isList(item) ? item.items.slice(0, SAMPLE) : item)) as string[];
  if (!mostly(tokens, isCell) || (lists.length > 0 && !mostly(items, isList, 0.4))) return false;
  const strings = tokens.filter(isString).map(unquoted);
  if (strings.length > 0 && (!isDrawn(strings.join("")) || strings.some((each) => each.includes("\n")))) return false;
  if (lists.length > 0)
    return lists.length > 1 || !lists[0].items.every(isString) || strings.every(({ length }) => length < 2);
  return (
    items.length > 1 && (strings.some(({ length }) => length > 1) || breaks.some((at) => at > 1 && at < items.length))
  );
}

/** The lists and strings of a program that are most likely to be maps, in order. */
export function mapsIn(code: string, isCell: (token: string) => boolean): Found[] {
  const { root, blocks } = scan(code);
  const holders: (List | Block)[] = blocks.filter(({ text }) => text.trim().includes("\n") && isDrawn(text));
  const isCall = ({ from }: List): boolean =>
    code[from] === "(" &&
    /\w/.test(code[from - 1] ?? "") &&
    !/(Of|of|List|list|tuple|array)$/.test(code.slice(Math.max(0, from - 5), from));
  // C lets a declaration give the sizes, and the cells follow in one list.
  const isDeclared = ({ from, items }: List): boolean =>
    items.length > 3 && !items.some(isList) && /\w\]\[\w+\] ?= ?$/.test(code.slice(Math.max(0, from - 40), from));
  function visit(list: List): void {
    if (list !== root && !isCall(list) && (isRows(list, isCell) || isDeclared(list))) holders.push(list);
    else for (const item of list.items) if (isList(item)) visit(item);
  }
  // Rows may be printed with no brackets round them all.
  if (root.items.length > 1 && root.items.every(isList) && isRows(root, isCell)) holders.push(root);
  else visit(root);
  // A list that is the whole text, or all that it assigns, is the map whatever it holds.
  const lists = root.items.filter(isList);
  if (holders.length === 0 && lists.length === 1 && code[lists[0].from] !== "(" && root.items.length <= 3)
    holders.push(lists[0]);

  const all = holders
    .sort((a, b) => a.from - b.from)
    .map((holder) => {
      const before = code.slice(Math.max(0, holder.from - 160), holder.from).trimEnd();
      const [, name = "", sizes = ""] = NAMING.exec(before.slice(before.lastIndexOf("\n") + 1)) ?? [];
      return { holder, name, sizes: sizes.match(/\w+|(?<=\[)(?=\])/g) ?? [] };
    });
  const plausible = all.filter(({ name }) => !OTHER_NAME.test(name));
  const named = plausible.filter(({ name }) => MAP_NAME.test(name));
  // Where a choice has to be made anyway, a map is offered whatever its name.
  if (named.length > 0) return named.length > 1 ? plausible : named;
  return all.length === 1 && !/dir|move|delta/i.test(all[0].name) ? all : plausible;
}
