import { nameCards } from "../../../figures/drawing/name-cards.tsx";
import type { Key } from "../../../search/problem.ts";
import type { SearchSpec } from "../../../search/spec.ts";
import { inOrderOfArrival } from "../../../sources/fan.ts";
import type { Recording } from "../../../sources/recording.ts";
import { number } from "../../../text/words.ts";
import { summarise } from "../../../trace/summary.ts";
import type { Report, Search } from "../report.ts";
import type { ShownSearch } from "./shown-search.ts";
import { type WatchedTrace, watchedTrace } from "./watched-trace.ts";

/** One search of any program. Its states are their own text. */
export interface Reported {
  readonly shown: ShownSearch;
  readonly recording: Recording & { readonly trace: WatchedTrace };
}

/** The figures ask a spec only which numbers to write, and for breadth-first search they write none. */
const SPEC = { algorithm: "bfs" } as SearchSpec;

function shownOf({ frontier, entries, steps }: Search): ShownSearch {
  return {
    frontier,
    entries: entries.map((entry) => ({
      ...entry,
      state: entry.state ?? entry.text,
      cost: entry.cost !== null && Number.isFinite(entry.cost) ? entry.cost : 0,
      action: "",
      side: "start",
    })),
    steps: steps.map((step) => ({ ...step, text: entries[step.entry].text })),
    passed: false,
  };
}

export function reportedRecording(report: Report, index: number): Reported {
  const search = report.searches[index];
  const shown = shownOf(search);
  const trace = watchedTrace(shown, { goal: null, missed: [], actionOf: () => "" });
  const entryOf: number[] = [];
  trace.nodeOf.forEach((id, entry) => {
    entryOf[id] = entry;
  });
  function caption(id: number): string {
    const { cost, depth } = search.entries[entryOf[id]];
    return cost === null ? `depth ${depth}` : `${report.costName} ${number(cost)}`;
  }
  function marked(t: number): Map<number, string> {
    const here = report.findings.filter((finding) => finding.search === index && finding.step === t);
    return new Map(here.flatMap(({ entries }) => entries.map((entry) => [trace.nodeOf[entry], ""] as const)));
  }
  const noun = report.shows === "states" ? "state" : "entry";
  const letters = shown.entries.reduce((most, { state }) => Math.max(most, String(state).length), 0);
  const start: Key = trace.state(0);
  const recording: Reported["recording"] = {
    trace,
    summary: summarise(trace, new Int32Array(trace.size)),
    doubt: "your code made it",
    ends: { start, goals: [] },
    isGoal: () => false,
    request: { instance: null, spec: SPEC, budget: Infinity },
    instance: null,
    spec: SPEC,
    name: "your code",
    nouns: { state: noun, action: "step", done: "taken" },
    words: { unitCosts: false, ends: [String(start), ""], title: "", state: String, amount: number, edge: () => "" },
    cards: nameCards(noun, String, Math.max(letters, caption(trace.size - 1).length - 1), 1),
    fan: () => inOrderOfArrival,
    progress: null,
    byHand: true,
    // The card beside it already says what an entry that is only its state holds.
    entryText: (id) => (trace.entries[id].text === trace.state(id) ? "" : trace.entries[id].text),
    caption,
    marked,
  };
  return { shown, recording };
}
