import { listed } from "../../text/words.ts";
import { describeNoAnswer, type Reply } from "../judge/replies.ts";
import { runOfEvents } from "./events.ts";
import { NO_RUN } from "./job.ts";
import { chooseSearch } from "./known/choose.ts";
import { expectedAnswer } from "./known/costs.ts";
import { firstWrong } from "./known/findings/first-wrong.ts";
import { missesOf } from "./known/findings/moves.ts";
import { wasteOf } from "./known/findings/repeats.ts";
import { atStep, capital, finding, replyText, returned } from "./known/findings/say.ts";
import { wrongStart } from "./known/findings/wrong-start.ts";
import type { Search } from "./known/search.ts";
import { type CaseLog, endsAsJudged, type Logs } from "./log.ts";
import { readRun } from "./reading/read-run.ts";
import type { BareEvent } from "./report.ts";
import type {
  Finding,
  MakeJob,
  Rebuild,
  Refusal,
  RefusalKind,
  Value,
  WatchCase,
  Watched,
  WatchProblem,
  WrongKind,
} from "./types.ts";

const EVENTS_A_STATE = 120;
const PROBE_EVENTS = 20_000;
const FEWEST_EVENTS = 40_000;
const MOST_EVENTS = 300_000;

const REASONS: Readonly<Record<RefusalKind, string>> = {
  "not-loaded": "Your code could not be recorded, so there is no search to show.",
  "no-frontier":
    "No queue, stack, heap, level or recursion was found that begins at the start. Code that sweeps a table, as Bellman–Ford does, has no frontier to show.",
  "no-steps": "On this case your code took nothing from its frontier, so there is no search to show.",
  unreadable:
    "Your code takes entries from a container, but they could not be read for certain as a search that begins at the start and makes this problem’s moves.",
  "unseen-change":
    "Your frontier is changed in a way that cannot be followed, such as by swapping its entries in place, so what it holds is not known for certain.",
  ambiguous: "More than one loop or field in your code could be the search, and they would give different pictures.",
  "unsure-parent":
    "Your code takes several entries before it adds their successors, so it is not certain which came from which.",
  "different-answer":
    "Your code gave another answer when it was watched, so this would not be the search that was judged. Does it depend on chance, or on the time?",
};

const refusal = (why: RefusalKind, wrong: Refusal["wrong"] = null): Refusal => ({
  kind: "refusal",
  why,
  reason: REASONS[why],
  wrong,
  report: null,
});

const unplaced = (kind: WrongKind, line: number | null, sentence: string): Finding<WrongKind> => ({
  kind,
  step: 0,
  line,
  states: [],
  entries: [],
  sentence,
});

function leftOver({ alone: { ending }, kept }: Logs, task: WatchCase, search: Search | null): Finding<WrongKind> {
  const names = kept.map(({ name, line }) => `${name}${line === null ? "" : ` (line ${line})`}`);
  const gives = ending.kind === "returned" ? `gives ${replyText(ending.reply)}` : "ends another way";
  const right = ending.kind === "returned" && ending.reply === expectedAnswer(task);
  const where = names.length > 0 ? `, which changed ${listed(names)}` : "";
  const sentence = `State is left over from earlier cases${where}. Run alone, your code ${right ? "gets this case right" : gives}.`;
  const line = kept[0]?.line ?? null;
  if (!search?.steps.length) return unplaced("left-over", line, sentence);
  const misses = missesOf(search, true).filter(({ rival }) => rival === null);
  const step = misses[0]?.step ?? search.steps.length;
  const states = misses.filter((miss) => miss.step === step).map(({ move }) => move.state);
  const at = atStep(search, step);
  return finding(search, "left-over", { ...at, line: line ?? at.line, states }, sentence);
}

/** What can be said of a failing run that has no steps to point at. */
function withoutSteps({ ending, idle }: CaseLog, task: WatchCase, searchKnown: boolean): Finding<WrongKind> | null {
  const { kind, line } = ending;
  if (kind === "threw")
    return unplaced("threw", line, `${line ? `Line ${line}` : "Your code"} threw: ${ending.message}`);
  if (kind === "cut" && idle && line !== null)
    return unplaced("never-ends", line, `The loop on line ${line} kept turning, and took or added nothing new.`);
  if (kind === "cut" || !searchKnown) return null;
  const sentence = `${capital(returned(ending))} before your search took anything, and the answer is ${expectedAnswer(task)}.`;
  return unplaced("stopped-early", line, sentence);
}

