import type { Path } from "../job.ts";
import type { Log } from "../log.ts";
import { firstPassedOver } from "../rebuild/split.ts";
import type { Tree } from "../rebuild/tree.ts";
import { valueAt } from "../spelling.ts";
import { numberFields, stepsIn } from "./fields.ts";
import type { Sample } from "./sample.ts";

export interface CostReading {
  readonly numbers: readonly Path[];
  /** A number outside the state that never falls along a move, and is no count of the entries so far. */
  readonly cost: Path | null;
  /** The number by which a heap hands entries back. */
  readonly priority: Path | null;
}

const STEPS_CHECKED = 500;

export const measureOf =
  ({ values }: Log, { nodes }: Tree, path: Path) =>
  (node: number): number =>
    Number(valueAt(values[nodes[node].value][1], path));

export function costsOf(log: Log, searches: readonly Tree[], sample: Sample, state: readonly Path[]): CostReading {
  const numbers = numberFields(sample, state);
  const longest = searches.reduce((a, b) => (b.takes.length > a.takes.length ? b : a));
  const isCounter = (path: Path): boolean => {
    const measure = measureOf(log, longest, path);
    const forks = new Set(longest.nodes.map(({ parent }) => parent)).size < longest.nodes.length;
    return forks && longest.nodes.every((_, node) => node < 2 || measure(node) === measure(node - 1) + 1);
  };
  const always = (path: Path, holds: (step: number) => boolean): boolean => stepsIn(sample, path).every(holds);
  const moving = numbers.filter((path) => !isCounter(path) && !always(path, (step) => step === 0));
  const strict = moving.filter((path) => always(path, (step) => step > 0));
  // A heap that is led by a greedy estimate may always hand back its newest entry, as a stack would.
  const ranks = (path: Path): boolean => {
    const measure = measureOf(log, longest, path);
    const { nodes, frontier } = longest;
    const partsSiblings = nodes.some(
      ({ parent }, node) => parent !== null && parent === nodes[node - 1].parent && measure(node) !== measure(node - 1),
    );
    return frontier === "heap" || (frontier === "stack" && partsSiblings);
  };
  const priority = moving.find(
    (path) => ranks(path) && !firstPassedOver(longest, measureOf(log, longest, path), STEPS_CHECKED),
  );
  if (!priority) return { numbers, priority: null, cost: strict[0] ?? null };
  // A priority may be a cost and an estimate. One that starts from nothing, beside a count of moves, is the cost itself.
  const under = strict.find(
    (path) =>
      path !== priority &&
      sample.moves.every(([, entry]) => Number(valueAt(entry, path)) <= Number(valueAt(entry, priority))),
  );
  const counts =
    under &&
    always(under, (step) => step === 1) &&
    strict.includes(priority) &&
    valueAt(sample.values[0], priority) === 0;
  return { numbers, priority, cost: under && !counts ? under : priority };
}
