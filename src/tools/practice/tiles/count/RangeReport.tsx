import type { JSX } from "preact";
import layout from "../../../../figures/frame/layout.module.css";
import { SEARCH_FIELDS } from "../../../../problems/tiles/search-spec.ts";
import { labelOf } from "../../../../scene/field.ts";
import { GOAL_TESTS } from "../../../../search/conventions.ts";
import { counted, number } from "../../../../text/words.ts";
import ui from "../../../../ui/controls.module.css";
import type { Tried } from "./count-findings.ts";
import { RUN_BUDGET } from "./count-matches.ts";
import { placeCount } from "./count-range.ts";
import styles from "./RangeReport.module.css";

const PLACES = {
  below: "is fewer than a correct search expands.",
  inside: "could be the expansions of a correct search.",
  above: "is more than a correct graph search expands.",
};

/** For a count that nothing matches. */
const GUESSES = {
  below:
    "Look for a heuristic that overestimates, a priority without g, a search that stops early, or a different goal.",
  inside: "Yours may take equally good boards in an order of its own.",
  above:
    "You may be counting generated nodes, expanding boards more than once, or using a weaker heuristic than you think.",
};

export function RangeReport({ question, range, matches }: Tried): JSX.Element {
  if (range.kind === "no-theorem") {
    return (
      <p class={ui.note}>
        There is no range to hold this search to: one is proved only for breadth-first, uniform-cost and A*.
      </p>
    );
  }
  if (range.kind === "given-up") {
    return <p class={ui.note}>The range of correct counts was given up at {number(RUN_BUDGET)} expansions.</p>;
  }
  const { spans, length } = range;
  const place = placeCount(question.count, spans);
  // The range is of expansions, and says nothing against a count of something else.
  const beside = place !== "inside" && matches.some(({ counting }) => !counting.startsWith("expanded"));
  const tests =
    spans.take.low === spans.generate.low && spans.take.high === spans.generate.high ? (["take"] as const) : GOAL_TESTS;
  const percent = (count: number): string =>
    `${(100 * count) / (1.06 * Math.max(spans.take.high, beside ? 0 : question.count, 1))}%`;
  return (
    <div class={styles.range}>
      <p class={layout.viewTitle}>What any correct search expands</p>
      {tests.map((test) => {
        const { low, high } = spans[test];
        return (
          <div key={test}>
            <p>
              <b>{low === high ? `Exactly ${number(low)}` : `${number(low)} to ${number(high)}`}</b>,{" "}
              {tests.length === 1
                ? "with either goal test"
                : `testing for the goal ${labelOf(SEARCH_FIELDS.goalTest, test).toLowerCase()}`}
            </p>
            <div class={styles.rangeTrack} aria-hidden="true">
              <span style={{ left: percent(low), width: percent(high - low) }} />
              {!beside && <i style={{ left: percent(question.count) }}>you</i>}
            </div>
          </div>
        );
      })}
      <p>
        <b class={place === "inside" ? "goal" : matches.length ? undefined : ui.wrong}>{number(question.count)}</b>{" "}
        {beside
          ? "is matched above as a count of something other than expansions, so it need not be in this range."
          : PLACES[place]}
        {matches.length === 0 && ` ${GUESSES[place]}`}
        {matches.length > 0 &&
          place !== "inside" &&
          !beside &&
          " Each match above departs from what the range assumes."}
        {length < 0 && " This board is unsolvable, so a program that checks parity first expands nothing."}
      </p>
      <p class={ui.note}>
        {length >= 0 && `The shortest solution has ${counted(length, "move")}. `}The range holds for any ties and any
        successor order, if each board is expanded at most once and by its cheapest route
        {question.algorithm === "astar" && ", and h is exactly this heuristic, which is consistent"}. It counts the
        start but not the goal, so allow one either way. A tree search keeps the lower bound but not the upper.
      </p>
    </div>
  );
}
