import { InputError } from "../../../text/input-error.ts";
import { listed, quote } from "../../../text/words.ts";
import { type Asked, type Draft, withNotes } from "./draft.ts";
import { faultAt } from "./fault.ts";
import { readPlain } from "./plain.ts";
import { linesOf } from "./rows.ts";

/** These say nothing about the search. */
const LABELS = ["class", "layoutName", "points", "leewayFactor", "basePoints", "gradingThresholds"];

export const isBerkeleyTest = (text: string): boolean => /^layout:[ \t]*"""/m.test(text);

/** A `.test` of Berkeley's Pacman projects: lines of `key: "value"`, of which `layout` holds the maze. */
export function readBerkeleyTest(text: string, asked: Asked): Draft {
  const lines = linesOf(text);
  const unused: string[] = [];
  let draft: Draft | undefined;
  for (let i = 0; i < lines.length; i++) {
    const { line, text: entry } = lines[i];
    if (/^\s*(#|$)/.test(entry)) continue;
    const [, key, value] = /^(\w+):\s*(".*")$/.exec(entry.trim()) ?? [];
    if (!key) throw faultAt(line, `A Berkeley test has lines of key: "value", not ${quote(entry.trim())}.`);
    if (key === "costFn")
      throw faultAt(
        line,
        "This test's costs come from Python, which is not run. Delete the line to make every step cost 1.",
      );
    const first = i + 1;
    if (value === '"""')
      do i++;
      while (i < lines.length && lines[i].text.trim() !== '"""');
    if (i === lines.length) throw faultAt(line, 'The """ opened here is never closed.');
    if (key !== "layout") unused.push(key);
    else if (draft) throw faultAt(line, "This is a second layout. Keep one.");
    else draft = readPlain(lines.slice(first, i), asked, { lay: true });
  }
  if (!draft) throw new InputError("The test has no layout.");
  const named = unused.filter((key) => !LABELS.includes(key)).slice(0, 6);
  return withNotes(draft, named.length > 0 && `Only the test's layout is read, and not its ${listed(named, "or")}.`);
}
