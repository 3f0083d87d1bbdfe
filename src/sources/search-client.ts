import { proxy } from "comlink";
import type { TraceFormat } from "../scene/trace-file.ts";
import type { PackedTrace } from "../trace/packed-trace.ts";
import { workerCaller } from "../workers/call.ts";
import type { SearchRequest, SearchWorker } from "./serve-searches.ts";

/** Records a search in a worker of its own. `signal` abandons it, and `enough` makes it return the steps so far. */
export const recordInWorker = (
  start: () => Worker,
  request: SearchRequest,
  signal: AbortSignal,
  enough: AbortSignal,
  onProgress: (nodes: number) => void,
): Promise<PackedTrace> =>
  workerCaller<SearchWorker>(start)(signal, (api) => {
    enough.onabort = () => api.stop();
    if (enough.aborted) api.stop();
    return api.record(request, proxy(onProgress));
  });

export const traceFileInWorker = (
  start: () => Worker,
  format: TraceFormat,
  request: SearchRequest,
  steps: number,
  signal: AbortSignal,
): Promise<Blob> => workerCaller<SearchWorker>(start)(signal, (api) => api.writeFile(format, request, steps));
