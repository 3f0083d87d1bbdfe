// The method by hand, for a toy: with its own labels, and with the moves into and out of a parking cell.

import { type HandStage, type HandStep, hintByHand, solveByHand } from "../../../problems/tiles/by-hand/by-hand.ts";
import { PATTERNS } from "../../../problems/tiles/by-hand/patterns.ts";
import type { Tiles } from "./frame.ts";
import { type PlainPuzzle, plainPuzzle } from "./plain-puzzle.ts";
import { labelsOf, type Toy } from "./toy.ts";

/** A run of moves with one purpose, and the stage that it belongs to. */
export interface Teaching {
  readonly stage: string;
  readonly reason: string;
  readonly targets: readonly { readonly cell: number; readonly tile: number }[];
  readonly locked: readonly number[];
  readonly aim: string;
  readonly pattern?: { readonly name: string; readonly how: string };
  readonly moves: string;
}

function teach({ toyTile }: PlainPuzzle, stage: HandStage, step: HandStep): Teaching {
  const targets = stage.cells.map((cell, i) => ({ cell, tile: toyTile(stage.tiles[i]) }));
  const { name, reason, locked } = stage;
  return { stage: name, reason, targets, locked, aim: step.aim, pattern: PATTERNS[step.pattern], moves: step.moves };
}

function parkingSteps(toy: Toy, { board, before, after, parked }: PlainPuzzle): [Teaching[], Teaching[]] {
  const label = labelsOf(toy)[parked];
  const home = toy.goal.indexOf(parked);
  const park = {
    stage: `Park the ${label}`,
    reason: "It waits in the parking cell until the end, which leaves the other tiles a gap to slide in.",
    targets: [{ cell: board.tiles.length, tile: parked }],
    locked: [],
    aim: "Make a gap in the frame.",
    moves: before,
  };
  const fetch = {
    stage: `Bring back the ${label}`,
    reason: "All the other tiles are home, and the gap is where this one belongs.",
    targets: [{ cell: home, tile: parked }],
    locked: [...board.tiles.keys()].filter((cell) => cell !== home),
    aim: `Take the ${label} home.`,
    moves: after,
  };
  return [before ? [park] : [], after ? [fetch] : []];
}

function labelFor(toy: Toy, { toyTile }: PlainPuzzle): (tile: number) => string {
  const labels = labelsOf(toy);
  return (tile) => labels[toyTile(tile)];
}

/** The whole route, for tiles that can be solved. */
export function teachRoute(toy: Toy, tiles: Tiles): Teaching[] {
  const puzzle = plainPuzzle(toy, tiles) as PlainPuzzle;
  const [first, last] = parkingSteps(toy, puzzle);
  const stages = solveByHand(puzzle.board, puzzle.goal, labelFor(toy, puzzle))?.stages ?? [];
  return [...first, ...stages.flatMap((stage) => stage.steps.map((step) => teach(puzzle, stage, step))), ...last];
}

/** The start of that route, without the work of the rest. Undefined at the goal. */
export function teachNext(toy: Toy, tiles: Tiles): Teaching | undefined {
  const puzzle = plainPuzzle(toy, tiles) as PlainPuzzle;
  const [first, last] = parkingSteps(toy, puzzle);
  const hint = hintByHand(puzzle.board, puzzle.goal, labelFor(toy, puzzle));
  return first[0] ?? (hint ? teach(puzzle, hint.stage, hint.step) : last[0]);
}
