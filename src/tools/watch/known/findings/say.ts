import type { Key } from "../../../../search/problem.ts";
import { counted, number } from "../../../../text/words.ts";
import type { Reply } from "../../../judge/replies.ts";
import type { Finding, WatchCase } from "../../types.ts";
import type { Search } from "../search.ts";

/** A finding that lights some entries, and any states that have none. */
export function finding<Kind>(
  { entries }: Search,
  kind: Kind,
  at: { step: number; line: number | null; entries: readonly number[]; states?: readonly Key[] },
  sentence: string,
): Finding<Kind> {
  const states = [...at.entries.flatMap((id) => entries[id].state ?? []), ...(at.states ?? [])];
  return { kind, step: at.step, line: at.line, entries: at.entries, states: [...new Set(states)], sentence };
}

/** The place of a step's own line and entry. */
export const atStep = ({ steps }: Search, step: number): { step: number; line: number; entries: number[] } => ({
  step,
  line: steps[step - 1].line,
  entries: [steps[step - 1].entry],
});

/** The place of an entry's put, with its parent. */
export function atPut({ entries }: Search, id: number): { step: number; line: number; entries: number[] } {
  const { putAt, line, parent } = entries[id];
  return { step: putAt, line, entries: parent === null ? [id] : [parent, id] };
}

/** `3 moves deep`, or `at cost 7`. */
export const howFar = ({ unitCosts, nouns }: WatchCase, cost: number): string =>
  unitCosts ? `${counted(cost, nouns.move)} deep` : `at cost ${number(cost)}`;

/** `3 moves`, or `cost 7`. */
export const howLong = ({ unitCosts, nouns }: WatchCase, cost: number): string =>
  unitCosts ? counted(cost, nouns.move) : `cost ${number(cost)}`;

export const replyText = (reply: Reply): string =>
  typeof reply === "number" ? String(reply) : reply.kind === "not-a-number" ? reply.got : "nothing";

/** `line 9 returned 4` */
export const returned = ({ reply, line }: { reply: Reply; line: number | null }): string =>
  `${line === null || typeof reply !== "number" ? "your code" : `line ${line}`} returned ${replyText(reply)}`;

export const capital = (text: string): string => text[0].toUpperCase() + text.slice(1);
