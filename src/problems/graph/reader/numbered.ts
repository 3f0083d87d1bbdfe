import { counted, quote } from "../../../text/words.ts";
import type { Draft } from "./draft.ts";
import { GraphError } from "./fault.ts";

/** Adds all of a counted set of nodes, so that one with no edges is there too. They start at 1 unless 0 is named. */
export function addNumbered(count: number, namesZero: boolean, namesLast: boolean, line: number, draft: Draft): void {
  const first = namesZero || (!namesLast && draft.asks("0")) ? 0 : 1;
  for (let node = first; node < first + count; node++) draft.node(String(node), line);
}

/** For a form whose nodes were all declared above: the name, if it is one of them. */
export function declared(name: string, line: number, { names, indexOf }: Draft): string {
  if (indexOf.has(name)) return name;
  const range = names.length > 0 ? `, from ${names[0]} to ${names.at(-1)}` : "";
  throw new GraphError(
    line,
    `There is no node ${quote(name)}: the header gives ${counted(names.length, "node")}${range}.`,
  );
}

export const miscounted = (line: number, said: number, found: number, noun: string): GraphError =>
  new GraphError(line, `This line counts ${counted(said, noun)}, but the text has ${counted(found, noun)}.`);
