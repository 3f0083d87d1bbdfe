// What comes out of the sandbox is checked before the page uses it.
import { isLine } from "../../sandbox/program.ts";
import type { Ending, Log, Recording } from "../watch/log.ts";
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

const isLog = ({ events, values, muted, ending }: Log): boolean =>
  isListOf(events, (event) => isListOf(event, Number.isInteger) && event.length === 6 && event[3] < values.length) &&
  isListOf(values, ([text]) => isText(text)) &&
  isListOf(muted, Number.isInteger) &&
  isEnding(ending);

export function isRecording(recording: Recording): boolean {
  if (recording.kind === "not-loaded") return isNoAnswer(recording.noAnswer);
  const { kind, lines, alone, probe, after, kept } = recording;
  return (
    kind === "logs" &&
    isListOf(lines, isLine) &&
    isListOf(after === null ? [alone, probe] : [alone, probe, after], isLog) &&
    isListOf(kept, ({ name, line }) => isText(name) && isLine(line))
  );
}
