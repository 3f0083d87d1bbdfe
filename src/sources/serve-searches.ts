import { expose, transfer } from "comlink";
import type { Searchable } from "../scene/domain.ts";
import { searchOf } from "../scene/spec.ts";
import type { TraceFormat } from "../scene/trace-file.ts";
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
}

const SLICE_MS = 100;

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
    async writeFile(format, steps) {
      const { traceBlob, traceText } = await import("../scene/trace-file.ts");
      const search = { ...request, domain, trace: recorder.advance(steps).trace() };
      return traceBlob(format, traceText(format, search));
    },
  };
  expose(api);
}
