// A stroke on the picture becomes an edit to the text. The first text that reads back as the painted map is taken.

import { pick } from "../../../editing/document.ts";
import { readBack, readingsOf } from "../../../editing/reading.ts";
import type { FieldText } from "../../../scene/field.ts";
import domain, { type GridInstance } from "../domain.ts";
import {
  costAt,
  type End,
  endsOf,
  endsText,
  type Grid,
  pointOf,
  sameEnds,
  sameGrid,
  USUAL_MOVEMENT,
  WALL,
} from "../rules/grid.ts";
import { type Cells, COMMENT, findCells } from "./find-cells.ts";
import { readInput } from "./read-input.ts";
import { writeMap } from "./write-map.ts";

const ENDS = [
  { end: "start", field: "from", letters: "SsPAp", line: /\b((?:start|source|src)\w*\s*=\D{0,3})\d+(\s*,\s*)\d+/i },
  { end: "goal", field: "to", letters: "GgEeBFT", line: /\b((?:end|goal|target|dest)\w*\s*=\D{0,3})\d+(\s*,\s*)\d+/i },
] as const;

/** The lines by which a text marks each end. */
export const END_LINES = { from: /[SP]|\b(start|source|src)\w*\s*=/, to: /[GE]|\b(end|goal|target|dest)\w*\s*=/ };

/** A larger map that came packed stays so. */
const MOST_SPELT_CELLS = 100 * 100;
const MOST_LAYOUTS = 3;
const MOVEMENT = ["neighbours", "diagonal", "corners"] as const;

const read = (input: FieldText): GridInstance | undefined => readBack(readInput, pick(input, domain.inputNames));

/** A mark would hide any cost but 1, and no mark says that there is no goal. */
const isMarkable = (grid: Grid, end: End): boolean =>
  endsOf(grid, end).length > 0 && endsOf(grid, end).every((cell) => costAt(grid, cell) === 1);

function* inPlace(input: FieldText, cells: Cells, before: GridInstance, wanted: Grid): Generator<FieldText> {
  const form = before.reading?.form;
  const places = new Map<string, number[]>();
  const changed: number[] = [];
  for (let cell = 0; cell < before.cells.length; cell++) {
    if (!places.get(cells.symbolAt(cell))?.push(cell)) places.set(cells.symbolAt(cell), [cell]);
    if (costAt(before, cell) !== costAt(wanted, cell)) changed.push(cell);
  }
  const marks = ENDS.map(({ end, letters }) => {
    const among = form === "movingai" ? "" : form === "lay" && end === "goal" ? "." : letters;
    return [...among].find((letter) => [1, endsOf(before, end).length].includes(places.get(letter)?.length ?? -1));
  });
  const ground = [...places].filter(([symbol]) => !marks.includes(symbol)).sort(([, a], [, b]) => b.length - a.length);
  const numeric = ground.every(([symbol]) => /^[\d.-]*\d$/.test(symbol));
  function symbolFor(cost: number): string {
    const used = ground.find(([, [cell]]) => costAt(before, cell) === cost)?.[0];
    if (used !== undefined) return used;
    if (cost !== WALL) return cost === 1 && !numeric ? "." : String(cost);
    return form === "movingai" ? "@" : !numeric ? "#" : symbolFor(1) === "0" ? "1" : "-1";
  }

  const symbols = new Map(changed.map((cell) => [cell, symbolFor(costAt(wanted, cell))]));
  const fields = pick(input, ["from", "to"]) as Record<string, string | undefined>;
  const moved = ENDS.filter(
    ({ end }) => !sameEnds(wanted, before, end) || endsOf(wanted, end).some((cell) => symbols.has(cell)),
  );
  const stated = moved.filter(({ end, line }) => endsOf(wanted, end).length === 1 && line.test(input.map ?? ""));
  for (const each of moved) {
    const { end, field, letters } = each;
    const mark = marks[ENDS.indexOf(each)];
    for (const old of places.get(mark as string) ?? []) symbols.set(old, symbolFor(costAt(wanted, old)));
    const canMark = isMarkable(wanted, end) && (marks.some(Boolean) || form === "maze");
    const isMarked = canMark && (mark !== undefined || !stated.includes(each));
    if (isMarked) for (const cell of endsOf(wanted, end)) symbols.set(cell, mark ?? letters[0]);
    fields[field] = isMarked || stated.includes(each) ? undefined : endsText(wanted, end);
  }
  const map = cells.with(symbols);
  // A program's pair is most often the row and then the column.
  for (const rowFirst of stated.length > 0 ? [true, false] : [true]) {
    const restated = stated.reduce((text, { end, line }) => {
      const [x, y] = pointOf(wanted, wanted[end]);
      return text.replace(line, (_, lead, comma) => lead + (rowFirst ? [y, x] : [x, y]).join(comma));
    }, map);
    yield { ...input, ...fields, map: restated };
  }
}

