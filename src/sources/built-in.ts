import type { Searchable } from "../scene/domain.ts";
import { doubtOf, searchOf } from "../scene/spec.ts";
import { refusalOf } from "../search/algorithms.ts";
import { type PackedTrace, packTrace, unpackTrace } from "../trace/packed-trace.ts";
import { Recorder } from "../trace/recorder.ts";
import { workerCaller } from "../workers/call.ts";
import type { Part, SearchRequest } from "./recording.ts";
import type { SearchWorker } from "./serve-searches.ts";
import type { Begun, Searcher } from "./source.ts";

/** This many nodes take a few milliseconds, so they are recorded on the spot: a figure never waits for its first frame. */
export const HEAD_NODES = 1500;
/** Where states have many successors, those are what takes the time. */
const SUCCESSORS_A_NODE = 6;
/** A long search shows what it has after this many slices. Each part is a copy, so the next waits four times as long. */
const FIRST_PART_SLICES = 15;

interface BuiltIn<Instance> {
  /** A worker that calls `serveSearches`, for searches too long to record on the spot. */
  startWorker(): Worker;
  /** How many nodes to record on the spot after an edit, and how many milliseconds the rest should then wait. */
  pace?(instance: Instance): { readonly nodes: number; readonly wait: number };
}

/** What is the same in every part of one search. */
function setting<Instance>(
  domain: Searchable<Instance>,
  { instance, spec }: SearchRequest<Instance>,
): Omit<Part, "trace" | "summary"> {
  const { start, starts, goal, goals = goal === undefined ? [] : [goal], key, isGoal } = domain.problem(instance, spec);
  return {
    doubt: doubtOf(domain, instance, spec),
    ends: {
      start: key(start),
      otherStarts: starts?.slice(1).map((each) => key(each)),
      goals: goals.map((each) => key(each)),
    },
    isGoal: (state) => isGoal(domain.stateOf(instance, state)),
  };
}

/** Searches a problem whose rules are our own code: the first steps on the spot, and the rest in a worker. */
export function builtIn<Instance>(
  domain: Searchable<Instance>,
  { startWorker, pace }: BuiltIn<Instance>,
): Searcher<Instance> {
  const call = workerCaller<SearchWorker>(startWorker);

  function begin(request: SearchRequest<Instance>, edited: boolean): Begun {
    const { instance, spec, budget } = request;
    const { nodes = HEAD_NODES, wait = 0 } = pace?.(instance) ?? {};
    const most = edited ? nodes : Math.max(nodes, HEAD_NODES);
    const recorder = new Recorder(searchOf(domain, instance, spec), budget).advance(1);
    while (!recorder.outcome && recorder.size < most && recorder.successors < most * SUCCESSORS_A_NODE)
      recorder.advance(1);
    const same = setting(domain, request);
    const partOf = (packed: PackedTrace): Part => ({ ...same, trace: unpackTrace(packed), summary: packed.summary });

    let cancelled = false;
    const rest: Begun["rest"] = async (signal, report) => {
      await new Promise((go) => setTimeout(go, wait));
      return call(signal, async (api) => {
        await api.begin(request);
        let part: Part | undefined;
        for (let [slices, due] = [1, FIRST_PART_SLICES]; ; slices++) {
          const { nodes, ended } = await api.advance();
          if (ended || cancelled) return partOf(await api.part(true));
          if (slices === due) [part, due] = [partOf(await api.part(false)), 4 * due];
          report({ nodes, part });
        }
      });
    };
    const cancel = (): void => {
      cancelled = true;
    };
    const first = partOf(packTrace(recorder.trace(), domain.problem(instance, spec)));
    return { first, rest: recorder.outcome ? null : rest, cancel };
  }

  return {
    begin,
    problem: domain.problem,
    checkHeuristic: (instance, spec, signal) => call(signal, (api) => api.checkHeuristic(instance, spec)),
    refusal: (instance, spec) => refusalOf(spec.algorithm, domain.problem(instance, spec)),
    writeFile: (format, request, steps) =>
      call(new AbortController().signal, (api) => api.begin(request).then(() => api.writeFile(format, steps))),
  };
}
