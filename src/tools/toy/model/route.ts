import { movesPacked } from "../../../problems/tiles/rules/packed-route.ts";
import { type Frame, sameTiles, slide, type Tiles } from "./frame.ts";
import { type Teaching, teachRoute } from "./hand.ts";
import { type Push, pushesOf } from "./pushes.ts";
import { carryOn, type Leg, type Session, type Way } from "./session.ts";
import type { Toy } from "./toy.ts";

export interface Route {
  readonly pushes: readonly Push[];
  /** Before each push, and after the last. */
  readonly boards: readonly Tiles[];
  /** How many single tiles slide. */
  readonly slides: number;
  /** By hand, what each push is for. */
  readonly teachings?: readonly Teaching[];
}

/** Null until the solver has answered. */
export function routeOf(toy: Toy, way: Way, { start, moves }: Pick<Leg, "start" | "moves">): Route | null {
  const steps = way === "hand" ? teachRoute(toy, start) : undefined;
  const all = steps?.map((step) => step.moves).join("") ?? moves;
  if (all === undefined) return null;
  const pushes = pushesOf(toy, start, all);
  const stepOfMove = steps?.flatMap((step) => Array.from(step.moves, () => step));
  let made = 0;
  const firstMoves = pushes.map((push) => {
    made += push.moves.length;
    return made - push.moves.length;
  });
  return {
    pushes,
    boards: [start, ...pushes.map((push) => push.after)],
    slides: all.length,
    teachings: stepOfMove && firstMoves.map((move) => stepOfMove[move]),
  };
}

/** The toy as the route has left it. */
export function boardNow({ toy, way, legs }: Pick<Session, "toy" | "way" | "legs">): Tiles {
  const leg = legs[way] as Leg;
  return routeOf(toy, way, leg)?.boards[leg.at] ?? leg.start;
}

/** Follows one of the two ways from where the toy now is. */
export function followFrom({ toy, legs }: Session, way: Way, tiles: Tiles): Partial<Session> {
  const leg = legs[way];
  const boards = (leg && routeOf(toy, way, leg)?.boards) ?? [];
  return { screen: "follow", way, tiles, legs: { ...legs, [way]: carryOn(leg, boards, tiles) } };
}

/** A link's moves, or null unless they lead from the start to the goal. */
export function unpackRoute(text: string, frame: Frame, start: Tiles, goal: Tiles): string | null {
  const moves = movesPacked(text);
  if (moves === null) return null;
  for (const spare of [2, 1, 0]) {
    const route = moves.slice(0, Math.max(0, moves.length - spare));
    const end = slide(frame, start, route);
    if (end && sameTiles(end, goal)) return route;
  }
  return null;
}
