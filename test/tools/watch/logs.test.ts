import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { entryValue } from "../../../src/tools/watch/logs/entry-value.ts";
import { isLog } from "../../../src/tools/watch/logs/lines.ts";
import { otherLanguageOf } from "../../../src/tools/watch/logs/other-language.ts";
import { MOST_EVENTS, readLog } from "../../../src/tools/watch/logs/read-log.ts";

const told = (log) => readLog(log).events.map(({ kind, value }) => `${kind} ${JSON.stringify(value)}`);
const CLEAN = ["start [0,0]", "take [0,0]", "put [0,1]", "take [0,1]"];

test.each([
  ["3", 3],
  ["-3 4.5", [-3, 4.5]],
  ["(7, (3, 4))", [7, [3, 4]]],
  ["[3]", [3]],
  ["3:4", [3, 4]],
  ["(\"a, b\", 'c', d)", ["a, b", "c", "d"]],
  ["Cell[r=3, c=4]", { r: 3, c: 4 }],
  ['{"at": [3, 4], "done": false}', { at: [3, 4], done: false }],
  ["Reverse(State { cost: 7, at: (3, 4) })", { cost: 7, at: [3, 4] }],
  ["r=3 c=4", { r: 3, c: 4 }],
  ["((3, 4", [3, 4]],
])("the entry %s has its fields", (text, value) => expect(entryValue(text)).toEqual(value));

test.each([
  "start (0, 0)\ntake (0, 0)\nput (0, 1)\ntake (0, 1)",
  "\uFEFFSTART: 0 0\r\n\r\n  Take: 0,0\r\nput(0, 1)\r\ntake\t[0, 1]\r\n",
  "start\nput 0 0\ntake 0 0\nput 0 1\ntake 0 1",
  "start 0 0\nput 0 0\ntake 0 0\nput 0 1\ntake 0 1",
  "[INFO] 12:00:01 start 0 0\nDEBUG: take 0 0\n[a][b] put 0 1\ntake 0 1",
  "Starting\nstart of the search\nstart 0 0\ninput 3\ntake 0 0\nput 0 1\ntake 0 1\ntake care: 3 ms",
])("%j is the same search", (log) => {
  expect(told(log)).toEqual(CLEAN);
  expect(isLog(log)).toBe(true);
});

test("other output is kept in its place, and a doubtful line is named", () => {
  const { events, output, notes } = readLog("start time: 3\nstart 1\noutput take 1 @q1 my main.cpp:9\nput 2 @q1\n7");
  expect(output).toBe("start time: 3\noutput 7");
  expect(events[1]).toMatchObject({ kind: "take", queue: "q1", file: "my main.cpp", line: 9, printed: 21 });
  expect(notes).toEqual(['Line 1, "start time: 3", was taken for other output.']);
});

test("codes keep their zeros, and words that were never taken stay entries", () => {
  expect(told("start 0000 0\ntake 0000 0\nput 1000 1").at(-1)).toBe('put ["1000",1]');
  expect(told("start hit\ntake hit\nput hot")).toHaveLength(3);
});

test("a long log keeps its opening and its answer, and says so", () => {
  const { events, output, cut, notes } = readLog(`start 0\n${"take 0\nput 0\n".repeat(MOST_EVENTS / 2 + 5)}42`);
  expect([events.length, output, cut]).toEqual([MOST_EVENTS, "42", true]);
  expect(notes[0]).toContain("opening steps");
});

test("what cannot be read is refused with its cause", () => {
  expect(() => readLog("hello")).toThrow("no start, put or take lines");
  expect(() => readLog("start (3, ?) @q1")).toThrow(/Line 1.*operator<</);
});

test("the project's own listings are told apart by their text alone", () => {
  const endings = { java: "Java", cpp: "C++", hpp: "C++", rs: "Rust", py: null, js: null, ts: null };
  for (const folder of ["content/solutions", "content/interviews", "content/log-helpers", "test/solutions/logs"]) {
    for (const name of readdirSync(folder).filter((each) => each.includes("."))) {
      const source = readFileSync(`${folder}/${name}`, "utf8");
      expect([name, otherLanguageOf(source), isLog(source)]).toEqual([name, endings[name.split(".")[1]], false]);
    }
  }
  expect(isLog("start = 0\nput(start)\ntake(start)")).toBe(false);
});
