import type { JSX } from "preact";
import type { Estimate, HeuristicCheck, Move } from "../../search/check/check-heuristic.ts";
import type { Key } from "../../search/problem.ts";
import type { Cards } from "../../sources/cards.ts";
import { writerFor } from "../../text/told-apart.ts";
import { counted, number } from "../../text/words.ts";
import ui from "../../ui/controls.module.css";
import { Chip } from "../drawing/Card.tsx";
import styles from "./Check.module.css";
import { Finding, Then } from "./Finding.tsx";

interface ReportProps {
  readonly check: HeuristicCheck<Key>;
  readonly cards: Cards;
  edge(action: string, cost: number): string;
}

interface RouteProps extends Omit<ReportProps, "check"> {
  readonly from: Estimate<Key>;
  readonly moves: readonly Move<Key>[];
  readonly endsAtGoal?: boolean;
  /** How many moves are left out. */
  readonly more?: number;
  amount(value: number): string;
}

function Route({ from, moves, endsAtGoal, more = 0, cards, edge, amount }: RouteProps): JSX.Element {
  const chip = ({ state, h }: Estimate<Key>, at: number): JSX.Element => (
    <Chip
      {...{ cards, state }}
      parent={at === 0 ? undefined : (moves[at - 2]?.to ?? from).state}
      look={endsAtGoal && more === 0 && at === moves.length ? "goal" : at === 0 ? "current" : "plain"}
      caption={`h = ${amount(h)}`}
    />
  );
  return (
    <div class={styles.states} data-part="evidence">
      {chip(from, 0)}
      {moves.map(({ action, cost, to }, i) => (
        <Then key={i} label={edge(action, cost)}>
          {chip(to, i + 1)}
        </Then>
      ))}
      {more > 0 && <span class={ui.note}>and {number(more)} more</span>}
    </div>
  );
}

function Admissible({ check, ...drawing }: ReportProps): JSX.Element {
  const { overestimate, overestimates, whole, states, solvable } = check;
  const { noun } = drawing.cards;
  if (overestimate) {
    const { h, cost, path, length } = overestimate;
    const amount = writerFor(h - cost);
    return (
      <>
        <Finding holds="no" name="Not admissible.">
          It overestimates on {whole ? "" : "at least "}
          {counted(overestimates, noun)}. Here h is {amount(h)}, but{" "}
          {length === 0 ? "this is a goal" : `this path to a goal costs ${amount(cost)}`}.
        </Finding>
        <Route {...drawing} from={overestimate} moves={path} more={length - path.length} amount={amount} endsAtGoal />
      </>
    );
  }
  if (whole)
    return (
      <Finding holds="yes" name="Admissible.">
        {solvable > 0
          ? `It is never above the true cost, at any of the ${counted(states, noun)} that can be reached.`
          : "No goal can be reached, so no estimate is too high."}
      </Finding>
    );
  return (
    <Finding holds="so far" name="No overestimate found.">
      {solvable > 0
        ? `It is never above the cost of a known path, at the ${counted(solvable, noun)} with one.`
        : "But no goal was met, so there was no true cost to set it against."}
    </Finding>
  );
}

function Consistent({ check, ...drawing }: ReportProps): JSX.Element {
  const { drop, drops, edges, whole, overestimate, negative } = check;
  if (drop) {
    const amount = writerFor(drop.from.h - drop.to.h - drop.cost);
    return (
      <>
        <Finding holds="no" name="Not consistent.">
          It falls by more than the cost on {whole ? "" : "at least "}
          {counted(drops, "edge")}. Here it goes from {amount(drop.from.h)} to {amount(drop.to.h)}, for a cost of{" "}
          {amount(drop.cost)}.
        </Finding>
        <Route {...drawing} from={drop.from} moves={[drop]} amount={amount} />
      </>
    );
  }
  const gentle = `It falls by no more than the cost, on each of ${counted(edges, "edge")}`;
  if (overestimate)
    return (
      <Finding holds="no" name="Not consistent.">
        {gentle}, but it must also be 0 at a goal.
      </Finding>
    );
  const name = whole && !negative ? "Consistent." : "No inconsistent edge found.";
  return (
    <Finding holds={whole && !negative ? "yes" : "so far"} name={name}>
      {gentle}.
    </Finding>
  );
}

/** Each fault comes with its evidence, and nothing is called sound unless every state was tried. */
export function HeuristicReport(props: ReportProps): JSX.Element {
  const { check, cards } = props;
  const { negative, whole, states, depth } = check;
  return (
    <>
      <Admissible {...props} />
      <Consistent {...props} />
      {negative && (
        <>
          <Finding holds="no" name="Below 0.">
            No cost is, and A* may end on a dearer path if a goal's estimate is.
          </Finding>
          <Route {...props} from={negative} moves={[]} amount={writerFor(-negative.h)} />
        </>
      )}
      {!whole && (
        <p class={ui.note} data-part="reach">
          The space is too large to try whole. This looked at the nearest {counted(states, cards.noun)}, up to{" "}
          {counted(depth, "step")} from the start, and proves nothing about the rest.
        </p>
      )}
    </>
  );
}
