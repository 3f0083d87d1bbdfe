import { Fragment, type JSX } from "preact";
import { useState } from "preact/hooks";
import { Figure } from "../../figures/frame/Figure.tsx";
import layout from "../../figures/frame/layout.module.css";
import { groupsOf } from "../../problems/tiles/by-hand/cuts.ts";
import type { Board } from "../../problems/tiles/rules/board.ts";
import { counted, number } from "../../text/words.ts";
import ui from "../../ui/controls.module.css";
import { ToyBoard } from "./board/ToyBoard.tsx";
import styles from "./SubgoalsIsland.module.css";

/** For each stage that was searched: the positions expanded, and the moves, or null if there was no way. */
export type Plan = readonly (readonly [expanded: number, moves: number | null])[];

interface SubgoalsProps {
  readonly board: Board;
  readonly tiles: readonly number[];
  /** By their cuts, as `groupsOf` reads them. */
  readonly plans: readonly Plan[];
}

const total = (plan: Plan, column: 0 | 1): number => plan.reduce((sum, stage) => sum + (stage[column] ?? 0), 0);
const isStuck = (plan: Plan): boolean => plan.some(([, moves]) => moves === null);

interface MeterProps {
  readonly name: string;
  readonly plans: readonly Plan[];
  readonly plan: Plan;
  readonly column: 0 | 1;
}

/** One total, as a bar with a part for each stage, over the bar of the search with no cuts. */
function Meter({ name, plans, plan, column }: MeterProps): JSX.Element {
  const most = Math.max(1, ...plans.map((each) => total(each, column)));
  return (
    <div class={styles.meter} data-role={column ? "moves" : "positions"}>
      <p>
        {name} <b>{column && isStuck(plan) ? "no route" : number(total(plan, column))}</b>
      </p>
      <div style={{ "--whole": total(plans[0], column) / most }}>
        {plan.map((stage, i) => (stage[column] ? <i key={i} style={{ "--share": stage[column] / most }} /> : null))}
      </div>
    </div>
  );
}

/** The reader cuts the goal into subgoals, and sees what a search for each costs. */
export default function SubgoalsIsland({ board, tiles, plans }: SubgoalsProps): JSX.Element {
  const [cuts, setCuts] = useState(0);
  const [plan, groups] = [plans[cuts], groupsOf(tiles, cuts)];
  const stuck = isStuck(plan) ? groups[plan.length - 1] : undefined;
  return (
    <Figure onReset={cuts ? () => setCuts(0) : undefined}>
      <div class={layout.viewHeading} data-part="view-heading">
        <p class={layout.viewTitle}>Cut the goal up</p>
      </div>
      <div class={styles.subgoals}>
        <div class={styles.list}>
          {tiles.map((tile, i) => (
            <Fragment key={tile}>
              <span data-stuck={stuck?.includes(tile) || undefined}>{tile}</span>
              {i < tiles.length - 1 && (
                <button
                  type="button"
                  aria-label={`Cut after the ${tile}`}
                  aria-pressed={Boolean(cuts & (1 << i))}
                  onClick={() => setCuts(cuts ^ (1 << i))}
                />
              )}
            </Fragment>
          ))}
        </div>
        <div class={styles.start}>
          <ToyBoard board={board} name="The start" />
        </div>
        <div class={styles.meters} role="status">
          <Meter name="Positions expanded" {...{ plans, plan }} column={0} />
          <Meter name="Moves" {...{ plans, plan }} column={1} />
        </div>
        <table class={styles.stages}>
          <thead class={ui.note}>
            <tr>
              <th scope="col">Subgoal</th>
              <th scope="col">Positions</th>
              <th scope="col">Moves</th>
            </tr>
          </thead>
          <tbody>
            {plan.map(([expanded, moves], i) => (
              <tr key={i} class={moves === null ? ui.wrong : undefined}>
                <th scope="row">{groups[i].join(", ")}</th>
                <td>{number(expanded)}</td>
                <td>{moves ?? "stuck"}</td>
              </tr>
            ))}
          </tbody>
        </table>
        <p class={`${stuck ? ui.fault : ui.note} ${styles.remark}`} role="status">
          {stuck
            ? `This subgoal cannot be reached without moving a locked tile. The search tried all ${counted(plan[plan.length - 1][0], "position")}.`
            : "The pale bars are for one search with no cuts."}
        </p>
      </div>
    </Figure>
  );
}
