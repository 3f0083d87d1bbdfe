import type { Counts } from "../../../../search/step.ts";

/** What a program may be counting, the most usual first. */
export const COUNTINGS = [
  "expanded",
  "expanded-and-goal",
  "expanded-less-start",
  "generated",
  "generated-and-start",
  "added",
  "added-and-start",
  "taken",
  "taken-less-goal",
] as const;
export type Counting = (typeof COUNTINGS)[number];

/** How a run ended. */
export interface Ending extends Counts {
  readonly iterative: boolean;
  readonly found: boolean;
  readonly goalTaken: boolean;
  /** Nodes taken but not expanded: copies, or those past an iterative search's bound. */
  readonly skipped: number;
  /** Nodes that left the frontier for a cheaper route to the same board. */
  readonly replaced: number;
  /** Successors that never joined the frontier. */
  readonly turnedAway: number;
}

export type Term = keyof Counts | "start" | "goal" | "skipped" | "replaced";
/** Amounts to add up, beginning with the run's own counts. */
export type Sum = Readonly<Partial<Record<Term, number>>>;

/** How a counting follows from a run's counts. Null where it makes no sense, or is only another's twin. */
export function sumFor(counting: Counting, ending: Ending): Sum | null {
  const { expanded, generated, frontier, skipped, replaced, iterative } = ending;
  const goal = Number(ending.goalTaken);
  // Whatever joined the frontier is still there, or has left it in one of four ways.
  const joined = iterative || !ending.turnedAway ? null : { expanded, frontier, goal, skipped, replaced };
  const sums: Record<Counting, Sum | null> = {
    expanded: { expanded },
    "expanded-and-goal": ending.found ? { expanded, goal: 1 } : null,
    "expanded-less-start": { expanded, start: -1 },
    generated: { generated, start: iterative ? -1 : 0 },
    "generated-and-start": { generated, start: iterative ? 0 : 1 },
    added: joined && { ...joined, start: -1 },
    "added-and-start": joined,
    taken: skipped ? { expanded, skipped, goal } : null,
    "taken-less-goal": skipped && goal ? { expanded, skipped } : null,
  };
  return sums[counting];
}

export const totalOf = (sum: Sum): number => Object.values(sum).reduce((total, amount) => total + amount, 0);
