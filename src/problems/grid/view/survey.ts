import { uniformCost } from "../../../search/best-first.ts";
import { endsOf, type Grid } from "../rules/grid.ts";
import { gridProblem } from "../rules/grid-problem.ts";
import { layoutOf } from "../rules/moves.ts";

/** Sums of decimal costs that differ by less than this are the same sum. */
export const SLACK = 1e-7;

const known = new WeakMap<Grid, { readonly costs: Float64Array; readonly order: readonly number[] }>();

/** The least cost from the start to every cell, and the cells in order of it. */
export function surveyOf(grid: Grid): { readonly costs: Float64Array; readonly order: readonly number[] } {
  const made = known.get(grid);
  if (made) return made;
  const survey = { costs: new Float64Array(grid.cells.length).fill(Infinity), order: [] as number[] };
  for (const { node } of uniformCost({ ...gridProblem(grid), isGoal: () => false })) {
    survey.costs[node.state] = node.g;
    survey.order.push(node.state);
  }
  known.set(grid, survey);
  return survey;
}

/** From any start to any goal. */
export const cheapestCost = (grid: Grid): number =>
  endsOf(grid, "goal").reduce((least, goal) => Math.min(least, surveyOf(grid).costs[goal]), Infinity);

export interface CheapestPaths {
  /** Every move that some cheapest path makes. */
  readonly moves: readonly (readonly [from: number, to: number])[];
  readonly count: number;
}

/** Null where some cells cost nothing, since a path could then circle for free. */
export function cheapestPaths(grid: Grid): CheapestPaths | null {
  if (layoutOf(grid).least === 0) return null;
  const [{ costs, order }, { successors }] = [surveyOf(grid), gridProblem(grid)];
  const onwards = new Float64Array(costs.length);
  const least = cheapestCost(grid);
  for (const goal of endsOf(grid, "goal")) if (costs[goal] <= least + SLACK) onwards[goal] = 1;
  const moves: [number, number][] = [];
  for (const cell of order.toReversed()) {
    for (const { state, cost } of successors(cell)) {
      if (!onwards[state] || costs[cell] + cost > costs[state] + SLACK) continue;
      onwards[cell] += onwards[state];
      moves.push([cell, state]);
    }
  }
  return { moves, count: endsOf(grid, "start").reduce((sum, start) => sum + onwards[start], 0) };
}
