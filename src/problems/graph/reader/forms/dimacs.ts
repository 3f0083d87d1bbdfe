// DIMACS: `c` comments, one `p kind nodes edges` line, and then arcs `a` or undirected edges `e`.
import type { Draft, Link } from "../draft.ts";
import { GraphError } from "../fault.ts";
import { rawLines } from "../lines.ts";
import { addNumbered, declared, miscounted } from "../numbered.ts";
import { notUnderstood } from "../words.ts";

const isComment = (text: string): boolean => /^(c(\s|$)|#)/.test(text);

/** Some programs leave out the `p` line. */
const BARE_ARCS = /^(?:c(?:[ \t].*)?\n)*(?:a(?:[ \t]+\d+){3}[ \t]*\n){2}/;

export function isDimacs(given: string): boolean {
  if (BARE_ARCS.test(given.slice(0, 4000))) return true;
  for (const { text } of rawLines(given))
    if (!isComment(text)) return /^p(\s+[a-z]+)+\s+\d+\s+\d+$|^p aux sp /i.test(text);
  return false;
}

function arePaired(links: readonly Link[]): boolean {
  const arcs = new Set(links.map(({ from, to }) => `${from} ${to}`));
  return links.every(({ from, to }) => arcs.has(`${to} ${from}`));
}

export function readDimacs(given: string, draft: Draft): void {
  let header: { line: number; edges: number } | undefined;
  for (const { line, text } of rawLines(given)) {
    if (isComment(text)) continue;
    const [kind, first, second, third, extra] = text.split(/\s+/);
    if (!header && kind === "p" && draft.links.length === 0) {
      if (!/^(sp|edges?|col)$/i.test(first)) {
        throw new GraphError(
          line,
          `This is DIMACS of the kind "${first}". Only "sp" and "edge" hold a graph with costs.`,
        );
      }
      header = { line, edges: Number(third) };
      addNumbered(Number(second), /^[ae]\s+(0|\d+\s+0)\s/m.test(`${given}\n`), true, line, draft);
    } else if (!extra && (kind === "a" ? third : kind === "e" && second)) {
      const [from, to] = [first, second].map((name) => (header ? declared(name, line, draft) : name));
      draft.link(from, to, third, line, kind === "a" || undefined);
    } else if ((kind === "s" || kind === "t") && first && !second) {
      draft.end(kind === "s" ? "starts" : "goals", first, line);
    } else throw notUnderstood({ line, text }, "In DIMACS an arc is like a 1 2 4, and an edge like e 1 2.");
  }
  draft.meaning = "two-way";
  const found = draft.links.length;
  // Files of undirected edges differ on whether one that is listed from both ends counts once or twice.
  const halved =
    draft.links[0]?.directed === undefined
      ? header && [found / 2, found * 2].includes(header.edges)
      : header?.edges === found / 2 && arePaired(draft.links);
  if (header && header.edges !== found && !halved) throw miscounted(header.line, header.edges, found, "edge");
}
