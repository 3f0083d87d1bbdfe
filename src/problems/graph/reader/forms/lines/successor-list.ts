// What follows the colon in `S: A,3 B,4`.
import { isNumber, mask, NUMBER, split, unquote } from "../../words.ts";

export type Item = [name: string, cost?: string];

export interface ListContext {
  /** The names that have lists of their own. */
  readonly heads: ReadonlySet<string>;
  /** Those names that end in a number, without it: `Room` for `Room 1`. */
  readonly stems: ReadonlySet<string>;
  /** Whether `2,3` is node 2 at a cost of 3, and not two nodes. */
  readonly pairs: boolean;
}

const PAIR = new RegExp(`(?<![^\\s;])([^\\s,;:]+),(${NUMBER})(?=[\\s;]|,\\s|$)`, "g");
const PLAIN_PAIRS = /^([a-z]\w*,\d[\d.]*( |$))+$/i;
const MARKS = /[,;:=()[\]{}]/;

/** Where names are numbers too, only punctuation tells them from costs. */
function numberedItems(text: string, { pairs }: ListContext): Item[] | null {
  const marked = (pairs ? text.replace(PAIR, "$1:$2") : text)
    .replace(/\(\s*([^\s,()]+)\s*,\s*([^\s,()]+)\s*\)/g, "$1:$2")
    .replace(/ ?\(([^\s()]+)\)| ?[:=] ?/g, ":$1");
  const spaced = marked.split(/[,;]/).map((part) => part.trim().split(/\s+/));
  const byComma = spaced.length > 1 && spaced.every((words) => words.length === 2) && !marked.includes(":");
  const items = byComma ? spaced : marked.split(/[\s,;]+/).flatMap((item) => (item ? [item.split(":")] : []));
  return items.every((item) => item.length < 3 && !MARKS.test(item[0])) ? (items as Item[]) : null;
}

/** Null if the text is not a list of names, each with at most one cost. */
export function itemsOf(given: string, context: ListContext): Item[] | null {
  const { heads, stems } = context;
  const text = given.replace(/^[[{](.*)[\]}]$/, "$1").trim();
  if (/^(|-|none)$/i.test(text) && !heads.has(text)) return [];
  if (/^\(?\d[\d.]*(?![^\s,;:=(])/.test(text)) return numberedItems(text, context);
  if (PLAIN_PAIRS.test(text)) return text.split(" ").map((pair) => pair.split(",") as Item);
  const punctuated = MARKS.test(mask(text)) || /\s\d[\d.]*$/.test(text);
  const items: Item[] = [];
  for (const part of split(text, MARKS)) {
    let words: string[] = [];
    const flush = (): void => {
      // Where punctuation parts the names, spaces are within them, unless the words are names themselves.
      const apart = !punctuated || words.every((word) => word.length < 3 || heads.has(word) || word !== unquote(word));
      const whole = words.join(" ");
      for (const name of apart && !heads.has(whole) ? words : [whole]) if (name) items.push([unquote(name)]);
      words = [];
    };
    for (const word of split(part, /\s+/).filter(Boolean)) {
      if (!isNumber(word) || stems.has(words.join(" "))) {
        words.push(word);
        continue;
      }
      flush();
      if (items.at(-1)?.length !== 1) return null;
      items.at(-1)?.push(word);
    }
    flush();
  }
  return items;
}
