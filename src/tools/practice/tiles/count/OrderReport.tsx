import type { JSX } from "preact";
import { DEFAULT_SPEC } from "../../../../problems/tiles/search-spec.ts";
import { BoardChip } from "../../../../problems/tiles/view/BoardCard.tsx";
import { playgroundUrl } from "../../../../problems/tiles/view/playground-url.ts";
import { captionFor } from "../../../../scene/naming.ts";
import { ALGORITHMS } from "../../../../search/algorithms.ts";
import ui from "../../../../ui/controls.module.css";
import findingsStyles from "../../Findings.module.css";
import { Exhibit } from "../../Findings.tsx";
import { Conventions } from "./Conventions.tsx";
import type { Followed } from "./count-findings.ts";
import type { Mistake, ScoredBoard } from "./expansion-order.ts";
import styles from "./matches.module.css";

const MISTAKES: Readonly<Record<Mistake, string>> = {
  "lists-repeats":
    "With the repeated boards left out, the whole order is explained. So your search takes some boards more than once.",
  "drops-cheaper-routes":
    "The whole order is explained by a search that ignores a cheaper route to a board it has seen. That can miss the shortest path.",
  "flawed-heuristic":
    "The whole order is explained if the heuristic has its usual mistake: counting the blank, or for linear conflict, counting every pair.",
};

export function OrderReport({ rules, verdict, match }: Followed): JSX.Element {
  const name = ALGORITHMS[rules.algorithm].score;
  if (verdict.kind === "explained") {
    return (
      <>
        <p>
          Each board had the lowest {name} on the frontier when its turn came.
          {!verdict.reachesGoal && " The list ends without reaching the goal."}
          {!match &&
            " None of the known conventions gives this order, so yours chooses among equals in a way of its own."}
        </p>
        {match && (
          <>
            <ul class={styles.matches} data-part="matches">
              <li>
                <b>These conventions give exactly your order</b>
                <Conventions asked={rules} {...match} orders={[match.spec.order]} />
              </li>
            </ul>
            <p class={ui.note}>
              Others may too, if the list is short. Choose {match.spec.order} to open the run where your list ends.
            </p>
          </>
        )}
      </>
    );
  }
  const { objection, mistake, board } = verdict;
  const caption = (scored: ScoredBoard): string =>
    captionFor({ ...DEFAULT_SPEC, ...rules }, { ...scored, depth: scored.g });
  return (
    <>
      {objection.kind === "not-lowest" ? (
        <Exhibit
          picture={
            <>
              <BoardChip board={board} look="frontier" tag="yours" caption={caption(objection.picked)} />
              <BoardChip board={objection.lowest.board} look="next" tag="waiting" caption={caption(objection.lowest)} />
            </>
          }
        >
          <p>
            Its {name} is {objection.picked.score}, but a board whose {name} is {objection.lowest.score} was still
            waiting.
          </p>
        </Exhibit>
      ) : (
        <Exhibit picture={<BoardChip board={board} tag="yours" />}>
          <p>
            {objection.kind === "repeat" &&
              `This board was already expanded, ${objection.earlier ? `at step ${objection.earlier}` : "as the start"}, and no cheaper route to it has turned up.`}
            {objection.kind === "unreached" &&
              "This board is not on the frontier: it is not one move from any board expanded before it. Check your moves at the edges."}
            {objection.kind === "after-goal" &&
              "The goal was taken at the step before, so the search should have stopped."}
          </p>
        </Exhibit>
      )}
      {mistake && (
        <p class={findingsStyles.advice} data-part="advice">
          {MISTAKES[mistake]}
        </p>
      )}
      <a href={playgroundUrl(rules)}>Step through a correct search</a>
    </>
  );
}
