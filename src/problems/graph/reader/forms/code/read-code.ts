// A graph in a program, or the data of one alone. Nothing is run, so code that could change the graph is refused.
import { listed, number, quote } from "../../../../../text/words.ts";
import type { Draft, Role } from "../../draft.ts";
import { GraphError } from "../../fault.ts";
import { blanked, readLines } from "../lines/read-lines.ts";

import { partsOf } from "./literal.ts";
import { readData } from "./read-data.ts";
import { readProgram, type Unread } from "./statements.ts";
import { type Variable, variable } from "./variables.ts";

const LOGIC =
  /^(?:(?:def|class|function|func|fn|struct) +\w+ *[:({]|(?:for|while|if)\b.*[:{)]|[\w .<>[\]*&=,]*\w *\(.*\) *[;{]?$)/;
/** What follows a LeetCode example's input. */
const OUTPUT = /^[ \t]*\**(?:Output|Explanation)\**:[\s\S]*/m;
const ADDS_EDGE =
  /^(?!(?:def|function|void|public|private|static|inline|func|fn)\b).*\b(?:(?:add|remove)_?\w*(?:edge|arc|road|route|path|cycle)\w*|remove_node\w*) *\((?!.*\{$)/i;

/** Code that does something, as against a line such as `h(A) = 5` or data with a slip in it. */
function isLogic({ text, fault }: Unread): boolean {
  const isData = fault !== undefined && /^[^=]*=\s*[[{]/.test(text) && !/\bfor\b|\*/.test(text);
  return LOGIC.test(text.slice(0, 500)) && !/^h ?\(/.test(text) && !isData;
}

/** Rows or records that were pasted without the brackets around them all. */
function gathered(variables: readonly Variable[]): readonly Variable[] {
  const bare = variables.filter(({ name, added }) => name === "" && added.length === 0);
  if (bare.length < 2 || !bare.every(({ value }) => partsOf(value).every(({ text }) => text !== undefined)))
    return variables;
  const whole = variable("", { line: bare[0].line, items: bare.map(({ value }) => value) });
  return [whole, ...variables.filter(({ name, added }) => name !== "" || added.length > 0)];
}

/** Floyd and Warshall's step, and 0 turned into infinity, leave every cheapest cost of a matrix as it is. */
function isHarmless(code: string, before = ""): boolean {
  const [step, test] = [code, before.slice(-100) + code].map((text) => text.replace(/\s/g, ""));
  return (
    /(\w+)\[i\]\[j\]=(?:[\w.]*min\(\1\[i\]\[j\],)?\(?\1\[i\]\[k\]\+\1\[k\]\[j\]\)*;?$/.test(step) ||
    /if\((\w+\[i\]\[j\])==0(?:&&i!=j)?\)\{?\1=(?:9{3,}|INF\w*|INT_MAX);$/.test(test)
  );
}

/** Code above the data is in functions, which search it. Code below may go on building it. */
function checkUnchanged({ name, line: first, added }: Variable, unread: readonly Unread[]): void {
  const own = name.replaceAll("$", "\\$");
  const changes = new RegExp(
    String.raw`(?<![\w.])(?:del +${own}\b|${own}(?:\[[^\n=]{1,80}\] *[-+*/]?=(?!=)|(?:\[.{1,80}\]|\.get\(\w+\))?\.(?:append|push\w*|emplace_back|add|put|update|extend|insert|remove|pop)\())`,
  );
  const onIt = (text: string): boolean => !name || new RegExp(String.raw`(?<![\w.])${own}\b`).test(text);
  const culprit = unread.find(({ line, text }, i) => {
    const code = text.slice(0, 500);
    return (
      (name && line >= first && added.length === 0 && changes.test(code) && !isHarmless(code, unread[i - 1]?.text)) ||
      (added.length > 0 && ADDS_EDGE.test(code) && onIt(code))
    );
  });
  if (!culprit) return;
  throw (
    culprit.fault ??
    new GraphError(
      culprit.line,
      `${quote(culprit.text)} may change the graph, and code is never run here. Give the data alone.`,
    )
  );
}

function noteUnread(lines: readonly number[], draft: Draft): void {
  const sorted = [...new Set(lines)].sort((a, b) => a - b);
  if (sorted.length === 0) return;
  const which =
    sorted.length > 4
      ? `${number(sorted.length)} lines from ${sorted[0]} to ${sorted.at(-1)} were`
      : sorted.length > 1
        ? `lines ${listed(sorted)} were`
        : `line ${sorted[0]} was`;
  draft.notes.push(`Code is never run, so ${which} not used.`);
}

export default function readCode(given: string, draft: Draft, role: Role): void {
  const text = given.replace(OUTPUT, "");
  const { variables, quoted, unread } = readProgram(text);
  const hasData = variables.some(({ value, added }) => added.length > 0 || partsOf(value).length > 0);
  const isProgram = unread.some(isLogic) || variables.some(({ name }) => /^(options|config)$/.test(name));
  const faulty = unread.find(({ fault, matters }) => fault && (matters || !isProgram));
  if (faulty && (hasData || /^[^:>]*[[{]|^[\w.]+\(["'\d]|= *[\w.]+\(/.test(faulty.text))) throw faulty.fault;
  if (!hasData && !isProgram) return void readLines(given, draft, role);

  function readRest(): void {
    if (isProgram) return;
    const ends = [0, ...unread.flatMap(({ start, text }) => [start, start + text.length]), text.length];
    readLines(
      blanked(
        text,
        ends.flatMap((start, i) => (i % 2 ? [] : [[start, ends[i + 1]] as const])),
      ),
      draft,
      role,
    );
  }
  const { graph, unused } = readData(gathered(variables), { role, isProgram, quoted, readRest }, draft);
  if (graph) checkUnchanged(graph, unread);
  else if (role === "graph" && draft.names.length === 0) {
    const reason = "No graph is written out here as a dict, a list or calls such as add_edge, and code is never run.";
    throw (
      unread.find(({ fault, text }) => fault && ADDS_EDGE.test(text.slice(0, 500)))?.fault ?? new GraphError(0, reason)
    );
  }
  if (isProgram)
    noteUnread(
      [...unread.filter(({ text }) => /\w/.test(text)), ...unused].map(({ line }) => line),
      draft,
    );
  if (text !== given) draft.notes.push("The example's output and explanation were not used.");
}
