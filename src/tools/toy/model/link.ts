// A link holds the toy, the route and the place on it, so it alone is enough to carry on from.

import { readPuzzle } from "../../../problems/tiles/read-puzzle.ts";
import { formatBoard, fromRows, withTiles } from "../../../problems/tiles/rules/board.ts";
import { goalBoard } from "../../../problems/tiles/rules/goals.ts";
import { packRoute } from "../../../problems/tiles/rules/packed-route.ts";
import type { FieldText } from "../../../scene/field.ts";
import { fromQuery, toQuery } from "../../../scene/query.ts";
import { oneOf } from "../../../text/checks.ts";
import { InputError } from "../../../text/input-error.ts";
import { cellCount, type Frame, PARKINGS, type Parking, type Tiles } from "./frame.ts";
import { canBeSolved } from "./plain-puzzle.ts";
import { routeOf, unpackRoute } from "./route.ts";
import { freshSession, type Session, startFrom } from "./session.ts";
import { lettersFault, lettersText, namedGoal, nameOfGoal, type Toy } from "./toy.ts";

/** A parking cell is written as a last row of one. */
const writeTiles = (frame: Frame, tiles: Tiles): string =>
  formatBoard(withTiles(frame, tiles), ",") + (frame.parking ? `/${tiles.at(-1)}` : "");

/** Empty until there is a whole board. */
export function queryOf({ screen, toy, tiles, way, legs }: Session): string {
  if (screen === "setup" || screen === "goal" || screen === "tiles" || screen === "photo") return "";
  const leg = legs[way];
  const goal = nameOfGoal(toy) ?? writeTiles(toy, toy.goal);
  return toQuery({
    board: writeTiles(toy, leg?.start ?? tiles),
    goal: goal === "blank-last" ? undefined : goal,
    parking: toy.parking,
    letters: toy.faces === "letters" ? lettersText(toy) : undefined,
    picture: toy.faces === "picture" ? toy.picture : undefined,
    way: way === "hand" ? way : undefined,
    route: leg?.moves ? packRoute(leg.moves) : undefined,
    move: leg?.at ? String(leg.at + 1) : undefined,
  });
}

function readWithParking(text: string, parking: Parking): Frame & { tiles: Tiles } {
  const rows = text.split("/").map((row) => row.trim().split(/[ ,]+/).map(Number));
  const tiles = rows.flat();
  const [parked, ...more] = rows.pop() ?? [];
  if (more.length > 0 || !tiles.every((_, tile) => tiles.includes(tile))) {
    throw new InputError("With a parking cell, give each tile once, and that cell as a last row: 1,2/3,4/0.");
  }
  const { cols } = fromRows(rows.map((row) => row.map((tile) => (tile > parked ? tile - 1 : tile))));
  return { rows: rows.length, cols, parking, tiles };
}

function readToy({ board = "", goal = "blank-last", parking }: FieldText): Frame & { tiles: Tiles; goal: Tiles } {
  if (parking === undefined) {
    const puzzle = readPuzzle(board, goal);
    return { ...puzzle.board, goal: goalBoard(puzzle.board, puzzle.goal).tiles };
  }
  const place = oneOf("parking cell", parking, Object.keys(PARKINGS) as Parking[]);
  const start = readWithParking(board, place);
  if (goal === "blank-last") return { ...start, goal: namedGoal(start, goal) };
  const end = readWithParking(goal, place);
  if (end.rows !== start.rows || cellCount(end) !== cellCount(start)) {
    throw new InputError("The goal and the board have different shapes.");
  }
  return { ...start, goal: end.tiles };
}

function readSession(given: FieldText): Session {
  const { letters, picture, route, move } = given;
  const { tiles, ...frame } = readToy(given);
  const toy: Toy = { ...frame, faces: letters ? "letters" : picture ? "picture" : "numbers", letters, picture };
  const fault = lettersFault(toy);
  if (fault) throw new InputError(fault);
  const way = oneOf("way", given.way ?? "short", ["short", "hand"] as const);
  const session = { ...freshSession(toy), way, ...startFrom({ toy, way }, tiles) };
  const moves = route === undefined ? undefined : (unpackRoute(route, toy, tiles, toy.goal) ?? undefined);
  if (session.screen !== "follow") return session;
  if (way === "short" && moves === undefined) {
    return route ? { ...session, fault: "The link’s route does not solve its board, so this one is new." } : session;
  }
  // Twins stay as the link has them whenever a route, or a place on one, depends on that.
  const leg = { start: canBeSolved(toy, tiles) ? tiles : session.tiles, moves: way === "short" ? moves : undefined };
  const at = Math.min(/^[1-9]\d*$/.test(move ?? "") ? Number(move) - 1 : 0, routeOf(toy, way, leg)?.pushes.length ?? 0);
  return { ...session, legs: { [way]: { ...leg, at } } };
}

export function sessionFromQuery(query: string): Session {
  const given = fromQuery(query);
  if (given.board === undefined) return freshSession();
  try {
    return readSession(given);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...freshSession(), fault: `The link could not be read. ${error.message}` };
  }
}
