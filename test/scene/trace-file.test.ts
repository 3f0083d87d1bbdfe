import { csvParse } from "d3-dsv";
import fc from "fast-check";
import { expect, test } from "vitest";
import tiles from "../../src/problems/tiles/domain.ts";
import { readBoard } from "../../src/problems/tiles/reader/read-boards.ts";
import { goalBoard } from "../../src/problems/tiles/rules/goals.ts";
import { effectiveSpec, readSpec, searchBoard } from "../../src/problems/tiles/search-spec.ts";
import { traceText } from "../../src/scene/trace-file.ts";
import { Recorder } from "../../src/trace/recorder.ts";
import { board, slide, text } from "../support/oracle.ts";
import { anyPair, anySpec } from "../support/searches.ts";

function run(start, spec, { goal = goalBoard(start), budget = 5000, steps = Infinity } = {}) {
  const trace = new Recorder(searchBoard(start, goal, spec), budget).advance(steps).trace();
  return { domain: tiles, instance: { board: start, goal }, board: start, goal, spec: effectiveSpec(spec), trace };
}

const whole = (format, each) => [...traceText(format, each)].join("");
const json = (each) => JSON.parse(whole("json", each));
const asBoard = (rows) => ({ rows: rows.length, cols: rows[0].length, tiles: rows.flat() });
const anyRun = fc.tuple(anyPair(4), anySpec).map(([[start, goal], spec]) => run(start, spec, { goal, budget: 40 }));
const oneMove = run(board("1 2 0/4 5 3"), readSpec());

test("the CSV keeps these columns", () => {
  expect(whole("csv", oneMove).split("\n")).toEqual([
    "step,node,parent,board,move,from,g,h,f,bound,result,successors,expanded,generated,frontier,outcome",
    "1,0,,[1 2 0/4 5 3],,start,0,1,1,,expanded,D:new L:new,1,2,2,",
    "2,1,0,[1 2 3/4 5 0],D,start,1,0,1,,goal,,1,2,1,found",
    "",
  ]);
});

test("version 1 of the JSON keeps these fields", () => {
  const { steps, ...rest } = json(oneMove);
  expect(JSON.stringify(rest)).toBe(
    '{"format":"tilepath-trace","version":1,"board":[[1,2,0],[4,5,3]],"goal":[[1,2,3],[4,5,0]],' +
      '"search":{"algorithm":"astar","heuristic":"manhattan","order":"UDLR","ties":"low-h","goalTest":"take",' +
      '"repeats":"reached"},"outcome":"found","moves":"D","optimal":true}',
  );
  expect(JSON.stringify(steps[0])).toBe(
    '{"step":1,"node":0,"parent":null,"board":[[1,2,0],[4,5,3]],"move":null,"from":"start","g":0,"h":1,"f":1,' +
      '"bound":null,"result":"expanded","successors":[' +
      '{"move":"D","fate":"new","node":1,"board":[[1,2,3],[4,5,0]],"g":1,"h":0,"f":1},' +
      '{"move":"L","fate":"new","node":2,"board":[[1,0,2],[4,5,3]],"g":1,"h":2,"f":3}],' +
      '"expanded":1,"generated":2,"frontier":2}',
  );
});

test("each successor is one named move from its step's board, on the way from start to goal", () => {
  fc.assert(
    fc.property(anyRun, (each) => {
      for (const { board: taken, from, successors } of json(each).steps) {
        for (const { board: next, move } of successors) {
          const [before, after] = from === "start" ? [taken, next] : [next, taken];
          expect(slide(asBoard(before), move)).toEqual(asBoard(after));
        }
      }
    }),
  );
});

test("the two formats tell the same story, and a board copied from the CSV can be read back", () => {
  fc.assert(
    fc.property(anyRun, (each) => {
      const [rows, { steps, outcome }] = [csvParse(whole("csv", each)), json(each)];
      expect([rows.length, rows.at(-1).outcome]).toEqual([each.trace.length, outcome]);
      steps.forEach(({ board: taken, successors, events, ...plain }, i) => {
        expect(text(readBoard(rows[i].board))).toBe(text(asBoard(taken)));
        expect(Object.keys(plain).map((key) => rows[i][key])).toEqual(Object.values(plain).map((v) => `${v ?? ""}`));
      });
    }),
    { numRuns: 50 },
  );
});

test("a spreadsheet can take no cell for a date or a formula, and no board for a number", () => {
  fc.assert(
    fc.property(anyRun, (each) => {
      const cells = whole("csv", each).split(/[,\n]/);
      expect(cells.filter((cell) => !/^(|\d+(\.\d+)?|\[[\d /]+\]|[a-zA-Z: ]+)$/.test(cell))).toEqual([]);
    }),
  );
});

test("a long trace comes in small chunks of whole lines", () => {
  const long = run(board("8 6 7/2 5 4/3 0 1"), readSpec({ algorithm: "bfs" }));
  for (const format of ["csv", "json"]) {
    const chunks = [...traceText(format, long)];
    expect(chunks.length).toBeGreaterThan(5);
    expect(chunks.every((chunk) => chunk.endsWith("\n") && chunk.length < 300_000)).toBe(true);
  }
  expect(json(long).steps.map(({ step }) => step - 1)).toEqual([...Array(long.trace.length).keys()]);
});

test("only a proved length is called optimal, and only an empty frontier is called exhausted", () => {
  const verdict = (written, spec, options) => json(run(board(written), readSpec(spec), options));
  expect(verdict("2 1 3/5 4 0", { algorithm: "greedy" })).toMatchObject({ outcome: "found", optimal: false });
  expect(verdict("1 2 3/5 4 0", {})).toMatchObject({ outcome: "exhausted", moves: null, optimal: false });
  expect(verdict("1 2 3/5 4 0", {}, { budget: 9 }).outcome).toBe("budget");
  expect(verdict("1 2 3/5 4 0", {}, { steps: 3 }).outcome).toBe("unfinished");
});
