// The judges' solutions, with a bug planted and a log printed, as someone would from another language.
import { expect, test } from "vitest";
import { loadInterview } from "../../../src/registry/interviews.ts";
import { loadJavaScript } from "../../../src/tools/judge/load-javascript.ts";
import { watchKnownLog } from "../../../src/tools/watch/logs/known-log.ts";
import { readLog } from "../../../src/tools/watch/logs/read-log.ts";
import { SLIPS } from "../practice/slips.ts";
import { planted } from "./bugs.ts";

const printing = (source) =>
  `const say = (kind, entry) => (console.log(kind, JSON.stringify(entry)), entry);\n${source}`
    .replace(/const (frontier|line) = \[(.*)\];/, 'const $1 = [say("start", $2)];')
    .replace(/frontier\.enqueue\((.*)\);/, 'frontier.enqueue(say("start", $1));')
    .replace(/(frontier|line)\.(push|enqueue)\((?!say)(.*)\);/, '$1.$2(say("put", $3));')
    .replace(/(const [[{].*[\]}]) = ((?:frontier|line)\b.*);/, '$1 = say("take", $2);');

const BUGS = [
  ["tiles", "[5, 1]", "[5, 1, 3]", "illegal-move"],
  ["tiles", "line.shift()", "line.pop()", "wrong-order"],
  ["lock", "[1, 9]", "[1, 9, 2]", "illegal-move"],
  ["words", "efg", "eg", "missed-move"],
  ["grid", "[col - 1, col,", "[col,", "missed-move"],
  ["graph", "time + delay", "delay", "wrong-cost"],
];

test.each(BUGS)(
  "in a log of %s, %j becoming %j is a %s, and the right code has none",
  async (problem, from, to, kind) => {
    const { name, cases } = await loadInterview(problem);
    async function logOf(source, args) {
      const lines = [];
      const printer = { open: true, print: (text) => lines.push(text.trim()) };
      const call = await loadJavaScript({ source: printing(source), name }, printer, (wait) => wait);
      const answer = call(...structuredClone(args));
      return { answer, text: [...lines, answer].join("\n") };
    }
    const watch = ({ text }, args) => watchKnownLog(readLog(text), problem, JSON.stringify(args).slice(1, -1));
    const { source } = SLIPS[problem];
    const found = [];
    for (const { args, expected } of cases()) {
      const log = await logOf(planted(source, [from, to]), args);
      if (log.answer === expected) continue;
      for (const each of [log, await logOf(source, args)]) found.push(await watch(each, args));
      break;
    }
    expect(found.map(({ report, watched }) => [report.right, watched.wrong?.kind])).toEqual([
      [false, kind],
      [true, undefined],
    ]);
  },
);
