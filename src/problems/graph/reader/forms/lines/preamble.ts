// Lines above a graph that are no edges: a table's title, the number of nodes, or their names.
import { cellsOf, rowTestOf, withoutEmptyEnd } from "../../cells.ts";
import type { Draft } from "../../draft.ts";
import type { Lines } from "../../lines.ts";
import { isNumber, type Line } from "../../words.ts";

const filled = ({ text }: Line): string[] => withoutEmptyEnd(cellsOf(text));

/** Words in one cell, which could be no edge, estimate or label */
const isTitle = ({ text }: Line): boolean =>
  /^\p{L}[^,;\t|:=<>]*[,;\t]*$/u.test(text) &&
  !/--|^(\S+ )?\S+ [\d.]+\W*$|^(start|goal|(un)?directed)/i.test(text.replace(/ (19|20)\d\d\b/, ""));

/** Titles are known only above what is surely a table's header. */
export function withoutTitles(lines: Lines, draft: Draft): Lines {
  const count = [0, 1, 2, 3].find((i) => !isTitle(lines.at(i))) ?? 0;
  if (count === 0 || !rowTestOf(lines.at(count).text)) return lines;
  for (const { line } of lines.slice(0, count)) draft.notes.push(`Line ${line} was read as a title.`);
  return lines.slice(count);
}

/** The number of nodes, above a row of just that many names and a row of a matrix for each. */
export function withoutSize(lines: Lines): Lines {
  const size = Number(lines.at(0).text);
  if (!(size > 2) || lines.length < size + 2) return lines;
  const names = filled(lines.at(1)).filter(Boolean);
  const isMatrix = names.length === size && !names.some(isNumber) && filled(lines.at(2)).filter(isNumber).length > 1;
  return isMatrix ? lines.slice(1) : lines;
}

/** A row of names, perhaps under a count, if below it are only counts and edges between them, or a row for each. */
export function withoutNames(lines: Lines, draft: Draft): Lines {
  const place = [0, 1, 2].find((i) => !/^[\d\s]+$/.test(lines.at(i).text)) ?? 0;
  const list = filled(lines.at(place));
  const names = new Set(list);
  if (list.length < 3 || names.size < list.length || list.some((name) => !/^\p{L}[^:=>]*$/u.test(name))) return lines;
  const isEdge = ([from, to, cost, more]: string[]): boolean =>
    names.has(from) && names.has(to) && isNumber(cost ?? "") && !more;
  const below = lines.slice(place + 1);
  const isRow = (row: string[], i: number): boolean => row[0] === list[i] && row.every((name) => names.has(name));
  const areRows = below.length === list.length && below.every((each, i) => isRow(filled(each), i));
  if (place === 0 && areRows && below.some((each) => filled(each).length > 2)) return below;
  const edges = below.filter((each) => isEdge(filled(each)));
  const rest = below.at(0).text === String(edges.length) ? below.slice(1) : below;
  const isCount = ({ text }: Line): boolean =>
    text.split(/\s+/).every((each) => [names.size, edges.length].includes(Number(each)));
  if (edges.length === 0 || rest.length > edges.length || !lines.slice(0, place).every(isCount)) return lines;
  for (const name of list) draft.node(name, lines.at(place).line);
  return edges;
}
