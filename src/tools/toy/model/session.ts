// Where someone has got to with their toy. It is plain data, so that the browser's history can hold it.

import { goalBoard } from "../../../problems/tiles/rules/goals.ts";
import { sameTiles, type Tiles } from "./frame.ts";
import { canBeSolved, sortTwins } from "./plain-puzzle.ts";
import type { Toy } from "./toy.ts";

export type ScreenName =
  | "setup"
  | "goal"
  | "tiles"
  | "photo"
  | "check"
  | "lost"
  | "picture"
  | "alike"
  | "prise"
  | "follow"
  | "list"
  | "practice";

export type Way = "short" | "hand";

/** A route from one board to the goal, and the place on it. */
export interface Leg {
  readonly start: Tiles;
  /** The solver's, once it has answered. A route by hand follows from its start, and is not kept. */
  readonly moves?: string;
  /** Whether no route is shorter. Undefined for one from a link, until the solver has had its say. */
  readonly proved?: boolean;
  /** How many pushes have been made. */
  readonly at: number;
}

export interface Session {
  readonly screen: ScreenName;
  readonly toy: Toy;
  /** The taps on the pad so far. */
  readonly tapped: Tiles;
  /** The board that is being checked. */
  readonly tiles: Tiles;
  readonly way: Way;
  readonly legs: Readonly<Partial<Record<Way, Leg>>>;
  /** The gap's moves for each push made in practice. */
  readonly practised: readonly string[];
  /** The board that those pushes began from. */
  readonly practisedFrom?: Tiles;
  /** Shared by the history's entries for one go at one toy, from the first screen until a new puzzle. */
  readonly attempt?: string;
  /** The pairs of pieces that are still to be asked about, most alike first. */
  readonly lookAlikes: readonly (readonly [number, number])[];
  /** The finished picture while it is being put right. The toy keeps its goal, and its route, until that is done. */
  readonly arranged?: Tiles;
  /** What was wrong with the link. It goes with the next change of screen. */
  readonly fault?: string;
}

const FIFTEEN = { rows: 4, cols: 4 };

export const freshSession = (toy: Toy = { ...FIFTEEN, goal: goalBoard(FIFTEEN).tiles, faces: "numbers" }): Session => ({
  screen: "setup",
  toy,
  tapped: [],
  tiles: toy.goal,
  way: "short",
  legs: {},
  practised: [],
  lookAlikes: [],
});

/** Follows a route from these tiles, or asks for them to be checked if there is none. */
export function startFrom({ toy, way }: Pick<Session, "toy" | "way">, entered: Tiles): Partial<Session> {
  const tiles = sortTwins(toy, entered);
  if (!canBeSolved(toy, tiles)) return { screen: "check", tiles, legs: {}, practised: [] };
  return { screen: "follow", tiles, legs: { [way]: { start: tiles, at: 0 } }, practised: [] };
}

/** The same leg if these tiles are among its boards, since a route that has been begun must not change. */
export function carryOn(leg: Leg | undefined, boards: readonly Tiles[], tiles: Tiles): Leg {
  const at =
    leg && sameTiles(boards[leg.at] ?? leg.start, tiles)
      ? leg.at
      : boards.findIndex((board) => sameTiles(board, tiles));
  return leg && at >= 0 ? { ...leg, at } : { start: tiles, at: 0 };
}

/** Shows the finished picture, with the toy as it now is. */
export const showPicture = (tiles: Tiles): Partial<Session> => ({ screen: "picture", tiles, arranged: undefined });
