import { expose, transfer } from "comlink";
import type { Searchable } from "../scene/domain.ts";
import { searchOf } from "../scene/spec.ts";
import type { TraceFormat } from "../scene/trace-file.ts";
import { buffersOf, type PackedTrace, packTrace } from "../trace/packed-trace.ts";
import { Recorder } from "../trace/recorder.ts";
import type { SearchRequest } from "./recording.ts";

const SLICE_MS = 100;
const TYPES: Readonly<Record<TraceFormat, string>> = { csv: "text/csv", json: "application/json" };
let stopped = false;

const apiFor = (domain: Searchable) => ({
  /** Reports the count of nodes after each slice. Between slices, `stop` can get in. */
  async record(
    { instance, spec, budget }: SearchRequest,
    onProgress: (nodes: number, part?: PackedTrace) => void,
  ): Promise<PackedTrace> {
    const recorder = new Recorder(searchOf(domain, instance, spec), budget);
    while (true) {
      const until = performance.now() + SLICE_MS;
      while (!recorder.outcome && performance.now() < until) recorder.advance(256);
      if (recorder.outcome || stopped) break;
      onProgress(recorder.size);
      await new Promise((resume) => setTimeout(resume));
    }
    const packed = packTrace(recorder.trace(), domain.problem(instance, spec));
    return transfer(packed, buffersOf(packed) as Transferable[]);
  },

  stop(): void {
    stopped = true;
  },

  /** The search as `tilepath trace` prints it, as far as step `steps`. */
  async writeFile(format: TraceFormat, { instance, spec, budget }: SearchRequest, steps: number): Promise<Blob> {
    const { traceText } = await import("../scene/trace-file.ts");
    const trace = new Recorder(searchOf(domain, instance, spec), budget).advance(steps).trace();
    // A blob for each chunk takes the text off this thread's heap as it is made.
    const parts = Array.from(traceText(format, { domain, instance, spec, trace }), (chunk) => new Blob([chunk]));
    return new Blob(parts, { type: TYPES[format] });
  },
});

export type SearchWorker = ReturnType<typeof apiFor>;

export const serveSearches = (domain: Searchable): void => expose(apiFor(domain));
