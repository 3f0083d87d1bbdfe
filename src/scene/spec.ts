import { ALGORITHMS, type AlgorithmName, refusalOf, uses } from "../search/algorithms.ts";
import { ITERATIVE_REPEATS } from "../search/iterative.ts";
import { hasNoGoal } from "../search/problem.ts";
import type { SearchSpec } from "../search/spec.ts";
import type { Search } from "../search/step.ts";
import { InputError } from "../text/input-error.ts";
import type { Domain, Searchable } from "./domain.ts";
import type { Value } from "./field.ts";
import { searchFields } from "./fields.ts";
import type { Convention, SearchChoice } from "./scene.ts";

export const SPEC_FIELDS = [
  "algorithm",
  "heuristic",
  "weight",
  "limit",
  "width",
  "order",
  "ties",
  "goalTest",
  "repeats",
  "stack",
] as const;

/** The conventions that a set of rules gives an algorithm. */
export function conventionsOf(
  domain: Domain,
  { rules, algorithm }: Pick<SearchChoice, "rules" | "algorithm">,
): Pick<SearchSpec, Convention> {
  return domain.rules[rules ?? Object.keys(domain.rules)[0]].conventions(ALGORITHMS[algorithm]);
}

/** Whether the algorithm can do as this value says. One that keeps no table cannot skip all that it has seen. */
export const accepts = (algorithm: AlgorithmName, field: keyof SearchSpec, value: Value): boolean =>
  uses(algorithm, field) &&
  (field !== "repeats" || !ALGORITHMS[algorithm].bound || ITERATIVE_REPEATS.some((each) => each === value));

/** The search as it will really run: whatever was not chosen, or is of no use to the algorithm, is the default. */
export function specOf(domain: Domain, chosen: SearchChoice): SearchSpec {
  const [fields, usual] = [searchFields(domain), conventionsOf(domain, chosen) as Partial<SearchSpec>];
  const values = SPEC_FIELDS.map((field) => {
    const value = chosen[field];
    const stands = value !== undefined && accepts(chosen.algorithm, field, value);
    return [field, stands ? value : (usual[field] ?? fields[field].initial)];
  });
  return Object.fromEntries(values);
}

export function searchOf<Instance, State>(
  domain: Pick<Searchable<Instance, State>, "problem">,
  instance: Instance,
  spec: SearchSpec,
): Search<State> {
  const problem = domain.problem(instance, spec);
  const refusal = refusalOf(spec.algorithm, problem);
  if (refusal) throw new InputError(refusal);
  return ALGORITHMS[spec.algorithm].search(problem, spec);
}

/** Why this search of this instance may return a path that is not the cheapest, or null if it cannot. */
export function doubtOf<Instance>(domain: Searchable<Instance>, instance: Instance, spec: SearchSpec): string | null {
  const [{ doubt }, facts] = [ALGORITHMS[spec.algorithm], domain.facts(instance, spec.heuristic)];
  if (!hasNoGoal(domain.problem(instance, spec))) return doubt(facts, spec, domain.nouns);
  // With no goal, no estimate is used and no test is made.
  const unguided = { equalCosts: facts.equalCosts, admissible: true, consistent: true, exactBesideGoal: true };
  return doubt(unguided, { ...spec, goalTest: "take" }, domain.nouns);
}
