import { counted } from "../../text/words.ts";

/** In em: what is left for a table's rows on a page of Letter, the shorter paper, beside its heading and its foot. */
const ROOM = 68;

/** Splits rows of these heights into pages, each given by its first row and the one after its last. */
export function pagesOf(heights: readonly number[], briefHeight: number): [from: number, to: number][] {
  const pages: [number, number][] = [[0, 0]];
  let room = ROOM - briefHeight;
  heights.forEach((height, row) => {
    if (height > room && row > 0) {
      pages.push([row, row]);
      room = ROOM;
    }
    pages[pages.length - 1][1]++;
    room -= height;
  });
  return pages;
}

/** Tells the lecturer whether the table is long enough. */
export const tableNote = (unfinished: number, noun: string, rows: number): string =>
  unfinished === 0
    ? "Every search ends within the table."
    : `On ${counted(unfinished, noun)} the search goes on past step ${rows}, where the table ends.`;