/** A plain map, under the comments that the text had. It names only the choices that it cannot hold itself. */
function* afresh(input: FieldText, wanted: Grid): Generator<FieldText> {
  const plain = writeMap(wanted);
  const comments = (input.map?.match(COMMENT) ?? []).map((comment) => comment.replace(/^\/\//, "#"));
  const rows = plain
    .split("\n")
    .map((row) => (wanted.otherCosts ? `  [${row.replace(/[^\d,.]|(?<!\d)\./g, '"$&"')}],` : `  "${row}",`));
  const maps =
    comments.length > 0 ? [[...comments, plain].join("\n"), ["maze = [", ...comments, ...rows, "]"].join("\n")] : [];
  const rules = MOVEMENT.map((name) => [
    name,
    input[name] ?? (wanted[name] === USUAL_MOVEMENT[name] ? undefined : String(wanted[name])),
  ]);
  const ends = ENDS.map(({ end, field }) => [field, isMarkable(wanted, end) ? undefined : endsText(wanted, end)]);
  for (const map of [...maps, plain]) yield { map, ...Object.fromEntries([...rules, ...ends]) };
}

function* texts(input: FieldText, before: GridInstance, wanted: Grid): Generator<FieldText> {
  const isPacked = before.reading?.form === "compact";
  let layouts = 0;
  for (const cells of isPacked ? [] : findCells(input.map ?? "", before)) {
    yield* inPlace(input, cells, before, wanted);
    if (++layouts === MOST_LAYOUTS) break;
  }
  if (!isPacked || wanted.cells.length <= MOST_SPELT_CELLS) yield* afresh(input, wanted);
}

/** The input that reads as `wanted`, and is as near as may be to the one that read as `before`. */
export function editMap(input: FieldText, before: GridInstance, wanted: Grid): FieldText {
  const ends = ENDS.map(({ end, field }) => ({ [field]: endsText(wanted, end) }));
  // The choices that may be needed to pin a text down, fewest first.
  const choices = [{}, ...ends, { ...ends[0], ...ends[1] }];
  const all = [...choices, ...choices.map((choice) => ({ ...choice, wall: "none" }))];
  for (const text of texts(input, before, wanted)) {
    for (const choice of all) {
      for (const [grid, given] of readingsOf(readInput, pick({ ...text, ...choice }, domain.inputNames)))
        if (sameGrid(grid, wanted)) return given;
    }
  }
  return pick(domain.write(wanted), domain.inputNames);
}

/** A link's map as rows that can be edited, with its ends marked in them. */
export function spellOut(input: FieldText): FieldText {
  const { map = "" } = input;
  const grid = map.includes("\n") ? undefined : read(input);
  if (grid?.reading?.form === "compact") return editMap(input, grid, grid);
  const inRows = { ...input, map: map.replaceAll("/", "\n") };
  const again = grid && read(inRows);
  return grid && again && sameGrid(grid, again) ? inRows : input;
}
