import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import check from "../../../../figures/check/Check.module.css";
import { Finding } from "../../../../figures/check/Finding.tsx";
import { polyline, star } from "../../../../figures/drawing/marks.ts";
import { Figure } from "../../../../figures/frame/Figure.tsx";
import layout from "../../../../figures/frame/layout.module.css";
import { usePlace } from "../../../../state/use-place.ts";
import { counted, number } from "../../../../text/words.ts";
import ui from "../../../../ui/controls.module.css";
import { CELL, type Cell, outline } from "../pictures/outline.ts";
import styles from "./ChooseState.module.css";
import { type Drive, drive, PARTS, type Part, type Van, type Yard } from "./drive.ts";

/** The route runs low and to the right in its cells, clear of their numbers. */
const centre = ({ x, y }: Van): { x: number; y: number } => ({ x: (x + 0.6) * CELL, y: (y + 0.62) * CELL });

function YardPicture({ yard: { rows }, found, best }: { yard: Yard; found: Drive; best: Drive }): JSX.Element {
  const cells = rows.flatMap((row, y) => [...row].map((_, x): Cell => [x, y]));
  const walls = cells.filter(([x, y]) => rows[y][x] === "#");
  const { route, visits } = found;
  const [from, to] = [route[0], route[route.length - 1]].map(centre);
  return (
    <svg
      class={styles.yard}
      viewBox={`0 0 ${rows[0].length * CELL} ${rows.length * CELL}`}
      role="img"
      aria-label={`A yard with walls, and a route across it that costs ${found.cost}`}
    >
      {cells.map(([x, y]) => (
        <g key={`${x} ${y}`} transform={`translate(${x * CELL} ${y * CELL})`}>
          <rect class={styles.ground} x={0.3} y={0.3} width={9.4} height={9.4} rx={1} />
          <rect x={0.3} y={0.3} width={9.4} height={9.4} rx={1} opacity={Math.min(0.85, visits[y][x] / 13)} />
          <text x={1} y={3.5}>
            {visits[y][x] || ""}
          </text>
        </g>
      ))}
      <path class={styles.walls} d={outline(walls, 0.3, 1.2)} />
      {found.cost > best.cost && <path class={styles.better} d={polyline(best.route.map(centre))} />}
      <path class={styles.route} d={polyline(route.map(centre))} />
      <path class={styles.van} d={`M${from.x + 3.2} ${from.y}l-5.4 2.6 1.2-2.6-1.2-2.6z`} />
      <path class={styles.goal} d={star(to, 3.4)} />
    </svg>
  );
}

function Verdict({ keeps, found, best }: { keeps: readonly Part[]; found: Drive; best: Drive }): JSX.Element {
  if (found.cost > best.cost)
    return (
      <Finding holds="no" name="Too small.">
        The dotted route costs only {best.cost}, and the search threw it away.
      </Finding>
    );
  if (!keeps.includes("facing"))
    return (
      <Finding holds="no" name="Right by luck.">
        This state still does not say what the next step will cost.
      </Finding>
    );
  return keeps.length > 1 ? (
    <Finding holds="no" name="Too large.">
      The route is the cheapest, but it took {number(found.expanded - best.expanded)} needless expansions.
    </Finding>
  ) : (
    <Finding holds="yes" name="Just right.">
      The route is the cheapest, and nothing in the state is spare.
    </Finding>
  );
}

/** One search of one yard, in which the reader chooses what makes two states the same. */
export default function ChooseState({ yard, first }: { yard: Yard; first: readonly Part[] }): JSX.Element {
  const [keeps, setKeeps] = usePlace(`state ${yard.rows} ${first}`, first);
  const best = useMemo(() => drive(yard, ["facing"]), [yard]);
  const found = useMemo(() => drive(yard, keeps), [yard, keeps]);
  const { steps, turns } = found.route[found.route.length - 1];
  const parts = Object.keys(PARTS) as Part[];
  const toggle = (part: Part): void => setKeeps(parts.filter((each) => keeps.includes(each) !== (each === part)));
  return (
    <Figure onReset={`${keeps}` === `${first}` ? undefined : () => setKeeps(first)}>
      <div class={layout.viewHeading} data-part="view-heading">
        <p class={layout.viewTitle}>What goes in the state?</p>
      </div>
      <div class={check.report}>
        <fieldset class={styles.parts} aria-label="The state keeps">
          <label>
            <input type="checkbox" checked disabled /> Place
          </label>
          {parts.map((part) => (
            <label key={part}>
              <input type="checkbox" checked={keeps.includes(part)} onChange={() => toggle(part)} /> {PARTS[part]}
            </label>
          ))}
        </fieldset>
        <YardPicture {...{ yard, found, best }} />
        <div class={styles.verdict} aria-live="polite">
          <p>
            <b class="path">Cost {found.cost}</b>, for {counted(steps, "step")} and {counted(turns, "turn")}.{" "}
            <b class="explored">{number(found.expanded)} expanded</b>
            <span class={ui.note}>, as counted in each cell.</span>
          </p>
          <Verdict {...{ keeps, found, best }} />
        </div>
      </div>
    </Figure>
  );
}
