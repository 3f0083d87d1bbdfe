import { InputError } from "../../../text/input-error.ts";
import { counted, quote } from "../../../text/words.ts";
import type { Move, MoveNaming } from "../rules/moves.ts";
import { plainText } from "./plain-text.ts";
import { readSlides } from "./read-slides.ts";

/** One move as it was written: a direction, the tile to slide, or both. */
export interface WrittenMove {
  readonly direction?: Move;
  readonly tile?: number;
}

const MAX_MOVES = 100_000;
const ARROWS = "↑↓←→";
/** `path_to_goal:`, `14 moves:` or `Blank goes`, but not the `Move 1:` of a numbered list. */
const LABEL = /^([\p{L}\s"_]*|[\p{L}\s]*\d+ (moves?|steps?)\s*)[:=]|^\s*(blank|tiles?) (goes|go)\b/iu;
/** `nodes_expanded: 10`, on a line of its own. */
const FIGURE = /^[\p{L}_ ]{2,40}[:=] *[\d.]+ *$/gmu;
/** `Move 5 Left`, `Slide tile 5 left` or `Step 2: Up`. */
const SENTENCE = /\b(?:(?:move|step|slide) (tile )?|(tile ))(\d+)[:.)]? +(up|down|left|right|[udlr])\b/gi;
/** `Up`, `ULLD` or `R2D`. */
const DIRECTIONS = /\b(up|down|left|right|[udlr][udlr\d]*)\b/i;

/** `(8 moves)`, at the end. */
const COUNT = /(?:[([] ?(\d+) (?:moves?|steps?) ?[)\]]|(?<=[\p{L}.,;] )(\d+) (?:moves?|steps?))[.\s]*$/iu;
const COMPASS: Readonly<Record<string, string>> = { N: "U", S: "D", W: "L", E: "R" };

/** With north at the top. `W` and `S` alone could be a keyboard's up and down, so letters need an N or an E among them. */
function withoutCompass(text: string): string {
  const turned = (point: string): string => COMPASS[point[0].toUpperCase()];
  const areLetters = /^[nsew\d\P{L}]*$/iu.test(text) && /[ne]/i.test(text);
  return text.replace(areLetters ? /[nsew]/gi : /\b(north|south|west|east)\b/gi, turned);
}

function push(moves: WrittenMove[], move: WrittenMove): void {
  if (moves.push(move) > MAX_MOVES) throw new InputError("The list is over the limit of 100,000 moves.");
}

function readDirections(text: string): WrittenMove[] {
  const moves: WrittenMove[] = [];
  for (const [word] of text.matchAll(/[\p{L}\d]+/gu)) {
    const letters = word.toUpperCase().replace(/UP|DOWN|LEFT|RIGHT/g, (name) => name[0]);
    if (!/^[UDLR][UDLR\d]*$/.test(letters)) {
      throw new InputError(`${quote(word)} is not a move. Write U, D, L and R, the same as words, or tile numbers.`);
    }
    for (const [, direction, times] of letters.matchAll(/(\D)(\d*)/g)) {
      for (let i = 0; i < Number(times || 1); i++) push(moves, { direction: direction as Move });
    }
  }
  return moves;
}

/** The numbers are tiles, unless they only count the moves. */
function readSentences(text: string): WrittenMove[] {
  const moves: WrittenMove[] = [];
  let counts = true;
  for (const [, named, bare, number, way] of text.matchAll(SENTENCE)) {
    push(moves, { direction: way[0].toUpperCase() as Move, tile: Number(number) });
    counts &&= !named && !bare && Number(number) === moves.length - (moves[0].tile === 0 ? 1 : 0);
  }
  return counts ? moves.map(({ direction }) => ({ direction })) : moves;
}

function readList(plain: string, cells: number): WrittenMove[] {
  const slides = readSlides(plain);
  if (slides) {
    const moves: WrittenMove[] = [];
    for (const { direction, tiles } of slides) for (const tile of tiles) push(moves, { direction, tile });
    return moves;
  }
  const bare = plain.replace(FIGURE, "");
  const list = withoutCompass((DIRECTIONS.test(withoutCompass(bare)) ? bare : plain).replace(LABEL, ""));
  if (list.search(SENTENCE) >= 0 && !/[\p{L}\d]/u.test(list.replace(SENTENCE, "").replace(/\b\d+[.)]/g, ""))) {
    return readSentences(list);
  }
  // An arrow between words or numbers only joins them.
  const spelled = /[\p{L}\d]/u.test(list) ? list : list.replace(/[↑↓←→]/g, (arrow) => "UDLR"[ARROWS.indexOf(arrow)]);
  const stray = /[^\p{L}\d\s,;.|/>→"[\](){}-]/u.exec(spelled);
  if (stray) throw new InputError(`${quote(stray[0])} is not a move.`);
  if (!/\p{L}/u.test(spelled)) {
    const moves: WrittenMove[] = [];
    for (const [tile] of spelled.matchAll(cells > 10 ? /\d+/g : /\d/g)) push(moves, { tile: Number(tile) });
    return moves;
  }
  // Many programs print the length first.
  const length = /^\s*\d+(?=\s)/.exec(spelled)?.[0] ?? "";
  const moves = readDirections(spelled.slice(length.length).replace(/\b\d+[.)]/g, ""));
  if (length && Number(length) !== moves.length) {
    throw new InputError(
      `The list begins with the number ${quote(length.trim())}, but it has ${counted(moves.length, "move")}.`,
    );
  }
  return moves;
}

/** Reads `ULLD`, `Up, Left`, `North`, `R2U`, `↑←`, `Move 5 Left` or `5 4 1`. On a board of up to ten cells, `541` is three tiles. */
export function readMoves(text: string, cells: number): WrittenMove[] {
  const plain = plainText(text);
  const [ending = "", bracketed, count = bracketed] = (!readSlides(plain) && COUNT.exec(plain.slice(-100))) || [];
  const moves = readList(plain.slice(0, plain.length - ending.length), cells);
  if (count && Number(count) !== moves.length)
    throw new InputError(`The list ends with ${quote(ending.trim())}, but it has ${counted(moves.length, "move")}.`);
  return moves;
}

/** Whose directions a list says that it gives, if it does. */
export function namingIn(text: string): MoveNaming | undefined {
  if (/^\s*blank (goes|go)\b/i.test(text)) return "blank";
  return /^\s*tiles? (goes|go)\b|\bslide (the|one|\d+ (tile|piece))/i.test(text) ? "tile" : undefined;
}
