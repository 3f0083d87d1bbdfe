import type { JSX } from "preact";
import { HEURISTICS } from "../../../../problems/tiles/rules/heuristics.ts";
import { ORDERS } from "../../../../problems/tiles/rules/moves.ts";
import {
  DEFAULT_SPEC,
  effectiveSpec,
  SEARCH_FIELDS,
  type TileSpec,
  whyNotShortest,
} from "../../../../problems/tiles/search-spec.ts";
import { playgroundUrl } from "../../../../problems/tiles/view/playground-url.ts";
import { labelOf } from "../../../../scene/field.ts";
import { ALGORITHMS, uses } from "../../../../search/algorithms.ts";
import { sortsByOtherKey, sortsStates } from "../../../../search/conventions.ts";
import ui from "../../../../ui/controls.module.css";
import type { CountQuestion } from "./count-matches.ts";
import styles from "./matches.module.css";

interface ConventionsProps {
  /** What the reader says that they ran. */
  readonly asked: Omit<CountQuestion, "count">;
  readonly spec: TileSpec;
  readonly orders: readonly string[];
  /** Where the links open. */
  readonly step: number;
}

/** A search's conventions, with those that depart from the textbook marked, and a link for each successor order. */
export function Conventions({ asked, spec, orders, step }: ConventionsProps): JSX.Element {
  const usual = { ...DEFAULT_SPEC, algorithm: spec.algorithm, heuristic: asked.heuristic };
  const flaw = !whyNotShortest(usual) && whyNotShortest(spec);
  const terms = [
    ["heuristic", "Heuristic", HEURISTICS[spec.heuristic].label],
    ["ties", "Ties", labelOf(SEARCH_FIELDS.ties, spec.ties)],
    ["goalTest", "Goal test", labelOf(SEARCH_FIELDS.goalTest, spec.goalTest)],
    ["repeats", "Repeats", labelOf(SEARCH_FIELDS.repeats, spec.repeats)],
  ] as const;
  const linkTo = (order: string): string =>
    playgroundUrl({ board: asked.board, goal: asked.goal, ...spec, order, step });
  return (
    <>
      <dl>
        {terms
          .filter(([field]) => uses(spec.algorithm, field))
          .map(([field, name, value]) => (
            <div key={field} class={spec[field] === effectiveSpec(usual)[field] ? undefined : styles.unusual}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        <div>
          <dt>Order</dt>
          <dd class={styles.orders}>
            {orders.length === ORDERS.length ? (
              <a href={linkTo(orders[0])}>Any, such as {orders[0]}</a>
            ) : (
              orders.map((order) => (
                <a key={order} href={linkTo(order)}>
                  {order}
                </a>
              ))
            )}
          </dd>
        </div>
      </dl>
      {sortsStates(spec.ties) && (
        <p class={ui.note}>
          A Python heap of{" "}
          <code>
            ({[ALGORITHMS[spec.algorithm].score, ...(spec.ties.match(/(?<=^low-)[gh]/) ?? []), "board"].join(", ")})
          </code>{" "}
          breaks ties this way: it goes on to compare the boards
          {sortsByOtherKey(spec.ties) && ", in which a blank written as 9, x or _ sorts after the tiles"}.
        </p>
      )}
      {flaw && <p class={ui.fault}>If this is your search, it can miss the shortest path: {flaw}.</p>}
    </>
  );
}
