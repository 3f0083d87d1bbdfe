import type { Asked, Draft } from "./draft.ts";
import { readFenced } from "./fenced.ts";
import type { Hints } from "./legend.ts";
import { readPlain } from "./plain.ts";
import type { Line } from "./rows.ts";
import { readRuledTable } from "./ruled-table.ts";
import { readUnderscored } from "./underscored.ts";

/** Each gives null for lines that are not of its form. */
const RULED_FORMS = [readRuledTable, readFenced, readUnderscored];

/** A map that is drawn in lines of text, on its own or in a program's string. */
export function readDrawing(lines: readonly Line[], asked: Asked, hints?: Hints): Draft {
  for (const read of asked.reading.includes("characters") ? [] : RULED_FORMS) {
    const draft = read(lines, asked, hints);
    if (draft) return draft;
  }
  return readPlain(lines, asked, hints);
}
