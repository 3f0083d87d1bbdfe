// Pajek's `.net`: `*Vertices n` with any labels, and then `*Arcs`, `*Edges`, their `list` forms or `*Matrix`.
import { addDescribedNode } from "../attributes.ts";
import type { Draft } from "../draft.ts";
import { GraphError } from "../fault.ts";
import { rawLines } from "../lines.ts";
import { addMatrix, type Row } from "../matrix.ts";
import { addNumbered, declared } from "../numbered.ts";
import { isNumber, notUnderstood, split, unquote } from "../words.ts";

export const isPajek = (text: string): boolean => /^[ \t]*\*vertices\s/im.test(text.slice(0, 4000));

export function readPajek(given: string, draft: Draft): void {
  let [section, isCounted] = ["", true];
  const rows: Row[] = [];
  for (const { line, text } of rawLines(given)) {
    if (/^[%#]/.test(text)) continue;
    const [first, ...rest] = split(text, /\s+/);
    const node = (name: string): string => declared(name, line, draft);
    if (first[0] === "*") {
      section = first.slice(1).toLowerCase();
      if (!/^(network|vertices|(arcs|edges)(list)?|matrix)$/.test(section)) {
        throw new GraphError(line, `Pajek's ${first} is not read. Give the network alone.`);
      }
      if (section !== "vertices") continue;
      isCounted = rest.length > 0;
      if (draft.names.length > 0 || !/^\d*$/.test(rest[0] ?? ""))
        throw notUnderstood({ line, text }, "Give *Vertices once, with their number.");
      addNumbered(Number(rest[0] ?? 0), /^\s*\*vertices.*\s+0\s/im.test(given), true, line, draft);
    } else if (section === "" || section === "network") draft.notes.push(`Line ${line} was read as a title.`);
    else if (section === "vertices") {
      if (!isCounted) draft.node(first, line);
      // The rest of the line says how to draw it.
      addDescribedNode(node(first), new Map(rest.length > 0 ? [["label", unquote(rest[0])]] : []), line, draft);
      const [, x = "", y = ""] = rest;
      if (isNumber(x) && isNumber(y) && (Number(x) || Number(y))) draft.position(first, x, String(-y), line);
    } else if (section === "matrix") rows.push({ line, name: draft.names[rows.length] ?? "", cells: [first, ...rest] });
    else if (section.endsWith("list")) {
      for (const to of rest) draft.link(node(first), node(to), undefined, line, section === "arcslist");
    } else {
      // A cost may be followed by pairs of a name and a value, which say how to draw the edge.
      const [to, cost, style] = isNumber(rest[1] ?? "") ? rest : [rest[0], undefined, rest[1]];
      if (!to || isNumber(style ?? "") || (!cost && rest.length % 2 === 0)) {
        throw notUnderstood({ line, text }, "In Pajek an edge is like 1 2 4.");
      }
      draft.link(node(first), node(to), cost, line, section === "arcs");
    }
  }
  if (rows.length > 0) addMatrix([...draft.names], rows, rows[0].line, draft);
}
