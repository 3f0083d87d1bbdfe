// CSV, TSV, Markdown or words in columns, under a header that names the columns in any order.
import { listed, quote } from "../../../../../text/words.ts";
import { addDescribed, type Described } from "../../attributes.ts";
import { cellsOf, delimiterOf, rowTestOf, withoutEmptyEnd } from "../../cells.ts";
import type { Draft } from "../../draft.ts";
import { GraphError } from "../../fault.ts";
import { columnOf } from "../../labels.ts";
import type { Lines } from "../../lines.ts";
import { isNumber, type Line, mask, notUnderstood } from "../../words.ts";

const WAY = /^(?:(directed|true|yes)|undirected|false|no)$/i;

export function isTable(text: string): boolean {
  const top = /^.*/.exec(text)?.[0] ?? "";
  // Code may have such names too, with its brackets and its signs.
  return (
    (/^[,;]/.test(top) || !/[=:#]|^\s*[[{(]|\(["']/.test(top)) &&
    rowTestOf(top) !== undefined &&
    !/\n.*[=:] *[[{]\s*(\n|["'])/.test(text)
  );
}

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
  // An edge's own id, and then its ends by their initials: `id,s_id,e_id,cost`.
  const hasId = /^\w*id,[sf](_\w+),[etd]\1,/i.test(header.join()) && columns[3] === "cost";
  const first = header[0] === "" || hasId ? 1 : 0;
  if (header.length !== first + 3) return null;
  const overNumbers = (): boolean => rows.length > 0 && rows.every((row) => isNumber(cells(row)[first + 2] ?? ""));
  const unknown = (): boolean =>
    header.slice(first).every((name) => /^\p{L}{2}/u.test(name)) && overNumbers() && !areNodes();
  return columns[first + 2] === "cost" || (delimiterOf(rows.at(0).text) && unknown()) ? [first, first + 1] : null;
}

interface Header {
  readonly line: number;
  readonly names: readonly string[];
  readonly from: number;
  readonly to: number;
}

/** Adds the edges, and gives the rows that are estimates. */
function readRows(
  { line, names, from, to }: Header,
  body: Lines,
  cells: (line: Line) => string[],
  draft: Draft,
): Lines {
  const others = names.flatMap((name, i) => (name && i !== from && i !== to ? i : []));
  const costs = others.filter((i) => columnOf(names[i]) === "cost");
  if (new Set(costs.map((i) => names[i])).size < costs.length)
    throw new GraphError(line, "Give each column its own name.");
  if (costs.length > 0 && body.length > 0 && body.every((row) => cellsOf(row.text).length < names.length)) {
    throw new GraphError(line, `The header has ${names.length} columns, and every row has fewer.`);
  }
  const numbered = isNumber(cells(body.at(0))[to] ?? "");
  const isEstimate = (own: string[]): boolean =>
    names.length > 2 &&
    (own.length === 1 ? /\s[\d.]+$/.test(own[0]) : own.length === 2 && !numbered && isNumber(own[1]));
  // With nothing but a cost beside the ends there is nothing to weigh up, so a large file is read in one go.
  const plain = others.length === costs.length && costs.length < 2;
  const estimates = body.filter((row) => {
    const own = cells(row);
    if (isEstimate(own)) return true;
    if (row.text.includes('"') && /(^|[\s,;])"/.test(mask(row.text)))
      throw notUnderstood(row, "A quote must close on the line where it opens.");

    if (own.length > names.length || !own[from] || (!own[to] && own.length > from + 1)) {
      throw notUnderstood(row, `The header on line ${line} has the columns ${listed(names.filter(Boolean))}.`);
    }
    if (plain && own[to]) draft.link(own[from], own[to], own[costs[0]], row.line);
    else for (const name of [own[from], own[to]]) if (name) draft.node(name, row.line);
    return false;
  });
  if (plain) return estimates;

  const wordy = new Set(others);
  function* edges(): Generator<Described> {
    for (const row of body) {
      const [own, attributes] = [cells(row), new Map<string, string>()];
      if (isEstimate(own) || !own[to]) continue;
      let directed: boolean | undefined;
      for (const i of others) {
        const way = /^(type|directed)$/i.test(names[i]) && WAY.exec(own[i]);
        if (way) directed = Boolean(way[1]);
        else attributes.set(names[i], own[i] ?? "");
        if (way || (/label/i.test(names[i]) ? /\d/ : /^[-.]?\d[\d.,]*$/).test(own[i])) wordy.delete(i);
      }
      yield { line: row.line, from: own[from], to: own[to], directed, attributes };
    }
  }
  addDescribed({ [Symbol.iterator]: edges }, draft);
  if (wordy.size > 0)
    draft.notes.push(`These columns were not used: ${listed([...wordy].map((i) => quote(names[i])))}.`);
  return estimates;
}

export function readTable(lines: Lines, draft: Draft): Lines | null {
  const [top, body] = [lines.at(0), lines.slice(1)];
  const delimiter = delimiterOf(top.text);
  const cells = ({ text }: Line): string[] => withoutEmptyEnd(cellsOf(text, delimiter));
  // pandas numbers columns that have no names.
  const unnamed = /^,?0,1,2$/.test(top.text) && !isNumber(cells(body.at(0)).at(-3) ?? "0");
  const header = unnamed ? top.text.replace("0,1,2", "from,to,cost").split(",") : cells(top);
  if (header.some(isNumber) || /->|--|=|:(?! 0)|, *[\d.]+\)/.test(mask(top.text))) return null;
  // pandas prints its index with no name above it.
  if (!delimiter && body.every((row) => cells(row).length === header.length + 1 && /^\d+\s/.test(row.text)))
    header.unshift("");
  const ends = endsIn(header, body, cells);
  if (!ends) return null;
  return readRows({ line: top.line, names: header, from: ends[0], to: ends[1] }, body, cells, draft);
}
