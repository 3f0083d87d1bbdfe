import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { circle, movedTo } from "../../../../figures/drawing/marks.ts";
import { ALGORITHMS, weightOf } from "../../../../search/algorithms.ts";
import type { Recording } from "../../../../sources/recording.ts";
import { allEnds, type Grid } from "../../rules/grid.ts";
import { type CellRoles, WAITING } from "../cell-roles.ts";
import styles from "./GridPicture.module.css";
import { arrow, CELL, centreOf } from "./shapes.ts";

// What the search knows of each cell that it has reached.

interface WorkingsProps {
  readonly recording: Recording<Grid>;
  readonly search: CellRoles;
}

function reachedCells({ roles }: CellRoles): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < roles.length; cell++) if (roles[cell]) cells.push(cell);
  return cells;
}

const short = (value: number): string => String(value < 100 ? Math.round(value * 10) / 10 : Math.round(value));

/** In pixels. Smaller figures cannot be read. */
const LEAST_TYPE = 9;
/** Enough nodes to have met the longest numbers of any map whose cells can be written on. */
const SAMPLE = 10_000;

/** The number that the search goes by, and where there is room, the g and h that add up to it. */
export function Numbers({ recording, search, px }: WorkingsProps & { px: number }): JSX.Element {
  const { instance, trace, spec } = recording;
  const { score } = ALGORITHMS[spec.algorithm];
  function textsOf(id: number): [total: string, parts: string] {
    const { g, h, depth } = trace.node(id);
    const guess = weightOf(spec) * h;
    return [short({ g, h, depth, f: g + guess }[score]), `${short(g)}+${short(guess)}`];
  }
  // One size for every cell and every step.
  const [totalSize, partsSize] = useMemo(() => {
    const texts = Array.from({ length: Math.min(SAMPLE, trace.data.nodes.g.length) }, (_, id) => textsOf(id));
    const longest = (line: number): number => Math.max(...texts.map((each) => each[line].length));
    return [
      trace.data.goalless ? Math.min(7.6, 21 / longest(0)) : Math.min(9, 29 / longest(0)),
      Math.min(6.2, 30 / longest(1)),
    ];
  }, [trace]);
  const ends = allEnds(instance);
  const sums = score === "f" && partsSize >= LEAST_TYPE * px;
  return (
    <g class={styles.numbers} data-part="numbers" font-size={sums ? Math.min(8, totalSize) : totalSize}>
      {reachedCells(search).map((cell) => {
        if (ends.has(cell)) return null;
        const [{ x, y }, [total, parts]] = [centreOf(instance, cell), textsOf(search.nodes[cell])];
        return (
          <g key={cell} data-role={search.roles[cell] & WAITING ? "frontier" : undefined}>
            {sums && (
              <text x={x} y={y - 2} font-size={partsSize} font-weight={500}>
                {parts}
              </text>
            )}
            <text x={x} y={y + (sums ? 6.4 : trace.data.goalless ? 0.36 * totalSize : 3)}>
              {total}
            </text>
          </g>
        );
      })}
    </g>
  );
}

/** Each cell points at the one that it was reached from: from its middle, or from its edge where that holds a number. */
export function Arrows({
  recording: { instance, trace },
  search,
  atEdge,
}: WorkingsProps & { atEdge?: boolean }): JSX.Element {
  const paths = ["", ""];
  for (const cell of reachedCells(search)) {
    const parent = trace.data.nodes.parent[search.nodes[cell]];
    if (parent < 0) continue;
    const [from, to] = [cell, trace.state(parent) as number].map((each) => centreOf(instance, each));
    const edge = Math.hypot(to.x - from.x, to.y - from.y) / 2;
    if (atEdge) paths[0] += arrow(from, to, edge - 2.6, edge + 2.2, 2.2);
    else paths[search.roles[cell] & WAITING ? 1 : 0] += arrow(from, to, -4.5, 4.5, 3.2);
  }
  return (
    <g class={styles.arrows} data-part="arrows">
      <path d={paths[0]} />
      <path d={paths[1]} data-role="frontier" />
    </g>
  );
}

/** The number of each region that a sweep has begun, in the cell where it began. */
export function Regions({ recording: { instance, trace }, search }: WorkingsProps): JSX.Element {
  const roots = reachedCells(search).filter((cell) => trace.data.nodes.parent[search.nodes[cell]] < 0);
  return (
    <g class={styles.numbers} data-part="regions" font-size={roots.length > 99 ? 9 : 12}>
      {roots.map((cell, i) => (
        <text
          key={cell}
          transform={movedTo(centreOf(instance, cell))}
          y={4.2}
          data-role={search.roles[cell] & WAITING ? "frontier" : undefined}
        >
          {i + 1}
        </text>
      ))}
    </g>
  );
}

/** Past this many, their heads would only blot out the map. */
const MOST_HEADS = 600;

/** A line for every jump, from the cell that it left. `px` is a pixel in the picture's units. */
export function Jumps({ recording, search, px }: WorkingsProps & { px: number }): JSX.Element {
  const { instance, trace } = recording;
  const cells = reachedCells(search);
  const headed = cells.length <= MOST_HEADS && px < CELL / 8;
  let [lines, waiting] = ["", ""];
  for (const cell of cells) {
    const parent = trace.data.nodes.parent[search.nodes[cell]];
    if (parent < 0) continue;
    const [from, to] = [trace.state(parent) as number, cell].map((each) => centreOf(instance, each));
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    lines += headed ? arrow(from, to, 0, length - 9, 4.5) : `M${from.x} ${from.y}L${to.x} ${to.y}`;
    if (!headed && search.roles[cell] & WAITING) waiting += circle(to, 2 * px);
  }
  return (
    <g class={styles.jumps} data-part="jumps" stroke-width={headed ? Math.max(1.2, 1.3 * px) : px}>
      <path d={lines} />
      <path d={waiting} data-role="frontier" />
    </g>
  );
}
