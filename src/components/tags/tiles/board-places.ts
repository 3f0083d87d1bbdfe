import type { Point } from "../../../figures/drawing/geometry.ts";
import type { Board } from "../../../problems/tiles/rules/board.ts";
import { distancesFrom } from "../../../problems/tiles/rules/distances.ts";
import { type PackedBoard, packBoard } from "../../../problems/tiles/rules/packing.ts";

/** How far a board may be moved to find a free cell. */
const REACH = 6;
const NUDGES = Array.from({ length: (2 * REACH + 1) ** 2 }, (_, i) => ({
  x: (i % (2 * REACH + 1)) - REACH,
  y: Math.floor(i / (2 * REACH + 1)) - REACH,
}));

/**
 * A cell for every board, found as a surveyor would: where the circle of its distance from the start, at (0, 0), meets
 * the circle of its distance from the goal, which lies due east. Boards that would share a cell take the nearest free.
 */
export function boardPlaces(start: Board, goal: Board): Map<PackedBoard, Point> {
  const [fromStart, fromGoal] = [distancesFrom(start), distancesFrom(goal)];
  const apart = fromStart.get(packBoard(goal)) as number;
  const aims = [...fromStart].map(([board, near]) => {
    const far = fromGoal.get(board) as number;
    const x = (near ** 2 - far ** 2 + apart ** 2) / (2 * apart);
    return { board, x, y: Math.sqrt(Math.max(0, near ** 2 - x ** 2)), detour: near + far };
  });
  const [places, taken] = [new Map<PackedBoard, Point>(), new Set<string>()];
  aims
    .sort((a, b) => a.detour - b.detour)
    .forEach(({ board, x, y }, i) => {
      const aim = { x, y: i % 2 ? y : -y };
      const off = (cell: Point): number => Math.hypot(cell.x - aim.x, cell.y - aim.y);
      const [cell] = NUDGES.map((nudge) => ({ x: Math.round(aim.x) + nudge.x, y: Math.round(aim.y) + nudge.y }))
        .filter((each) => !taken.has(`${each.x} ${each.y}`))
        .sort((a, b) => off(a) - off(b));
      taken.add(`${cell.x} ${cell.y}`);
      places.set(board, cell);
    });
  return places;
}
