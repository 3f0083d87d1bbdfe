import { InputError } from "../../text/input-error.ts";
import { knownName, watchKnownLog } from "../../tools/watch/logs/known-log.ts";
import { isLog } from "../../tools/watch/logs/lines.ts";
import { otherLanguageOf } from "../../tools/watch/logs/other-language.ts";
import { readLog } from "../../tools/watch/logs/read-log.ts";
import { reportOnLog } from "../../tools/watch/logs/report-on-log.ts";
import type { Circumstances, Report } from "../../tools/watch/report.ts";
import type { Finding } from "../../tools/watch/types.ts";

export interface LogReport extends Report {
  /** Only for a log of a known problem. */
  readonly firstWrong?: Pick<Finding, "kind" | "step" | "line" | "sentence"> | null;
}

/** The report on a file that is no program that can run here. */
export async function watchLog(
  file: string,
  text: string,
  known: Circumstances,
  { problem, call = "" }: { readonly problem?: string; readonly call?: string },
): Promise<LogReport> {
  const other = !isLog(text) && otherLanguageOf(text, file);
  if (other)
    throw new InputError(
      `${file} is ${other}, which cannot run here. Have it print a log, and watch that. The page /practice/watch/ has a helper for it, and docs/watching-logs.md says how.`,
    );
  const log = readLog(text);
  if (problem === undefined) return reportOnLog(log, { ...known, input: known.input || call });
  const { report, watched } = await watchKnownLog(
    log,
    knownName(problem),
    call || (known.input ?? ""),
    known.overrides,
  );
  if (watched.kind === "refusal") return { ...report, firstWrong: null };
  const { wrong, waste } = watched;
  return {
    ...report,
    firstWrong: wrong && { kind: wrong.kind, step: wrong.step, line: wrong.line || null, sentence: wrong.sentence },
    notes: [...waste.map(({ sentence }) => sentence), ...report.notes],
  };
}
