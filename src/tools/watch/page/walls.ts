import type { Grid, Search } from "../report.ts";

const WALLS = /^[#%█▓*+|xXW@-]$/;
const OPEN = /^[. ·]?$/;
const FLAG = /^([01]|true|false)$/i;
/** A grid with more kinds of cell than this holds heights or costs, and its 0 is no wall. */
const MOST_KINDS_OF_FLAG = 3;

export interface Legend {
  readonly walls: ReadonlySet<string>;
  /** What is drawn as bare ground. Any other text is written in its cell. */
  readonly bare: ReadonlySet<string>;
}

/** A cell is drawn as a wall only if it is written as walls are, and no search went on from any cell like it. */
export function legendOf({ rows }: Grid, searches: readonly Search[]): Legend {
  const cells = rows.flat();
  const passed = new Set<string>();
  for (const { entries } of searches) {
    for (const { parent } of entries) {
      const spot = parent === null ? null : entries[parent].spot;
      if (spot !== null) passed.add(cells[spot]);
    }
  }
  const kinds = [...new Set(cells)];
  const flags = kinds.length <= MOST_KINDS_OF_FLAG && passed.size > 0 ? kinds.filter((kind) => FLAG.test(kind)) : [];
  const walls = kinds.filter((kind) => !passed.has(kind) && (WALLS.test(kind) || flags.includes(kind)));
  const rest = kinds.filter((kind) => !walls.includes(kind));
  const isOpen = (kind: string): boolean =>
    rest.length === 1 || OPEN.test(kind) || (flags.includes(kind) && walls.some((wall) => flags.includes(wall)));
  return { walls: new Set(walls), bare: new Set(rest.filter(isOpen)) };
}
