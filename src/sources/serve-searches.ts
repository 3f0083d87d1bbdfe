import { expose, transfer } from "comlink";
import type { Searchable } from "../scene/domain.ts";
import { searchOf } from "../scene/spec.ts";
import type { TraceFormat } from "../scene/trace-file.ts";
import { checkHeuristic, type HeuristicCheck } from "../search/check/check-heuristic.ts";
import { explore } from "../search/check/explore.ts";
import type { Key } from "../search/problem.ts";
import type { SearchSpec } from "../search/spec.ts";
import { buffersOf, type PackedTrace, packTrace } from "../trace/packed-trace.ts";
import { Recorder } from "../trace/recorder.ts";
import type { SearchRequest } from "./recording.ts";

/** One search in a worker. The page asks for each slice, so it leaves no callback here that would outlive the job. */
export interface SearchWorker {
  begin(request: SearchRequest): void;
  /** Records for a moment. */
  advance(): { readonly nodes: number; readonly ended: boolean };
  /** The steps so far. The `last` part is handed over without a copy, which ends the search. */
  part(last: boolean): PackedTrace;
  /** The search as `tilepath trace` prints it, as far as step `steps`. */
  writeFile(format: TraceFormat, steps: number): Promise<Blob>;
  checkHeuristic(instance: unknown, spec: Pick<SearchSpec, "heuristic" | "order">): HeuristicCheck<Key>;
}

const SLICE_MS = 100;
/** How far a check looks: enough for a map of 512 by 512, and less where states are large. */
const REACH = { states: 270_000, bytes: 100e6, milliseconds: 5000 };

export function serveSearches(domain: Searchable): void {
  let request: SearchRequest;
  let recorder: Recorder<unknown>;
  const api: SearchWorker = {
    begin(asked) {
      request = asked;
      recorder = new Recorder(searchOf(domain, request.instance, request.spec), request.budget);
    },
    advance() {
      const until = performance.now() + SLICE_MS;
      while (!recorder.outcome && performance.now() < until) recorder.advance(256);
      return { nodes: recorder.size, ended: Boolean(recorder.outcome) };
    },
    part(last) {
      const packed = packTrace(recorder.trace(), domain.problem(request.instance, request.spec));
      return last ? transfer(packed, buffersOf(packed) as Transferable[]) : packed;
    },
    checkHeuristic(instance, spec) {
      const problem = domain.problem(instance, spec);
      const states = Math.min(REACH.states, REACH.bytes / domain.stateSize(instance));
      return checkHeuristic(explore(problem, { ...REACH, states }), problem.heuristic ?? (() => 0), problem.key);
    },
    async writeFile(format, steps) {
      const { traceBlob, traceText } = await import("../scene/trace-file.ts");
      const search = { ...request, domain, trace: recorder.advance(steps).trace() };
      return traceBlob(format, traceText(format, search));
    },
  };
  expose(api);
}
