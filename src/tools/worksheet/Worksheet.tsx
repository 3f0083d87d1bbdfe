import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import { toQuery } from "../../scene/query.ts";
import { setQuery } from "../../state/place.ts";
import ui from "../../ui/controls.module.css";
import { useJob } from "../../ui/use-job.ts";
import { problemInAddress } from "../playground/address.ts";
import { type ProblemWorksheet, WORKSHEET_NAMES, type WorksheetName } from "./problem-worksheet.ts";
import { WorksheetMaker } from "./WorksheetMaker.tsx";

interface WorksheetProps {
  loadWorksheet(name: WorksheetName): Promise<ProblemWorksheet>;
}

/** Loads the problem that the address names, and no other. */
export function Worksheet({ loadWorksheet }: WorksheetProps): JSX.Element | null {
  const [problem, setProblem] = useState(
    () => WORKSHEET_NAMES.find((name) => name === problemInAddress()) ?? WORKSHEET_NAMES[0],
  );
  const { result, error } = useJob(useCallback(() => loadWorksheet(problem), [problem]));

  function onProblem(next: WorksheetName): void {
    if (next === problem) return;
    setQuery(toQuery({ problem: next }));
    setProblem(next);
  }

  if (result) return <WorksheetMaker key={problem} problem={problem} worksheet={result} onProblem={onProblem} />;
  return error ? (
    <p class={ui.fault} role="alert">
      {error}
    </p>
  ) : null;
}
