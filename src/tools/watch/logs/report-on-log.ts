import { reportOnEvents } from "../events.ts";
import type { Circumstances, Report } from "../report.ts";
import type { PrintedLog } from "./read-log.ts";

const NOT_PROVED = "A log cannot be run again with a change, so no cause can be proved.";

/** The searches in a printed log, whatever its problem. */
export function reportOnLog({ events, output, cut, notes }: PrintedLog, known: Circumstances): Report {
  const report = reportOnEvents(events, { ...known, output });
  const unproved = report.right === false ? [NOT_PROVED] : [];
  return { ...report, cut: cut || report.cut, notes: [...notes, ...report.notes, ...unproved] };
}
