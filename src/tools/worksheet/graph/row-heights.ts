// How tall the table's rows are, in em as printed.
import type { Row } from "../../../figures/table/rows.ts";

/** A line of type, and how many letters go on one of the page and of each column. */
export const LINE = 1.5;
export const LETTERS = { page: 130, taken: 28, frontier: 60, explored: 22 };
/** The same for handwriting: lines of 6 mm, and letters of about 2.3 mm. */
const HAND_LINE = 1.85;
const HAND_LETTERS = { taken: 20, frontier: 42, explored: 18 };
const [FEWEST_HAND_LINES, MOST_HAND_LINES] = [2, 8];

export const linesOf = (text: string, letters: number): number => Math.ceil(text.length / letters);

export function heightOf({ taken, remark, frontier, explored, events, ending }: Row): number {
  const texts = frontier.map(({ route, name, score }) => `${route}${name}     ${score}`);
  const longest = Math.max(1, ...texts.map(({ length }) => length));
  const share = longest / LETTERS.frontier;
  const waiting = Math.ceil(share > 1 ? texts.length * Math.ceil(share) : texts.length / Math.floor(1 / share));
  const lines = Math.max(
    linesOf(`${taken?.route}${taken?.name} ${taken?.score} ${remark}`, LETTERS.taken),
    Math.max(1, waiting) + events.length + linesOf(ending, LETTERS.frontier),
    linesOf(explored.join(", "), LETTERS.explored),
  );
  return LINE * lines + 0.8;
}

/** Room to write the fullest of these rows by hand. Every blank row gets it, or their heights would hint at the answer. */
export function blankHeight(rows: readonly Row[]): number {
  const written = ({ route, name, score }: Row["frontier"][number]): string => `${route}${name} ${score}`;
  const lines = rows.flatMap(({ taken, frontier, explored }) => [
    linesOf(taken ? written(taken) : "", HAND_LETTERS.taken),
    linesOf(frontier.map(written).join(", "), HAND_LETTERS.frontier),
    linesOf(explored.join(","), HAND_LETTERS.explored),
  ]);
  return HAND_LINE * Math.min(MOST_HAND_LINES, Math.max(FEWEST_HAND_LINES, ...lines));
}
