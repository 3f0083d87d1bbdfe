import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError, readGrid } from "../../../../src/index.ts";
import { writeCompact } from "../../../../src/problems/grid/reader/compact.ts";
import { cellName, costsOf, WALL } from "../../../../src/problems/grid/rules/grid.ts";
import { writeMap } from "../../../../src/problems/grid/writer/write-map.ts";
import { seededRandom } from "../../../../src/search/random.ts";
import { anyFencedMap, anyMap } from "../support.ts";

const SEEDED = { seed: 20, numRuns: 60 };

const rowsOf = ({ cells, grid }, [wall, open], marked = true) =>
  Array.from({ length: grid.height }, (_, y) =>
    cells.slice(y * grid.width, (y + 1) * grid.width).map((cost, x) => {
      const cell = y * grid.width + x;
      if (marked && (cell === grid.start || cell === grid.goal)) return cell === grid.start ? "S" : "G";
      return cost === WALL ? wall : (open ?? String(cost));
    }),
  );
const lines = (rows, between, before = "", after = "") =>
  rows.map((row) => before + row.join(between) + after).join("\n");
const pair = ({ width }, cell) => `{ row: ${Math.floor(cell / width)}, col: ${cell % width} }`;

/** Each form, written here apart from the product's own writer. */
const FORMS = {
  maze: (map) => lines(rowsOf(map, "#."), ""),
  spaced: (map) => lines(rowsOf(map, "#."), " "),
  sized: (map) => `${map.grid.height} ${map.grid.width}\n${lines(rowsOf(map, "#."), "")}`,
  sheet: (map) => lines(rowsOf(map, ["#", ""]), ","),
  tabs: (map) => lines(rowsOf(map, ["X", ""]), "\t"),
  strings: (map) => `maze = [\n${lines(rowsOf(map, "# "), "", '  "', '",')}\n]`,
  block: (map) => `import sys\n# a maze\nmaze = """\n${lines(rowsOf(map, "#."), "")}\n"""`,
  chars: (map) => `char[][] m = {\n${lines(rowsOf(map, "#."), "','", "{'", "'},")}\n};`,
  program: (map) =>
    `const WALL = 1;\nconst grid = [\n${lines(rowsOf(map, "10", false), ", ", "[", "], // a row")}\n];\n` +
    `const start = ${pair(map.grid, map.grid.start)};\nconst goal = ${pair(map.grid, map.grid.goal)};`,
  table(map) {
    const rule = `+${"---+".repeat(map.grid.width)}`;
    return `${rule}\n${lines(rowsOf(map, "# "), " | ", "| ", ` |\n${rule}`)}`;
  },
  test: (map) => `class: "T"\nlayout: """\n${lines(rowsOf(map, "%-"), "").replace("S", "P").replace("G", ".")}\n"""`,
};

const isPlain = ({ grid }) => grid.width > 2 && grid.height > 2 && grid.start !== grid.goal;
const plainMap = anyMap([1], 8).filter(isPlain);
const essence = (grid) => ({
  costs: [...costsOf(grid)],
  width: grid.width,
  start: grid.start,
  goal: grid.goal,
  fences: grid.fences,
});

test.each(Object.keys(FORMS))("a map comes back the same from the form %s", (form) =>
  fc.assert(
    fc.property(plainMap, (map) => void expect(essence(readGrid(FORMS[form](map)))).toEqual(essence(map.grid))),
    SEEDED,
  ),
);

test("costs come back the same from a table, a list and a Moving AI map", () => {
  const property = fc.property(anyMap([1, 2.5, 12, 0.125]).filter(isPlain), (map) => {
    const [{ grid }, rows] = [map, rowsOf(map, ["inf"], false)];
    const ends = { from: cellName(grid, grid.start), to: cellName(grid, grid.goal) };
    for (const text of [lines(rows, ","), lines(rows, " "), `[${lines(rows, ", ", "[", "],")}]`])
      expect(essence(readGrid(text, ends))).toEqual(essence(grid));
    const header = `type octile\nheight ${grid.height}\nwidth ${grid.width}\nmap\n`;
    const { cells } = readGrid(header + lines(rowsOf(map, "@.", false), ""), ends);
    expect(cells).toBe(grid.cells.replace(/[^#]/g, "1"));
  });
  fc.assert(property, SEEDED);
});

test("thin walls come back the same from a link, and from the text that is written for them", () => {
  const property = fc.property(anyFencedMap([1, 1, 1, 3, 0.25]), ({ grid }) => {
    const ends = { from: cellName(grid, grid.start), to: cellName(grid, grid.goal) };
    expect(essence(readGrid(writeCompact(grid), ends))).toEqual(essence(grid));
    expect(essence(readGrid(writeMap(grid), { ...ends, wall: "none" }))).toEqual(essence(grid));
  });
  fc.assert(property, { ...SEEDED, numRuns: 200, endOnFailure: true });
});

/** The walls and ends of a text, outside its comments and imports. */
const substance = (text) => text.replace(/import[^"]*|sys[^"]*|(\/\/|class:).*/g, "").match(/[#%X]|\b[SGP]\b/g)?.length;

test.each([...Object.keys(FORMS), "fenced"])(
  "in the form %s, a token more or less is refused, told or read",
  (form) => {
    const maps = form === "fenced" ? anyFencedMap([1]).filter(isPlain) : plainMap;
    const property = fc.property(maps, fc.integer(), (map, seed) => {
      const random = seededRandom(seed);
      const text = form === "fenced" ? writeMap(map.grid) : FORMS[form](map);
      const tokens = text.match(/\w+|\W/g);
      const at = Math.floor(random() * tokens.length);
      const added = random() < 0.5 ? [] : [["#", "1", "7", "S", "?", "|", ","][Math.floor(random() * 7)]];
      const changed = tokens.toSpliced(at, 1 - added.length, ...added).join("");
      let grid: ReturnType<typeof readGrid>;
      try {
        grid = readGrid(changed);
      } catch (error) {
        return void expect(error).toBeInstanceOf(InputError);
      }
      const isSame = JSON.stringify(essence(grid)) === JSON.stringify(essence(map.grid));
      if (isSame && grid.reading.notes.length === 0) expect(substance(changed), changed).toBe(substance(text));
      // One token can make a row a comment or a header a row, but cannot turn it into another map altogether.
      if (!isSame && grid.reading.notes.length === 0)
        expect([grid.width, Math.abs(grid.height - map.grid.height) <= 1], changed).toEqual([map.grid.width, true]);
    });
    fc.assert(property, { ...SEEDED, numRuns: 200, endOnFailure: true });
  },
);
