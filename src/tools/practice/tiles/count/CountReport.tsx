import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { END } from "../../../../scene/scene.ts";
import { counted, number } from "../../../../text/words.ts";
import ui from "../../../../ui/controls.module.css";
import { Meter } from "../../Findings.tsx";
import { Conventions } from "./Conventions.tsx";
import type { Tried } from "./count-findings.ts";
import { type CountQuestion, type Match, RUN_BUDGET } from "./count-matches.ts";
import type { Counting, Sum, Term } from "./countings.ts";
import styles from "./matches.module.css";
import { RangeReport } from "./RangeReport.tsx";

const COUNTING_LABELS: Readonly<Record<Counting, string>> = {
  expanded: "Boards expanded",
  "expanded-and-goal": "Boards expanded, plus the goal",
  "expanded-less-start": "Boards expanded, without the start",
  generated: "Successors generated, repeats included",
  "generated-and-start": "Successors generated, plus the start",
  added: "Boards added to the frontier",
  "added-and-start": "Boards added to the frontier, plus the start",
  taken: "Nodes taken, expanded or not",
  "taken-less-goal": "Nodes taken, expanded or not, without the goal",
};

const TERM_LABELS: Readonly<Record<Term, string>> = {
  expanded: "expanded",
  generated: "generated",
  frontier: "on the frontier",
  start: "for the start",
  goal: "for the goal",
  skipped: "taken but not expanded",
  replaced: "replaced by a cheaper route",
};

const FIRST_MATCHES = 3;

/** Such as `31 expanded + 1 for the goal = 32`. */
function writeSum(sum: Sum, total: number): string {
  const [first, ...rest] = Object.entries(sum) as [Term, number][];
  const write = ([term, amount]: [Term, number]): string => `${number(Math.abs(amount))} ${TERM_LABELS[term]}`;
  const more = rest.filter(([, amount]) => amount).map((term) => ` ${term[1] < 0 ? "−" : "+"} ${write(term)}`);
  return more.length ? `${write(first)}${more.join("")} = ${number(total)}` : write(first);
}

function MatchCard({ question, match }: { question: CountQuestion; match: Match }): JSX.Element {
  const { spec, counting, sum, orders } = match;
  return (
    <li>
      <b>{COUNTING_LABELS[counting]}</b>
      <Conventions asked={question} spec={spec} orders={orders} step={END} />
      <p class={ui.note}>
        The {spec.order} run ends with {writeSum(sum, question.count)}.
      </p>
    </li>
  );
}

function Matches({ question, matches }: { question: CountQuestion; matches: readonly Match[] }): JSX.Element {
  const [all, setAll] = useState(false);
  return (
    <>
      <p class={ui.note}>
        Each of these gives your count, though one may do so by chance: a second board will tell. Choose an order to
        open that run.
      </p>
      <ul class={styles.matches} data-part="matches">
        {matches.slice(0, all ? undefined : FIRST_MATCHES).map((match, i) => (
          <MatchCard key={i} question={question} match={match} />
        ))}
      </ul>
      {matches.length > FIRST_MATCHES && (
        <button type="button" class={ui.unfold} aria-expanded={all} onClick={() => setAll(!all)}>
          {number(matches.length - FIRST_MATCHES)} more, further from the textbook
        </button>
      )}
    </>
  );
}

export function CountReport({ running, ...found }: Tried & { running: boolean }): JSX.Element {
  const { question, matches, tried, total, givenUp } = found;
  const label = `Tried ${number(tried)} of ${counted(total, "combination")}.`;
  return (
    <>
      {running ? <Meter done={tried} total={total} label={label} /> : <p class={ui.note}>{label}</p>}
      {givenUp > 0 && (
        <p class={ui.note}>
          Given up at {number(RUN_BUDGET)} expansions, and so not ruled out: {number(givenUp)}.
        </p>
      )}
      {matches.length > 0 && <Matches question={question} matches={matches} />}
      <RangeReport {...found} />
    </>
  );
}

const OPEN_CHOICES = [
  ["Successor order", "Which of up, down, left and right is tried first?"],
  ["Ties", "Which of two equally good boards leaves the frontier?"],
  ["The goal test", "Is it made on generating a board, or on taking it?"],
  ["Repeats", "When is a board that was seen before turned away?"],
  ["The counter", "Expanded or generated? With the start, or the goal?"],
];

/** What stands in the report's place until there is one. */
export function OpenChoices(): JSX.Element {
  return (
    <>
      <p>Textbooks leave several choices open, and each one changes the count:</p>
      <ul class={styles.openChoices}>
        {OPEN_CHOICES.map(([choice, question]) => (
          <li key={choice}>
            <b>{choice}.</b> {question}
          </li>
        ))}
      </ul>
      <p class={ui.note}>Give your count, and every combination is run to see which ones give it.</p>
    </>
  );
}