export const watchJob: MakeJob = (problem, run) => {
  const events = problem.watchCase(run.args).size * EVENTS_A_STATE;
  return {
    ...run,
    probe: problem.probe,
    probeLimit: PROBE_EVENTS,
    limit: Math.min(Math.max(events, FEWEST_EVENTS), MOST_EVENTS),
  };
};

/** A case whose moves are each worked out once. */
function remembering(task: WatchCase): WatchCase {
  const known = new Map<unknown, ReturnType<WatchCase["moves"]>>();
  return { ...task, moves: (state) => known.get(state) ?? (known.set(state, task.moves(state)).get(state) as []) };
}

/** An engine quotes the code in its message, hooks and all. The judge ran it as it was written. */
function asWritten(log: CaseLog, judged: Reply): CaseLog {
  const same =
    log.ending.kind === "threw" &&
    log.ending.message.startsWith("TypeError") &&
    typeof judged === "object" &&
    judged.kind === "error" &&
    judged.line === log.ending.line;
  return same ? { ...log, ending: { kind: "threw", message: judged.message, line: judged.line } } : log;
}

/** A printed log of one case, which has to serve as its own probe. `answer` is what the program gave, if that is known. */
export function rebuildEvents(
  problem: WatchProblem,
  args: readonly Value[],
  events: readonly BareEvent[],
  answer: number | null,
): Watched {
  const { sites, log } = runOfEvents(events);
  const judged = answer ?? expectedAnswer(problem.watchCase(args));
  const alone: CaseLog = { ...log, idle: false, ending: { kind: "returned", reply: judged, line: null } };
  const watched = rebuild(
    problem,
    { args, probe: args, judged },
    { kind: "logs", sites, alone, probe: alone, after: null, kept: [] },
  );
  return answer === null && watched.kind === "search" ? { ...watched, passed: false } : watched;
}

export const rebuild: Rebuild = (problem, job, recording) => {
  if (recording.kind === "not-loaded") {
    const { noAnswer } = recording;
    return { ...refusal("not-loaded"), reason: `${REASONS["not-loaded"]} ${describeNoAnswer(noAnswer)}` };
  }
  const { sites, after } = recording;
  const alone = asWritten(recording.alone, job.judged);
  const lines = sites.map(({ line }) => line as number);
  const [task, probeTask] = [job.args, job.probe].map((args) => remembering(problem.watchCase(args)));
  const timedOut = typeof job.judged === "object" && job.judged.kind === "timeout";
  const slowAlone = timedOut && after?.ending.kind !== "cut";
  const dirty = after !== null && !slowAlone && !endsAsJudged(alone.ending, job.judged);
  const log = dirty ? after : alone;
  if (!slowAlone && !endsAsJudged(log.ending, job.judged)) return refusal("different-answer");

  const passed = job.judged === expectedAnswer(task);
  // Code that ran out of time among other cases may yet be right on this one.
  const right = passed || (log.ending.kind === "returned" && log.ending.reply === expectedAnswer(task));
  const choice = chooseSearch({ log: recording.probe, task: probeTask, lines }, { log, task, lines });
  const search = "search" in choice ? choice.search : null;
  const stale = dirty && !right ? leftOver(recording, task, search) : null;
  if ("why" in choice || choice.search.steps.length === 0) {
    // Slow code may be cut short here, and yet have ended for the judge.
    const unproved = log.ending.kind === "cut" && !timedOut;
    const astray = () => wrongStart(sites, { log: recording.probe, task: probeTask }, { log, task });
    const wrong = right || unproved ? null : (stale ?? astray() ?? withoutSteps(log, task, search !== null));
    const run = { ...NO_RUN, sites, log, cut: log.ending.kind === "cut" };
    const { report } = readRun(run, { texts: [], values: job.args }, {});
    return {
      ...refusal("why" in choice ? choice.why : "no-steps", wrong),
      report: report.shows === "nothing" ? null : report,
    };
  }
  const { entries, steps, frontier } = choice.search;
  return {
    kind: "search",
    frontier,
    entries: entries.map(({ value, time, sound, ...entry }) => entry),
    steps: steps.map(({ time, until, ...step }) => step),
    ending: log.ending,
    passed,
    wrong: right ? null : (stale ?? firstWrong(choice.search, choice.probe, job.judged)),
    waste: passed ? wasteOf(choice.search) : [],
  };
};
