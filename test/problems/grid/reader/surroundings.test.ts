import { expect, test } from "vitest";
import { readGrid } from "../../../../src/index.ts";
import { answers } from "./support.ts";

const ROWS = ["0,0,1,0", "1,0,1,0", "0,0,0,0", "0,1,1,0", "0,0,1,0"];
const MAZE = "S.#.\n#.#.\n....\n.##G";
const THIN = "+-+-+-+\n| |   |\n+ + + +\n|   | |\n+-+-+-+";
const notesOf = (text) => readGrid(text).reading.notes.join(" ");

test.each([
  [["Level one,,,", ",,,", ...ROWS], "Line 1 is not part"],
  [["Exported 2024-01-05", "Author: Ada", ...ROWS], "Lines 1 and 2 are not part"],
  [["col1,col2,col3,col4", ...ROWS], "Line 1 is not part"],
  [["# first maze", ...ROWS, "", "Drawn by hand"], "Lines 1 and 8 are not part"],
  [["4,5,,", ...ROWS], "Line 1 is not part"],
  [ROWS.toSpliced(2, 0, ""), "Line 3 is blank"],
  [ROWS.toSpliced(1, 0, ",,,"), "Line 2 is blank"],
  [ROWS.toSpliced(4, 0, "  "), "Line 5 is blank"],
])("%j is the same matrix, and the line left out is named", (lines, note) => {
  expect(readGrid(lines.join("\n")).cells).toBe(readGrid(ROWS.join("\n")).cells);
  expect(notesOf(lines.join("\n"))).toContain(note);
});

test("a blank row is ground only in a sheet whose ground is blank", () => {
  expect(answers("S,.\n,\n.,G")).toEqual({ "": 2 });
  expect(answers("S,\n,\n#,G")).toEqual({ "": 3 });
});

test("a blank line that could part two maps is a question", () => {
  expect(answers("0,0\n1,0\n\n0,1\n0,0")).toEqual({ "reading=joined": -1, "reading=part1": 2, "reading=part2": 2 });
});

test.each([
  ["0,0,0\n0,n/a,0\n0,0,0", "Line 2"],
  ["4 is a wall\n1,4,1\n1,4,1\n1,1,1", "Line 1"],
  ["oops,0,0\n0,1,0\n0,0,0", "Line 1"],
  ["0 1 0\n0 0 0 0\n0 0 0 0\n0 0 0 0", "Line 1"],
  [`5 4 0 0\n${MAZE}`, "Line 1"],
])("a faulty row or size is not passed over as a title: %j", (text, place) => {
  expect(() => readGrid(text, { from: "0,0", to: "2,2" })).toThrow(place);
});

test("a header that may give the ends never leaves them to the corners", () => {
  expect(answers(`2 3\n${THIN}`)).toEqual({ "": 5 });
  expect(answers(`4 4\n0 0\n3 3\n${MAZE}`)).toEqual({ "": 6 });
  expect(answers(`2 3 0 2 1 1\n${THIN}`, { from: "2,0", to: "1,1" })).toEqual({ "from=2,0&to=1,1": 2 });
  for (const text of [`2 3 0 2 1 1\n${THIN}`, `The robot must start at row 2\n${ROWS.join("\n")}`])
    expect(() => readGrid(text)).toThrow("Line 1: This may say where the start is");
});

test("an author's own symbols are asked about", () => {
  expect(answers("SM.\n.M.\n...", { to: "2,0" })).toEqual({ "to=2,0&reading=wall-M": 6, "to=2,0&reading=open-M": 2 });
  expect(answers("S$.\n##.")).toEqual({ "reading=goal-u24": 1, "reading=open-u24": 3, "reading=wall-u24": -1 });
  expect(answers("p.\n#g")).toEqual({ "": 2 });
  expect(readGrid("S$.\n##.", { reading: "goal-u24" }).reading.notes.join()).toContain("was read as the goal");
});

test("nothing is asked where the usual symbols are in doubt as well", () => {
  expect(() => answers("**-$\n-***\n#*--")).toThrow("Replace it with one of those");
});

test("C# may hold a maze in a verbatim string", () => {
  expect(answers(`var maze = @"\n${MAZE}";`)).toEqual({ "": 6 });
});
