import { InputError } from "../../../text/input-error.ts";
import { quote } from "../../../text/words.ts";
import type { Move } from "../rules/moves.ts";

/** One push of the thumb, which may slide several tiles. */
export interface Slide {
  readonly direction: Move;
  /** In the order in which they move. One that is only counted, or has a label and no number, is undefined. */
  readonly tiles: readonly (number | undefined)[];
}

const SLIDE = /^(?:(\d+)[.)]? ?)?slide (?:the (.{1,60})|(one|\d{1,2}) (?:tile|piece)s?) (up|down|left|right)\.?$/i;
/** `Row 1: the 3 and 4`, `Park the 15` */
const STAGE = /^[\p{L}\d ]{1,30}: the |^(Park|Bring back) the /u;

/** Reads the list that the toy's page copies: `1. Slide the 5 and 8 left`, under stages' names. Null if it is none. */
export function readSlides(text: string): Slide[] | null {
  if (!/^[\d.) \t]{0,12}slide (the|one|\d+ (tile|piece))/im.test(text)) return null;
  const slides: Slide[] = [];
  let last: number | undefined;
  for (const line of text.split("\n").map((each) => each.replace(/\s+/g, " ").trim())) {
    const [, place, named, count, way] = SLIDE.exec(line) ?? [];
    if (!way && (!line || STAGE.test(line))) continue;
    if (!way || /\b(blank|gap|space)\b/i.test(line))
      throw new InputError(`${quote(line)} is not a move. Write each as "Slide the 5 left".`);
    if (place && last !== undefined && Number(place) !== last + 1)
      throw new InputError(`The list goes from number ${last} to ${place}. Is a line missing?`);
    if (place) last = Number(place);
    // The tile under the thumb is named first, and moves last.
    const labels = named ? named.split(/, | and /).reverse() : new Array<string>(Number(count) || 1).fill("");
    const tiles = labels.map((label) => (/^\d+$/.test(label) ? Number(label) : undefined));
    slides.push({ direction: way[0].toUpperCase() as Move, tiles });
  }
  return slides;
}
