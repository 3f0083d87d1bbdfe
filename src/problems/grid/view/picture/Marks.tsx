import type { JSX } from "preact";
import { Dots } from "../../../../figures/drawing/Dots.tsx";
import { circle, star } from "../../../../figures/drawing/marks.ts";
import type { Recording } from "../../../../sources/recording.ts";
import { number } from "../../../../text/words.ts";
import type { Shortfall } from "../../rules/explain.ts";
import { costAt, endAt, endsOf, type Grid, isWall } from "../../rules/grid.ts";
import type { CellRoles } from "../cell-roles.ts";
import styles from "./GridPicture.module.css";
import { Label } from "./Label.tsx";
import { CELL, centreOf, detours, route } from "./shapes.ts";

// The few marks that point at single cells. `px` is a pixel in the picture's units, and keeps them in sight on any map.

interface Sized {
  readonly grid: Grid;
  readonly px: number;
}

/** More of an end than this are specks with no letter, or on a large map they would hide it. */
const MOST_LETTERED = 100;

export function Ends({ grid, px }: Sized): JSX.Element {
  const [starts, goals] = (["start", "goal"] as const).map((end) =>
    endsOf(grid, end).map((cell) => centreOf(grid, cell)),
  );
  const radius = Math.max(0.42 * CELL, starts.length + goals.length > MOST_LETTERED ? 0 : 6.5 * px);
  return (
    <g class={styles.ends} stroke-width={radius * 0.4}>
      <path data-part="goal" d={goals.map((goal) => star(goal, radius * 1.45)).join("")} />
      <path data-part="start" d={starts.map((start) => circle(start, radius)).join("")} />
      {starts.length <= MOST_LETTERED &&
        starts.map(({ x, y }, i) => (
          <text key={i} transform={`translate(${x} ${y}) scale(${radius / 10})`} y={4.6}>
            S
          </text>
        ))}
    </g>
  );
}

type Ringed = "current" | "next" | "pointed";

export function Ring({ grid, px, cell, look }: Sized & { cell: number; look: Ringed }): JSX.Element {
  const [{ x, y }, side] = [centreOf(grid, cell), Math.max(CELL, 7 * px)];
  return (
    <rect
      class={styles.ring}
      data-part="ring"
      data-role={look}
      x={x - side / 2}
      y={y - side / 2}
      width={side}
      height={side}
      rx={side / 5}
      stroke-width={Math.max(1.8, 2 * px)}
    />
  );
}

/** The cell just taken and the next: as the marks of their roles, or as rings where those would hide writing. */
export function Turn({
  grid,
  px,
  written,
  taken,
  next,
}: Sized & { written: boolean; taken?: number; next?: number }): JSX.Element {
  const marks = (
    [
      ["current", taken],
      ["next", next],
    ] as const
  ).flatMap(([role, cell]) => (cell === undefined || cell < 0 ? [] : { role, cell }));
  const isRinged = (cell: number): boolean => written || endAt(grid, cell) !== null;
  const dots = marks.flatMap(({ role, cell }) => (isRinged(cell) ? [] : { role, ...centreOf(grid, cell) }));
  return (
    <>
      <Dots items={dots} radius={Math.max(4.6, 2.6 * px)} />
      {marks.map(({ role, cell }) => isRinged(cell) && <Ring key={role} grid={grid} px={px} cell={cell} look={role} />)}
    </>
  );
}

type MissedProps = Sized & { found: readonly number[]; by: Shortfall };

/** The path that the search missed, dashed where it leaves the one that was found. */
export function Detours({ grid, px, found, by }: MissedProps): JSX.Element {
  const width = Math.max(2.4, 2 * px);
  return (
    <path
      class={styles.missed}
      data-part="cheapest-path"
      stroke-width={width}
      stroke-dasharray={`${width * 1.4} ${width * 2}`}
      d={detours(by.cheapest, found)
        .map((cells) => route(grid, cells))
        .join("")}
    />
  );
}

/** Its cost, and the cell at which the search gave it up. */
export function Missed({ grid, px, found, by }: MissedProps): JSX.Element {
  const taken = new Set(found);
  const own = by.cheapest.filter((cell) => !taken.has(cell));
  const at = centreOf(grid, own[own.length >> 1] ?? by.cheapest[by.cheapest.length >> 1]);
  return (
    <>
      {by.overestimated && <Ring grid={grid} px={px} cell={by.overestimated.cell} look="current" />}
      <Label
        grid={grid}
        at={at}
        px={px}
        lift={CELL * 0.6}
        tone="cheapest"
        text={`cheapest: ${number(by.cheapestCost)}`}
      />
    </>
  );
}

export function describeCell(recording: Recording<Grid>, { roles, nodes }: CellRoles, cell: number): string {
  const { instance, words } = recording;
  const cost = costAt(instance, cell);
  const ground = isWall(instance, cell) ? "wall" : cost !== 1 && `costs ${number(cost)}`;
  const end = endAt(instance, cell);
  return [words.state(cell), end, ground, roles[cell] && recording.caption(nodes[cell])].filter(Boolean).join(" · ");
}
