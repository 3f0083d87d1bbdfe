import type { Domain, Searchable } from "../../scene/domain.ts";
import type { Scene } from "../../scene/scene.ts";
import { searchOf, specOf } from "../../scene/spec.ts";
import type { Key } from "../../search/problem.ts";
import type { Counts, Found, Mapped, Search } from "../../search/step.ts";
import type { Source } from "../../sources/source.ts";
import { InputError } from "../../text/input-error.ts";
import { number } from "../../text/words.ts";
import { Recorder } from "../../trace/recorder.ts";
import type { Trace } from "../../trace/trace.ts";

type WithRules = Domain & Pick<Searchable, "problem">;

export const rulesOf = ({ domain, searcher }: Source): WithRules => ({ ...domain, problem: searcher.problem });

/** How a search ended. */
export interface SearchEnd extends Counts {
  readonly found: Found | null;
  readonly mapped?: Mapped;
}

/** Runs a search to its end. One that outlasts the budget is the author's mistake, and must not hang the build. */
export function finish(search: Search<unknown>, budget: number): SearchEnd {
  let steps = 0;
  for (const { counts, outcome } of search) {
    if (outcome?.kind === "exhausted") return { ...counts, found: null, mapped: outcome.mapped };
    if (outcome) return { ...counts, found: outcome.kind === "found" ? outcome : null };
    if (++steps >= budget) break;
  }
  throw new InputError(`The search does not end within ${number(budget)} steps.`);
}

/** A scene's whole search, recorded. */
export const traceOf = (domain: WithRules, scene: Scene): Trace<Key> =>
  new Recorder(searchOf(domain, scene.instance, specOf(domain, scene)), scene.budget)
    .advance(Infinity)
    .trace() as Trace<Key>;

const known = new Map<string, SearchEnd>();

/** The end of a scene's search. Lessons quote the same search many times, so each is run once. */
export function endOf(domain: WithRules, scene: Scene): SearchEnd {
  const key = JSON.stringify(scene);
  const end = known.get(key) ?? finish(searchOf(domain, scene.instance, specOf(domain, scene)), scene.budget);
  known.set(key, end);
  return end;
}

export function pathOf(domain: WithRules, scene: Scene): Found {
  const { found } = endOf(domain, scene);
  if (!found) throw new InputError(`This ${domain.nouns.state} cannot reach the goal.`);
  return found;
}
