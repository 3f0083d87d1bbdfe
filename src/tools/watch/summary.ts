import { counted, number } from "../../text/words.ts";
import type { Choice, FrontierKind, Place, Report } from "./report.ts";

const KINDS: Readonly<Record<FrontierKind, string>> = {
  queue: "oldest first",
  stack: "newest first",
  heap: "in an order of its own",
  levels: "level by level",
  recursion: "as calls",
};

const placeName = (place: Place): string =>
  place.kind === "grid"
    ? `a grid of ${number(place.rows.length)} × ${number(place.rows[0].length)}`
    : `a graph of ${counted(place.nodes.length, "node")}`;

const chosen = (name: string, { chosen, options, reason }: Choice): string =>
  `${name}: ${options.find(({ id }) => id === chosen)?.label}. ${reason}`;

/** What the program gave, what it searched, and how that was read. Findings and notes are sentences already. */
export function summaryOf({ answer, right, searches, places, reading, costName }: Report): string[] {
  const verdict =
    right === null ? "" : right ? " The expected answer was given." : " The expected answer was not given.";
  const gave = `${answer === null ? "There is no answer." : `Answer: ${answer.length > 200 ? `${answer.slice(0, 200)}…` : answer}${/[.!?]$/.test(answer) ? "" : "."}`}${verdict}`;
  if (searches.length === 0) return [gave];
  const longest = searches.reduce((a, b) => (b.steps.length > a.steps.length ? b : a));
  const steps = searches.reduce((sum, search) => sum + search.steps.length, 0);
  const who = searches.length === 1 ? "One search" : `${number(searches.length)} searches`;
  const starts =
    searches.length === 1 && longest.roots.length > 1 ? ` from ${number(longest.roots.length)} starts` : "";
  const on = longest.place === null ? "" : `, on ${placeName(places[longest.place])}`;
  return [
    gave,
    `${who}${starts} took ${counted(steps, "step")}, ${KINDS[longest.frontier]}${on}.`,
    chosen("Frontier", reading.frontier),
    chosen("State", reading.state),
    chosen(costName === "cost" ? "Cost" : "Priority", reading.cost),
  ];
}
