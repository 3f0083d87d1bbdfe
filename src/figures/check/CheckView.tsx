import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import { specOf } from "../../scene/spec.ts";
import ui from "../../ui/controls.module.css";
import { useJob } from "../../ui/use-job.ts";
import layout from "../frame/layout.module.css";
import type { ViewProps } from "../frame/views.ts";
import styles from "./Check.module.css";
import { HeuristicReport } from "./HeuristicReport.tsx";

/** The scene's heuristic, tried on every state that can be reached. */
export default function CheckView({ problem, scene }: ViewProps): JSX.Element {
  const { instance, heuristic } = scene;
  const { order } = specOf(problem.domain, scene);
  const { checkHeuristic } = problem.searcher;
  const work = useCallback(
    (signal: AbortSignal) =>
      (checkHeuristic as NonNullable<typeof checkHeuristic>)(instance, { heuristic, order }, signal),
    [instance, heuristic, order],
  );
  const { result, error } = useJob(work);
  const words = problem.domain.words(instance, scene);
  return (
    <div class={`${layout.view} ${styles.checkView}`} data-part="view">
      <div class={layout.viewHeading} data-part="view-heading">
        <p class={layout.viewTitle}>Check of the heuristic: {problem.domain.heuristics[heuristic].label}</p>
      </div>
      <div class={styles.report} aria-live="polite">
        {result ? (
          <HeuristicReport
            check={result}
            cards={problem.cards(instance)}
            edge={(action, cost) => words.edge(action, cost, false)}
          />
        ) : (
          <p class={error ? ui.fault : ui.note}>{error ?? "Checking…"}</p>
        )}
      </div>
    </div>
  );
}
