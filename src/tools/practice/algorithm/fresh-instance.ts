import { searchOf } from "../../../scene/spec.ts";
import type { Search } from "../../../search/step.ts";
import type { Source } from "../../../sources/source.ts";
import { type Exercise, specFor } from "./exercise.ts";

const FEWEST_STEPS = 5;
const MOST_STEPS = 13;
const DRAWS = 300;

/** 2 for a search short enough to do by hand that also leaves its path, 1 for one that is only short, else 0. */
function interest(search: Search<unknown>): number {
  let steps = 0;
  for (const { outcome } of search) {
    if (++steps > MOST_STEPS) break;
    if (outcome?.kind === "found" && steps > 1) return steps >= Math.max(FEWEST_STEPS, outcome.path.length + 1) ? 2 : 1;
  }
  return 0;
}

/** Of the instances that `draw` gives, another for which the search can be done by hand. */
export function freshInstance<Instance>(
  { domain, searcher }: Source<Instance>,
  exercise: Exercise<Instance>,
  draw: () => Instance,
): Instance {
  const [spec, before] = [specFor(domain, exercise), JSON.stringify(domain.write(exercise.instance))];
  let plain = exercise.instance;
  for (let drawn = 0; drawn < DRAWS; drawn++) {
    const instance = draw();
    if (JSON.stringify(domain.write(instance)) === before) continue;
    const grade = interest(searchOf(searcher, instance, spec));
    if (grade === 2) return instance;
    if (grade === 1) plain = instance;
  }
  return plain;
}
