import { quote } from "../../../../text/words.ts";
import { checkSide, faultAt } from "../fault.ts";
import type { Line, Row } from "../rows.ts";
import { isList } from "./maps.ts";
import { isString, type List, unquoted } from "./scan.ts";

/** The lines that a list of strings draws, or null if it is no such list. Each may be in a list of its own. */
export function linesIn(list: List): Line[] | null {
  const lines = list.items.map((item, i) => {
    const [token, line] = isList(item)
      ? [item.items.length === 1 ? item.items[0] : "", item.line]
      : [item, list.lines.get(i)];
    return isString(token) ? { line: line as number, text: unquoted(token) } : null;
  });
  return lines.every((each) => each !== null) && lines.some(({ text }) => [...text].length > 1) ? lines : null;
}

/** The rows of a list of lists, or of a flat list, which is cut at `width` if its declaration gives one. */
export function rowsIn(list: List, symbolOf: (token: string) => string, width?: number): Row[] {
  const { items, breaks } = list;
  function rowOf(cells: readonly (string | List)[], line: number): Row {
    checkSide(cells.length, "wide");
    const inner = cells.find(isList);
    if (inner) throw faultAt(inner.line, "A row begins here, before the one above has been closed.");
    return { line, symbols: (cells as string[]).map(symbolOf) };
  }
  if (items.some(isList)) {
    let { line } = list;
    return items.map((item) => {
      if (!isList(item)) throw faultAt(line, `${quote(item)} is among the rows, but is not one. Write each row out.`);
      line = item.line;
      return rowOf(item.items, line);
    });
  }
  const cuts = width
    ? Array.from({ length: Math.ceil(items.length / width) }, (_, y) => y * width)
    : [0, ...breaks.filter((at) => at > 0 && at < items.length)];
  checkSide(cuts.length, "high");
  const first = list.line + Number(breaks[0] === 0);
  return cuts.map((at, y) => rowOf(items.slice(at, cuts[y + 1]), breaks.length > 1 ? first + y : first));
}
