// CSV, TSV, Markdown or words in columns, under a header that names the columns in any order.
import { listed, quote } from "../../../../../text/words.ts";
import { addDescribed, type Described } from "../../attributes.ts";
import { cellsOf, delimiterOf, withoutEmptyEnd } from "../../cells.ts";
import type { Draft } from "../../draft.ts";
import { columnOf } from "../../labels.ts";
import type { Lines } from "../../lines.ts";
import { isNumber, type Line, mask, notUnderstood } from "../../words.ts";

const WAY = /^(?:(directed|true|yes)|undirected|false|no)$/i;

/** The places of the columns that hold an edge's two ends, or null if the first line is no header. */
function endsIn(header: string[], rows: Lines, cells: (line: Line) => string[]): [from: number, to: number] | null {
  const columns = header.map(columnOf);
  const [from, to] = [columns.indexOf("from"), columns.indexOf("to")];
  const areNodes = (): boolean => rows.some((row) => cells(row).some((cell) => header.slice(0, 2).includes(cell)));
  // `u v` and `Start Goal` are more likely to be edges.
  if (header.length === 2)
    return from + to === 1 && from * to === 0 && /^(from|source|src|node|origin)/i.test(header[from]) && !areNodes()
      ? [from, to]
      : null;
  if (from >= 0 && to >= 0) return [from, to];
  const first = header[0] === "" ? 1 : 0;
  if (header.length !== first + 3) return null;
  const overNumbers = (): boolean => rows.length > 0 && rows.every((row) => isNumber(cells(row)[first + 2] ?? ""));
  const unknown = (): boolean =>
    header.slice(first).every((name) => /^\p{L}{2}/u.test(name)) && overNumbers() && !areNodes();
  return columns[first + 2] === "cost" || (delimiterOf(rows.at(0).text) && unknown()) ? [first, first + 1] : null;
}

export function readTable(lines: Lines, draft: Draft): Lines | null {
  const [top, body] = [lines.at(0), lines.slice(1)];
  const delimiter = delimiterOf(top.text);
  const cells = ({ text }: Line): string[] => withoutEmptyEnd(cellsOf(text, delimiter));
  const header = cells(top);
  if (header.some(isNumber) || /->|--|=|:(?! 0)|, *[\d.]+\)/.test(mask(top.text))) return null;
  // pandas prints its index with no name above it.
  if (!delimiter && body.every((row) => cells(row).length === header.length + 1 && /^\d+\s/.test(row.text)))
    header.unshift("");
  const ends = endsIn(header, body, cells);
  if (!ends) return null;
  const [from, to] = ends;
  const isWay = (name: string): boolean => /^(type|directed)$/i.test(name);
  const numbered = isNumber(cells(body.at(0))[to] ?? "");
  const isEstimate = (row: Line): boolean => {
    const own = cells(row);
    return (
      header.length > 2 &&
      (own.length === 1 ? /\s[\d.]+$/.test(own[0]) : own.length === 2 && !numbered && isNumber(own[1]))
    );
  };
  const wordy = new Set(header.filter((name, i) => name && i !== from && i !== to));
  function* edges(): Generator<Described> {
    for (const row of body) {
      if (isEstimate(row)) continue;
      const [own, attributes] = [cells(row), new Map<string, string>()];
      if (own.length > header.length || !own[from] || (!own[to] && own.length > from + 1)) {
        throw notUnderstood(row, `The header on line ${top.line} has the columns ${listed(header.filter(Boolean))}.`);
      }
      if (/(^|[\s,;])"/.test(mask(row.text)))
        throw notUnderstood(row, "A quote must close on the line where it opens.");
      let directed: boolean | undefined;
      own.forEach((cell, i) => {
        if (i === from || i === to) return;
        const way = isWay(header[i]) && WAY.exec(cell);
        if (way) directed = Boolean(way[1]);
        else attributes.set(header[i], cell);
        if (wordy.size > 0 && (way || /\d/.test(cell))) wordy.delete(header[i]);
      });
      draft.node(own[from], row.line);
      if (!own[to]) continue;
      draft.node(own[to], row.line);
      yield { line: row.line, from: own[from], to: own[to], directed, attributes };
    }
  }
  if (new Set(header).size < header.length && header.filter((name) => columnOf(name) === "cost").length > 1) {
    throw notUnderstood(top, "Give each column its own name.");
  }
  addDescribed({ [Symbol.iterator]: edges }, draft);
  if (wordy.size > 0) draft.notes.push(`These columns were not used: ${listed([...wordy].map(quote))}.`);
  return body.filter(isEstimate);
}
