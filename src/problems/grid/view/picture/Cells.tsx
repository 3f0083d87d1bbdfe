import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { costAt, type Grid } from "../../rules/grid.ts";
import { BACKWARD, EXPLORED, THROWN, WAITING } from "../cell-roles.ts";
import styles from "./GridPicture.module.css";
import { type Ground, groundOf, TEXTURES } from "./ground.ts";
import { area, areas, CELL, type CellTest, marks, ruling, wallBlocks } from "./shapes.ts";

interface CellsProps {
  readonly grid: Grid;
  readonly roles: Uint8Array;
  /** From 0 to 1: how far an explored cell is along the search's way. */
  farOf(cell: number): number;
  /** Where there are several starts: the colour of the one that reached a cell. */
  hueOf?(cell: number): number;
  readonly textured: boolean;
  /** A square can be written on, and a speck leaves the eye to other lines. */
  readonly frontier: keyof typeof FRONTIER;
  /** Drawn over the search and under the walls. */
  readonly children: ComponentChildren;
}

const ROUGH: readonly Ground[] = ["sand", "swamp"];
const SIDES = [
  ["start", 0],
  ["goal", BACKWARD],
] as const;
const SHADES = 10;
/** Half the stroke that rounds a wall's corners. */
const INSET = 2.5;
const FRONTIER = {
  square: "m-7-7h14v14h-14z",
  dot: "m-4.2 0a4.2 4.2 0 1 0 0-.1z",
  speck: "m-2.4 0a2.4 2.4 0 1 0 0-.1z",
};
const CROSS = "m-3.5-3.5l7 7m0-7l-7 7";
/** Explored rough ground keeps its own colour inside a rim of the search's. The two mixed would be mud. */
const PATCH = "m-4.5-7h9q2.5 0 2.5 2.5v9q0 2.5-2.5 2.5h-9q-2.5 0-2.5-2.5v-9q0-2.5 2.5-2.5z";

function roughGround(grid: Grid): { ground: Ground; has: CellTest; d: string; texture: string }[] {
  const grounds = Array.from(grid.cells, (_, cell) => groundOf(costAt(grid, cell)));
  return ROUGH.filter((ground) => grounds.includes(ground)).map((ground) => {
    const has: CellTest = (cell) => grounds[cell] === ground;
    return { ground, has, d: area(grid, has), texture: marks(grid, has, TEXTURES[ground] as string) };
  });
}

/** The ground, the search and the walls of a small map, as a few paths. */
export function Cells({ grid, roles, farOf, hueOf, textured, frontier, children }: CellsProps): JSX.Element {
  const { width, height, cells, otherCosts } = grid;
  const { rough, walls, lines } = useMemo(
    () => ({ rough: roughGround(grid), walls: wallBlocks(grid, INSET), lines: ruling(grid) }),
    [width, cells, otherCosts],
  );
  function toneOf(cell: number): number {
    if (!(roles[cell] & EXPLORED)) return 0;
    const shade = Math.max(1, Math.ceil(farOf(cell) * SHADES) || 0);
    return roles[cell] & BACKWARD ? -shade : shade + (SHADES + 1) * (hueOf?.(cell) ?? 0);
  }
  return (
    <>
      <rect class={styles.ground} data-ground="open" width={width * CELL} height={height * CELL} rx={3} />
      {rough.map(({ ground, d }) => (
        <path key={ground} class={styles.ground} data-ground={ground} d={d} />
      ))}
      {[...areas(grid, toneOf)].map(([tone, d]) => (
        <path
          key={tone}
          class={styles.explored}
          data-part="explored"
          data-side={tone > 0 ? "start" : "goal"}
          data-origin={hueOf && Math.floor(tone / (SHADES + 1))}
          fill-opacity={0.24 + (0.41 * (Math.abs(tone) % (SHADES + 1))) / SHADES}
          d={d}
        />
      ))}
      <path class={styles.ruling} d={lines} />
      {rough.map(({ ground, has }) => (
        <path
          key={ground}
          class={styles.ground}
          data-part="explored-rough"
          data-ground={ground}
          d={marks(grid, (cell) => (roles[cell] & EXPLORED) > 0 && has(cell), PATCH)}
        />
      ))}
      {textured &&
        rough.map(({ ground, texture }) => (
          <path key={ground} class={styles.texture} data-ground={ground} d={texture} />
        ))}
      {children}
      {SIDES.map(([side, bit]) => (
        <path
          key={side}
          class={styles.waiting}
          data-part="waiting"
          data-side={side}
          stroke-width={frontier === "square" ? 4.6 : 0}
          d={marks(grid, (cell) => roles[cell] === (WAITING | bit), FRONTIER[frontier])}
        />
      ))}
      <path class={styles.thrown} data-part="thrown" d={marks(grid, (cell) => roles[cell] === THROWN, CROSS)} />
      <path class={styles.walls} data-part="walls" d={walls} />
    </>
  );
}
