import { InputError } from "../../../text/input-error.ts";
import type { CodeRunner } from "../../judge/code-runner.ts";
import { namedAsInCode } from "../../practice/code/your-search/watch-case.ts";
import type { Seen } from "../../practice/code/your-search/watched-recording.tsx";
import type { Interview, InterviewName } from "../../practice/interview.ts";
import { knownName, watchKnownLog } from "../logs/known-log.ts";
import { readLog } from "../logs/read-log.ts";
import { reportOnLog } from "../logs/report-on-log.ts";
import { watchProgram } from "../program.ts";
import type { Overrides, Report } from "../report.ts";
import { splitArguments, type Work } from "./work.ts";

export interface Means {
  readonly runner: CodeRunner;
  loadInterview(name: InterviewName): Promise<Interview>;
}

export interface Watched {
  readonly report: Report;
  /** For a log of a known problem: its search by that problem's rules. */
  readonly known?: { readonly interview: Interview; readonly seen: Seen };
}

async function watchLog(work: Work, overrides: Overrides, { loadInterview }: Means): Promise<Watched> {
  const log = readLog(work.files[work.main]);
  const { input, expected, call, problem } = work;
  if (!problem) return { report: reportOnLog(log, { input, expected, overrides }) };
  const name = knownName(problem);
  const [{ task, watched, report }, interview] = await Promise.all([
    watchKnownLog(log, name, call, overrides),
    loadInterview(name),
  ]);
  if (watched.kind === "refusal") return { report };
  const view = namedAsInCode((await interview.loadProblem()).default, task);
  return { report, known: { interview, seen: { problem: view, task, search: watched } } };
}

/** Runs the reader's program, or reads their log. */
export async function watchWork(work: Work, overrides: Overrides, means: Means, signal: AbortSignal): Promise<Watched> {
  const { kind: language, files, main, input, expected, call } = work;
  if (!files[main].trim()) throw new InputError("Paste a program or a log first, or try an example.");
  if (language === "log") return watchLog(work, overrides, means);
  const ask = { language, program: { files, main }, args: splitArguments(work.args), input, expected, call, overrides };
  return { report: await watchProgram(ask, (job) => means.runner.runProgram(job, signal)) };
}
