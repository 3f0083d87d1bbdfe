import { useLayoutEffect, useState } from "preact/hooks";
import { PROBLEM_LABELS, type ProblemName } from "../../scene/problem-names.ts";
import { beginEntry, onReturn } from "../../state/place.ts";
import type { Options } from "../../ui/Choice.tsx";
import { addressProblem, problemInAddress } from "./address.ts";

export const PROBLEM_OPTIONS = Object.entries(PROBLEM_LABELS) as Options<ProblemName>;

/** The problem that the address names. The first render has none, so that it agrees with the HTML. */
export function useProblemName(): [ProblemName | null, (name: ProblemName) => void] {
  const [name, setName] = useState<ProblemName | null>(null);
  useLayoutEffect(() => {
    const follow = (): void => setName(problemInAddress());
    follow();
    return onReturn(follow);
  }, []);
  function choose(next: ProblemName): void {
    if (next === name) return;
    beginEntry();
    addressProblem(next);
    setName(next);
  }
  return [name, choose];
}
