// The `.test` files of Berkeley's CS188 autograder: `key: "value"` lines, and `key: """` blocks.
import type { Draft } from "../draft.ts";
import { GraphError } from "../fault.ts";
import { rawLines } from "../lines.ts";
import { type Line, notUnderstood } from "../words.ts";
import { readValues } from "./lines/values.ts";
import { opening } from "./signs.ts";

/** The `graph` block may also be pasted alone. */
const BLOCK = /^start_state:.*\s+goal_states:.*\s+(?:#.*\s+)*(?!.* -[->] )\S+[ \t]+\S+[ \t]+\S+[ \t]+\S+[ \t]*(\n|$)/;

export const isBerkeley = (text: string): boolean =>
  /^(class:\s*"|algorithm:\s*"|(graph|diagram):\s*""")/.test(opening(text)) || BLOCK.test(opening(text));

/** `start_state: S`, `goal_states: G H`, and directed edges as `from action to cost`. */
function readTransitions(lines: readonly Line[], draft: Draft): void {
  for (const { line, text } of lines) {
    const [first, ...rest] = text.split(/\s+/);
    if (first === "start_state:" || first === "goal_states:") {
      for (const name of rest) draft.end(first === "start_state:" ? "starts" : "goals", name, line);
    } else if (rest.length === 2 || rest.length === 3) draft.link(first, rest[1], rest[2], line, true);
    else throw notUnderstood({ line, text }, "In a .test file an edge is: from, action, to, cost.");
  }
  // A goal that no edge touches is how these files pose a problem with no answer.
  for (const { name, line } of [...draft.starts, ...draft.goals]) draft.node(name, line);
}

export function readBerkeley(given: string, draft: Draft): void {
  const lines = [...rawLines(given)].filter(({ text }) => text[0] !== "#");
  if (BLOCK.test(opening(given))) return void readTransitions(lines, draft);
  for (let i = 0; i < lines.length; i++) {
    const { line, text } = lines[i];
    const key = /^(\w+):\s*"""$/.exec(text)?.[1];
    if (!key) {
      if (/^\w+:\s*".*"(\s+#.*)?$/.test(text)) continue;
      throw notUnderstood(lines[i], 'A line of a .test file is like key: "value".');
    }
    const first = ++i;
    while (i < lines.length && lines[i].text !== '"""') i++;
    if (i === lines.length) throw new GraphError(line, 'The """ that opens here is never closed.');
    if (key === "graph") readTransitions(lines.slice(first, i), draft);
    if (key === "heuristic") for (const each of lines.slice(first, i)) readValues(each, "estimates", draft);
  }
}
