import type { DomainView } from "../../../../figures/domain-view.ts";
import { nameCards } from "../../../../figures/drawing/name-cards.tsx";
import type { CodeRunner } from "../../../judge/code-runner.ts";
import type { Reply } from "../../../judge/replies.ts";
import type { Refusal, WatchCase, WatchProblem } from "../../../watch/types.ts";
import { rebuild, watchJob } from "../../../watch/watch.ts";
import type { Case, Interview } from "../../interview.ts";
import type { Code } from "../../Workbench.tsx";
import type { Seen } from "./watched-recording.tsx";

/** Code that has been judged, and what it gave. */
export interface Run extends Code {
  readonly interview: Interview;
  readonly cases: readonly Case[];
  readonly replies: readonly Reply[];
  readonly runner: CodeRunner;
}

/** A run, with what it takes to watch it. */
export interface LoadedRun extends Run {
  readonly rules: WatchProblem;
  readonly problem: DomainView;
}

/** The figures name a cell by x and y. Code indexes it by row and column, and so must the picture beside that code. */
export function namedAsInCode(problem: DomainView, task: WatchCase): DomainView {
  if (!task.paired) return problem;
  const { domain } = problem;
  const cards = nameCards(task.nouns.state, task.name, task.name(task.size - 1).length, 2);
  const words: typeof domain.words = (instance) => ({ ...domain.words(instance), state: task.name });
  return { ...problem, cards: () => cards, domain: { ...domain, words } };
}

/** Runs the code again on one case, and rebuilds the search that it makes. */
export async function watchCase(run: LoadedRun, index: number, signal: AbortSignal): Promise<Seen | Refusal> {
  const { interview, cases, replies, runner, language, source, rules, problem } = run;
  const { args } = cases[index];
  const earlier = cases.slice(0, index).map((each) => each.args);
  const job = watchJob(rules, { source, name: interview.name, args, earlier, judged: replies[index] });
  // Once begun it is left to finish, which is quicker than loading Python again.
  const log = await runner.record(language, job);
  signal.throwIfAborted();
  const search = rebuild(rules, job, log);
  const task = rules.watchCase(args);
  return search.kind === "refusal" ? search : { problem: namedAsInCode(problem, task), task, search };
}
