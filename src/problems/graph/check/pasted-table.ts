import { InputError } from "../../../text/input-error.ts";
import { fromLatex } from "../../../text/latex.ts";

const TAKEN = /taken|expand|popped|removed|current|selected|chosen|^node|^state/i;
const OTHER = /step|^#$|frontier|fringe|queue|stack|open|closed|explored/i;
/** What the site's own table says of a node, after its name. */
const REMARK = /\s(goal|at the limit|over the bound|a copy, dropped)$/;

const cellsOf = (line: string): string[] =>
  line
    .replace(/\\\\ *\\hline|^ *\\row |\\done\s*$/g, "")
    .replace(/^ *\||(?<!\\)\| *$/g, "")
    .split(/(?<!\\)[|&]|\t/)
    .map((cell) => fromLatex(cell).trim());

/** Of a table of working, in Markdown, LaTeX or with tabs: the nodes taken, a line each, or the path found. Else null. */
export function fromTable(text: string, field: "order" | "path"): string | null {
  const rows = text.split("\n").map(cellsOf);
  const top = rows.findIndex((cells) =>
    cells.some((cell, i) => TAKEN.test(cell) && cells.some((other, j) => j !== i && OTHER.test(other))),
  );
  if (top < 0) return null;
  if (field === "path") {
    const found = rows.flat().flatMap((cell) => /Found (?!a path of)(.*), cost /.exec(cell)?.[1] ?? []);
    if (found.length === 0) throw new InputError("This table gives no path. Put it under the order of expansion.");
    return found[0];
  }
  const column = rows[top].findIndex((cell) => TAKEN.test(cell));
  const isNumbered = /step|^#$/i.test(rows[top][0]);
  const steps = rows.slice(top + 1).filter((cells) => (isNumbered ? /^[\d,.]+$/.test(cells[0]) : cells.length > 1));
  return steps.map((cells) => (cells[column] ?? "").replace(REMARK, "")).join("\n");
}
