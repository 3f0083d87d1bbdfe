import { proxy } from "comlink";
import type { Searchable } from "../scene/domain.ts";
import { doubtOf, searchOf } from "../scene/spec.ts";
import { ALGORITHMS } from "../search/algorithms.ts";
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
  const { start, goal, goals = goal === undefined ? [] : [goal], key, isGoal } = domain.problem(instance, spec);
  return {
    doubt: doubtOf(domain, instance, spec),
    ends: { start: key(start), goals: goals.map((each) => key(each)) },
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

    const enough = new AbortController();
    const rest: Begun["rest"] = async (signal, report) => {
      await new Promise((go) => setTimeout(go, wait));
      let part: Part | undefined;
      function onProgress(nodes: number, packed?: PackedTrace): void {
        part = packed ? partOf(packed) : part;
        report({ nodes, part });
      }
      const whole = await call(signal, (api) => {
        enough.signal.onabort = () => api.stop();
        if (enough.signal.aborted) api.stop();
        return api.record(request, proxy(onProgress));
      });
      return partOf(whole);
    };
    const first = partOf(packTrace(recorder.trace(), domain.problem(instance, spec)));
    return { first, rest: recorder.outcome ? null : rest, cancel: () => enough.abort() };
  }

  return {
    begin,
    problem: domain.problem,
    refusal: (instance, spec) => ALGORITHMS[spec.algorithm].refusal?.(domain.problem(instance, spec)) ?? null,
    writeFile: (format, request, steps) =>
      call(new AbortController().signal, (api) => api.writeFile(format, request, steps)),
  };
}
