// The listings in content/solutions, read at build time.
import { readFileSync } from "node:fs";
import type { CodeLine } from "../../../figures/panels/LitCode.tsx";
import type { Loop } from "../../../problems/tiles/view/solution-steps.ts";

/** Where each way to count the moves is kept. */
export const LOOPS: Readonly<Record<Loop, string>> = {
  "by-board": "content/solutions",
  "by-level": "content/solutions/by-level",
};

const FILES = [
  { name: "Python", lang: "python", file: "sliding_puzzle.py", indent: 4 },
  { name: "TypeScript", lang: "ts", file: "sliding-puzzle.ts", indent: 2 },
  { name: "Java", lang: "java", file: "Solution.java", indent: 4 },
  { name: "C++", lang: "cpp", file: "sliding_puzzle.cpp", indent: 4 },
] as const;

export type SolutionFile = (typeof FILES)[number] & { readonly code: string };

export const solutionFiles = (loop: Loop): SolutionFile[] =>
  FILES.map((each) => ({ ...each, code: readFileSync(`${LOOPS[loop]}/${each.file}`, "utf8") }));

/** What a line inside the loop does, in any of the languages. The first that fits is it. */
const PARTS = {
  size: /\bsize\b/,
  take: /frontier(\[head|\.(popleft|remove|front|pop)\()/,
  test: /GOAL/,
  goal: /return moves/,
  add: /(reached|frontier)\.(add|insert|append|push)\(/,
  seen: /reached/,
  expand: /blank|tiles|child/,
  count: /moves \+= 1/,
};

/** The search itself, from making the queue to giving up, without its comments. */
export function loopOf({ code, indent }: SolutionFile): CodeLine[] {
  const all = code.split("\n").map((line) => line.replace(/\s*(#|\/\/) .*/, ""));
  const [first, last] = [/frontier/, /return -1/].map((mark) => all.findIndex((line) => mark.test(line)));
  const lines = all.slice(first, last + 1).filter(Boolean);
  const loop = lines.findIndex((line) => /^\s*(while|for) /.test(line));
  return lines.map((line, i) => ({
    depth: (line.search(/\S/) - lines[0].search(/\S/)) / indent,
    code: line.trim(),
    part: i < loop ? "start" : (Object.entries(PARTS).find(([, mark]) => mark.test(line))?.[0] ?? ""),
  }));
}
