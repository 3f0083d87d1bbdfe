import type { Recording } from "../watch/log.ts";
import type { WatchJob } from "../watch/types.ts";
import { type CodeJob, type CodeNews, crashOf, type Loader, runJob } from "./code-job.ts";

// Bound now, before any learner's code can replace it.
export const tell: (news: CodeNews) => void = self.postMessage.bind(self);

/** Makes this worker run the jobs that it is sent. Text is code to be recorded soon, for which `prepare` gets ready. */
export function serveJobs(
  load: Loader,
  record: (job: WatchJob) => Promise<Recording>,
  prepare: (source: string) => Promise<unknown>,
): void {
  self.onmessage = ({ data }: MessageEvent<CodeJob | WatchJob | string>): void => {
    // The job that follows meets the same fault, and reports it.
    if (typeof data === "string") return void prepare(data).catch(() => null);
    const work =
      "probe" in data
        ? record(data).then((recording) => tell({ kind: "recorded", recording }))
        : runJob(data, load, tell);
    work.catch((error: unknown) => tell({ kind: "broken", noAnswer: crashOf(error) }));
  };
  tell({ kind: "ready" });
}
