import { GOAL_NAMES, type GoalName, goalBoard } from "../../../problems/tiles/rules/goals.ts";
import { cellCount, type Frame, sameTiles, type Tiles } from "./frame.ts";

export type Faces = "numbers" | "letters" | "picture";

/** All about a toy that sliding does not change. */
export interface Toy extends Frame {
  readonly goal: Tiles;
  readonly faces: Faces;
  /** As typed. Tile n has the nth letter, spaces apart. */
  readonly letters?: string;
  /** The name that its photo is kept under, on the device that took it. */
  readonly picture?: string;
}

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** A toy with a parking cell is finished when that cell is empty, so it has only the one named goal. */
export const goalNamesOf = ({ parking }: Frame): readonly GoalName[] => (parking ? ["blank-last"] : GOAL_NAMES);

export const namedGoal = (frame: Frame, name: GoalName): Tiles =>
  frame.parking ? goalBoard({ rows: 1, cols: cellCount(frame) }).tiles : goalBoard(frame, name).tiles;

export const nameOfGoal = (toy: Toy): GoalName | undefined =>
  goalNamesOf(toy).find((name) => sameTiles(namedGoal(toy, name), toy.goal));

/** The toy in another frame, with as much of its goal as carries over. */
export function reframed(toy: Toy, change: Partial<Frame>): Toy {
  const next = { ...toy, ...change };
  if (next.rows === toy.rows && next.cols === toy.cols && cellCount(next) === cellCount(toy)) return next;
  return { ...next, goal: namedGoal(next, nameOfGoal(toy) ?? "blank-last") };
}

export const lettersText = (toy: Toy): string => toy.letters ?? ALPHABET.slice(0, cellCount(toy) - 1);

/** A letter keeps its accents and vowel marks. */
export const lettersOf = (toy: Toy): string[] =>
  lettersText(toy)
    .normalize()
    .match(/[^\s/,\p{M}]\p{M}*/gu) ?? [];

export function lettersFault(toy: Toy): string | undefined {
  const [given, needed] = [lettersOf(toy).length, cellCount(toy) - 1];
  if (toy.faces !== "letters" || given === needed) return undefined;
  return `This puzzle has ${needed} tiles, so it needs ${needed} letters, not ${given}.`;
}

/** What is written on each tile, by its number. */
export function labelsOf(toy: Toy): string[] {
  const letters = toy.faces === "letters" ? lettersOf(toy) : undefined;
  return Array.from({ length: cellCount(toy) }, (_, tile) =>
    tile === 0 ? "" : letters ? (letters[tile - 1] ?? "?") : String(tile),
  );
}

/** Pairs of tiles with the same letter. Either of a pair may finish in the other's place. */
export function twinsOf(toy: Toy): [number, number][] {
  const labels = labelsOf(toy);
  return labels.flatMap((label, a) =>
    labels.flatMap((other, b): [number, number][] => (a < b && label === other ? [[a, b]] : [])),
  );
}
