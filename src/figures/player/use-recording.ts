import { useContext, useMemo, useRef } from "preact/hooks";
import type { Words } from "../../scene/domain.ts";
import { captionFor, nameSearch } from "../../scene/naming.ts";
import type { Convention, Scene } from "../../scene/scene.ts";
import { conventionsOf, searchOf, specOf } from "../../scene/spec.ts";
import type { Key } from "../../search/problem.ts";
import type { SearchSpec } from "../../search/spec.ts";
import { recordInWorker } from "../../sources/search-client.ts";
import type { SearchRequest } from "../../sources/serve-searches.ts";
import { type PackedTrace, packTrace, unpackTrace } from "../../trace/packed-trace.ts";
import { Recorder } from "../../trace/recorder.ts";
import type { Summary } from "../../trace/summary.ts";
import type { Trace } from "../../trace/trace.ts";
import { useJob, type Work } from "../../ui/use-job.ts";
import { useStable } from "../../ui/use-stable.ts";
import type { Cards, DomainView } from "../domain-view.ts";
import { FigureContext } from "../frame/figure-state.ts";

/** One search of one instance, as far as it has been recorded, with all that a panel needs to show it. */
export interface Recording<Instance = unknown> {
  readonly problem: DomainView<Instance>;
  readonly instance: Instance;
  readonly spec: SearchSpec;
  /** The same object for as long as it is the same search. */
  readonly request: SearchRequest;
  /** Its states are keys, whatever the problem's own are. */
  readonly trace: Trace<Key>;
  readonly summary: Summary;
  /** The conventions that the rules in force would give this algorithm. */
  readonly usual: Pick<SearchSpec, Convention>;
  /** `A* · Manhattan` */
  readonly name: string;
  readonly cards: Cards;
  readonly words: Words;
  /** While the worker is recording: how many nodes it has. Otherwise null. */
  readonly progress: number | null;
  readonly error?: string;
  /** Whether a reader broke its ties, so that running `spec` may end another way. */
  readonly byHand?: boolean;
  /** Whether to keep back what the search does next, and how it ends. Its trace then names no next node. */
  readonly asking?: boolean;
  isGoal(state: Key): boolean;
  /** The numbers that the search goes by, for one node. */
  caption(id: number): string;
  /** For a learner's search: a node as their code holds it, and the nodes to light at a step, each with a tag or "". */
  entryText?(id: number): string;
  marked?(t: number): ReadonlyMap<number, string>;
  /** Ends the recording, and keeps the steps so far. */
  cancel(): void;
}

/** This many nodes take a few milliseconds, so they are recorded on the spot: a figure never waits for its first frame. */
export const HEAD_NODES = 1500;
/** Where states have many successors, those are what takes the time. */
const SUCCESSORS_A_NODE = 6;
/** Large states get a smaller budget, so that a trace never holds more of them than this. */
const MOST_STATE_BYTES = 64_000_000;

interface Begun {
  readonly head: PackedTrace;
  readonly rest: Work<PackedTrace, number> | null;
  cancel(): void;
}

function begin({ domain, pace, startWorker }: DomainView, request: SearchRequest, edited: boolean): Begun {
  const { instance, spec, budget } = request;
  const { nodes = HEAD_NODES, wait = 0 } = pace?.(instance) ?? {};
  const most = edited ? nodes : Math.max(nodes, HEAD_NODES);
  const recorder = new Recorder(searchOf(domain, instance, spec), budget).advance(1);
  while (!recorder.outcome && recorder.size < most && recorder.successors < most * SUCCESSORS_A_NODE)
    recorder.advance(1);
  const enough = new AbortController();
  const rest: Begun["rest"] = async (signal, report) => {
    await new Promise((go) => setTimeout(go, wait));
    return recordInWorker(startWorker, request, signal, enough.signal, report);
  };
  const head = packTrace(recorder.trace(), domain.problem(instance, spec));
  return { head, rest: recorder.outcome ? null : rest, cancel: () => enough.abort() };
}

export function useRecording<Instance>(problem: DomainView<Instance>, scene: Scene<Instance>): Recording<Instance> {
  const { domain } = problem;
  const instance = useStable(scene.instance);
  // A step changes neither the search nor its words, and comes sixty times a second.
  const settings = useStable({ ...scene, instance: null, step: 0 });
  const spec = useStable(useMemo(() => specOf(domain, settings), [domain, settings]));
  const budget = Math.min(scene.budget, Math.floor(MOST_STATE_BYTES / domain.stateSize(instance)));
  const request = useMemo(() => ({ instance, spec, budget }), [domain, instance, spec, budget]);
  const first = useRef(request).current;
  const { head, rest, cancel } = useMemo(() => begin(problem, request, request !== first), [request]);
  const { phase, result: packed = head, progress = head.data.nodes.g.length, error } = useJob(rest);
  const asking = useContext(FigureContext)?.asking;
  const trace = useMemo(
    () => Object.assign(unpackTrace(packed), asking && { next: () => undefined }),
    [packed, asking],
  );

  const lasting = useMemo(() => {
    const [words, { isGoal }] = [domain.words(instance, settings), domain.problem(instance, spec)];
    return {
      words,
      usual: conventionsOf(domain, settings),
      name: nameSearch(domain, spec),
      cards: problem.cards(instance),
      isGoal: (state: Key) => isGoal(domain.stateOf(instance, state)),
      caption: (id: number) => captionFor(spec, trace.node(id), words.amount),
    };
  }, [request, settings, trace]);
  const { summary } = packed;
  return {
    problem,
    instance,
    spec,
    request,
    trace,
    summary,
    ...lasting,
    progress: phase === "running" ? progress : null,
    error,
    asking,
    cancel,
  };
}
