import type { Jumps, Successor } from "../../../search/problem.ts";
import { diagonalLength, type Grid } from "./grid.ts";
import { DIRECTIONS, directionTo, goalTest, isDiagonal, layoutOf, stridesOf, turned } from "./moves.ts";

// Jump point search (Harabor and Grastien, 2011). Where all cells cost the same, many paths tie. It follows only those
// that take their diagonal steps first (with 4 neighbours, their steps up or down), and so a path turns any other way
// only where a wall forces it to. Sets of directions are bits, as in a layout's exits.

const ALL = 0xff;
const bit = (way: number, eighths = 0): number => 1 << turned(way, eighths);

/** For each heading, the directions that a path may branch into anywhere. */
const branchesOf = ({ neighbours }: Grid): number[][] =>
  DIRECTIONS.map((_, way) => {
    if (neighbours === 8) return isDiagonal(way) ? [turned(way, -1), turned(way, 1)] : [];
    return way % 4 === 0 ? [turned(way, -2), turned(way, 2)] : [];
  });

/** The turns that a wall forces on a path heading this way, given the exits of its cell and of the one before. */
type Forced = (way: number, here: number, before: number) => number;

/** A wall alongside has just ended, so its far side could not be reached any sooner. */
const pastWallEnd: Forced = (way, here, before) => {
  const opened = here & ~before;
  const left = opened & bit(way, -2) ? bit(way, -2) | bit(way, -1) : 0;
  return opened & bit(way, 2) ? left | bit(way, 2) | bit(way, 1) : left;
};

/** A wall is alongside, and a diagonal step can cut its corner. */
const roundCorner: Forced = (way, here) => {
  const turn = isDiagonal(way) ? 2 : 1;
  const left = here & bit(way, -turn - 1) ? 0 : here & bit(way, -turn);
  return here & bit(way, turn + 1) ? left : left | (here & bit(way, turn));
};

/** The jumps on a map whose open cells all cost the same. A jump of five cells east is the action `5E`. */
export function jumpsOn(grid: Grid, directions: readonly number[]): Jumps<number> {
  const [{ exits, least }, strides, branches, isGoal] = [
    layoutOf(grid),
    stridesOf(grid),
    branchesOf(grid),
    goalTest(grid),
  ];
  const cutsCorners = grid.neighbours === 8 && grid.corners !== "avoid";

  function forced(way: number, cell: number): number {
    const before = exits[cell - strides[way]];
    if (cutsCorners) return roundCorner(way, exits[cell], before);
    return branches[way].length > 0 ? 0 : pastWallEnd(way, exits[cell], before);
  }

  /** How many steps lead this way to the next cell at which a path may have to turn, or 0 if there is none. */
  function scan(from: number, way: number): number {
    const stride = strides[way];
    const ahead = bit(way);
    const sides = branches[way];
    const hasSides = sides.length > 0;
    // A cell with the same exits as the last forces nothing that the last did not, and most cells are such.
    let last = -1;
    for (let cell = from, here = exits[from], steps = 1; here & ahead; last = here, steps++) {
      cell += stride;
      here = exits[cell];
      if (isGoal(cell) || (here !== last && forced(way, cell))) return steps;
      if (hasSides && (scan(cell, sides[0]) || scan(cell, sides[1]))) return steps;
    }
    return 0;
  }

  function waysOn(cell: number, parent: number): number {
    const way = directionTo(grid, parent, cell);
    return branches[way].reduce((ways, side) => ways | bit(side), bit(way) | forced(way, cell));
  }

  return {
    from(cell, parent) {
      const ways = parent === undefined ? ALL : waysOn(cell, parent);
      const jumps: Successor<number>[] = [];
      for (const way of directions) {
        const steps = ways & bit(way) ? scan(cell, way) : 0;
        if (steps === 0) continue;
        const cost = steps * least * (isDiagonal(way) ? diagonalLength(grid) : 1);
        jumps.push({ state: cell + steps * strides[way], action: `${steps}${DIRECTIONS[way]}`, cost });
      }
      return jumps;
    },
    steps: (jump) => new Array(Number.parseInt(jump, 10)).fill(jump.replace(/\d+/, "")),
  };
}
