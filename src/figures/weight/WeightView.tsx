import type { JSX } from "preact";
import { useRecording } from "../../sources/use-recording.ts";
import { usePointing } from "../drawing/pointing.ts";
import layout from "../frame/layout.module.css";
import type { ViewProps } from "../frame/views.ts";
import { WholeSearch } from "../map/WholeSearch.tsx";
import { Counts } from "../panels/Counts.tsx";
import { Leaning } from "../panels/Leaning.tsx";
import { SearchResult } from "../panels/SearchResult.tsx";
import { Task } from "../panels/Task.tsx";
import styles from "./WeightView.module.css";

/** A finished search, and a slider for how far it trusts its heuristic. */
export default function WeightView({ problem, scene, onChange }: ViewProps): JSX.Element {
  const recording = useRecording(problem, scene);
  const pointing = usePointing();
  const t = recording.trace.length;
  return (
    <div class={`${layout.view} ${styles.weightView}`} data-part="view" data-narrow>
      <div class={layout.viewHeading} data-part="view-heading">
        <Task recording={recording} />
        <p class={layout.viewTitle}>{recording.name}</p>
      </div>
      <div class={`${layout.stage} ${styles.stage}`} data-part="stage">
        <WholeSearch recording={recording} t={t} pointing={pointing} />
      </div>
      <div class={styles.below}>
        <Leaning settings={scene} onChange={onChange} />
        <div aria-live="polite">
          <SearchResult recording={recording} tellsEnd />
        </div>
        <Counts recording={recording} t={t} />
      </div>
    </div>
  );
}
