// What comes out of the sandbox is checked before the page uses it.
import { isFault, isLine } from "../../sandbox/program.ts";
import type { ProgramRun } from "../watch/job.ts";
import type { CaseLog, Ending, Log, Recording, Site } from "../watch/log.ts";
import type { CodeNews } from "./code-job.ts";
import type { NoAnswer, Reply } from "./replies.ts";

const isText = (text: unknown): boolean => typeof text === "string";
/** Unlike `every`, this does not pass over the holes of a sparse array. */
const isListOf = <Item>(items: readonly Item[], isItem: (item: Item) => boolean): boolean =>
  Array.isArray(items) && items.findIndex((item) => !isItem(item)) < 0;

const isNoAnswer = (given: NoAnswer): boolean =>
  given.kind === "error"
    ? isText(given.message) && isLine(given.line)
    : given.kind === "not-a-number" && isText(given.got);

const isReply = (reply: Reply): boolean => (typeof reply === "number" ? Number.isFinite(reply) : isNoAnswer(reply));

export const isNews = (news: CodeNews): boolean =>
  news.kind === "broken"
    ? isNoAnswer(news.noAnswer)
    : (news.kind === "calling" || news.kind === "done") && isListOf(news.replies, isReply);

function isEnding(ending: Ending): boolean {
  if (!isLine(ending.line)) return false;
  if (ending.kind === "returned") return isReply(ending.reply);
  return ending.kind === "threw" ? isText(ending.message) : ending.kind === "cut";
}

const isSite = ({ file, line, name }: Site): boolean => (file === null || isText(file)) && isLine(line) && isText(name);

const isLog = ({ events, values, muted, uses, snapshots }: Log, sites: number): boolean =>
  isListOf(
    events,
    (event) => isListOf(event, Number.isInteger) && event.length === 6 && event[1] < sites && event[3] < values.length,
  ) &&
  isListOf(values, ([text]) => isText(text)) &&
  isListOf(muted, Number.isInteger) &&
  isListOf(uses, (use) => isListOf(use.slice(0, 4), Number.isInteger) && use[1] < sites && Array.isArray(use[4])) &&
  isListOf(snapshots, ([, , rows]) => isListOf(rows, Array.isArray));

export const isProgramRun = ({ sites, log, output, prints, returned, fault, stopped }: ProgramRun): boolean =>
  isListOf(sites, isSite) &&
  isLog(log, sites.length) &&
  isText(output) &&
  isListOf(prints, (print) => isListOf(print, Number.isInteger)) &&
  (returned === null || isText(returned)) &&
  (fault === null || isFault(fault)) &&
  (stopped === null || isLine(stopped.line));

export function isRecording(recording: Recording): boolean {
  if (recording.kind === "not-loaded") return isNoAnswer(recording.noAnswer);
  const { kind, sites, alone, probe, after, kept } = recording;
  return (
    kind === "logs" &&
    isListOf(sites, isSite) &&
    isListOf(
      after === null ? [alone, probe] : [alone, probe, after],
      (log: CaseLog) => isLog(log, sites.length) && isEnding(log.ending),
    ) &&
    isListOf(kept, ({ name, line }) => isText(name) && isLine(line))
  );
}
