import type { DomainView } from "../../../../figures/domain-view.ts";
import { initialSettings } from "../../../../scene/read-scene.ts";
import { specOf } from "../../../../scene/spec.ts";
import type { Key } from "../../../../search/problem.ts";
import type { Cards } from "../../../../sources/cards.ts";
import type { Recording } from "../../../../sources/recording.ts";
import { recordingOf } from "../../../../sources/source.ts";
import { summarise } from "../../../../trace/summary.ts";
import { type Missed, UNKNOWN, watchedTrace } from "../../../watch/page/watched-trace.ts";
import type { Finding, WatchCase, WatchedSearch } from "../../../watch/types.ts";
import type { Interview } from "../../interview.ts";

export interface Seen {
  readonly problem: DomainView;
  readonly task: WatchCase;
  readonly search: WatchedSearch;
}

export const findingsOf = ({ wrong, waste }: WatchedSearch): readonly Finding[] => (wrong ? [wrong] : waste);

const withUnknown = (cards: Cards): Cards => ({
  ...cards,
  name: (state) => (state === UNKNOWN ? `no ${cards.noun}` : cards.name(state)),
  face: (state, top) =>
    state === UNKNOWN ? (
      <text y={top + cards.size.height / 2 + 6} fill="var(--caption)" font-size={17}>
        {UNKNOWN}
      </text>
    ) : (
      cards.face(state, top)
    ),
});

/** The states that a wrong step is about, where they are legal moves from its entry that it did not put. */
function missedIn({ search: { wrong, steps, entries }, task }: Seen): Missed[] {
  const step = wrong && steps[wrong.step - 1];
  if (!step || step.state === null || !["missed-move", "dropped-route", "left-over"].includes(wrong.kind)) return [];
  const put = step.put.map((index) => entries[index].state);
  return task
    .moves(step.state)
    .filter(({ state }) => wrong.states.includes(state) && !put.includes(state))
    .map(({ state, cost }) => ({ step: wrong.step, state, cost }));
}

/** A learner's search as the stepper's panels take one. */
export function watchedRecording(interview: Interview, seen: Seen): Recording {
  const { problem, task, search } = seen;
  const { domain, algorithm } = interview;
  const instance = interview.instance(task.args);
  const spec = specOf(domain, { ...initialSettings(domain), algorithm });
  const missed = missedIn(seen);
  const searchable = interview.searchable ? interview.searchable(task.args) : instance;
  const rules = searchable === null ? null : domain.problem(searchable, spec);
  const actionOf = (from: Key, to: Key): string =>
    (from !== UNKNOWN &&
      rules?.successors(domain.stateOf(instance, from)).find(({ state }) => rules.key(state) === to)?.action) ||
    "";
  const trace = watchedTrace(search, { goal: task.goal, missed, actionOf });

  function marked(t: number): Map<number, string> {
    const marks = new Map<number, string>(missed.map((_, i) => [search.entries.length + i, "not added"]));
    for (const { step, entries, states } of findingsOf(search)) {
      if (step !== t) continue;
      for (const index of entries) marks.set(trace.nodeOf[index], "");
      // A state with no entry named is lit where it last joined.
      for (const state of states) {
        if ([...marks.keys()].some((id) => trace.state(id) === state)) continue;
        const id = trace.entries.findLastIndex((entry) => entry.state === state && entry.putAt <= t);
        if (id >= 0) marks.set(id, "");
      }
    }
    return findingsOf(search).some(({ step }) => step === t) ? marks : new Map();
  }

  const recording = recordingOf(
    problem,
    { instance, spec, budget: Infinity },
    {
      trace,
      summary: summarise(trace, new Int32Array(trace.size)),
      doubt: "your code made it",
      ends: { start: task.start, goals: task.goal === null ? [] : [task.goal] },
      isGoal: (state) => state === task.goal,
    },
  );
  const { words, cards } = recording;
  return {
    ...recording,
    name: "your code",
    cards: withUnknown(cards),
    words: {
      ...words,
      edge: (action, cost) => (action && action !== UNKNOWN ? words.edge(action, cost, false) : action),
    },
    byHand: true,
    caption: (id) => (task.unitCosts ? `depth ${trace.node(id).depth}` : `g = ${words.amount(trace.node(id).g)}`),
    entryText: (id) => trace.entries[id].text,
    marked,
  };
}
