import type { JSX } from "preact";
import { rivalOf, type Scene } from "../../scene/scene.ts";
import type { Recording } from "../../sources/recording.ts";
import { useRecording } from "../../sources/use-recording.ts";
import { number } from "../../text/words.ts";
import ui from "../../ui/controls.module.css";
import type { DomainView } from "../domain-view.ts";
import { usePointing } from "../drawing/pointing.ts";
import layout from "../frame/layout.module.css";
import type { ViewProps } from "../frame/views.ts";
import { SearchLegend, WholeSearch } from "../map/WholeSearch.tsx";
import { Caveat } from "../panels/Caveat.tsx";
import { Counts } from "../panels/Counts.tsx";
import { describeEnd, SearchResult } from "../panels/SearchResult.tsx";
import { Task } from "../panels/Task.tsx";
import { Transport } from "../player/Transport.tsx";
import { usePlayer } from "../player/use-player.ts";
import styles from "./RaceView.module.css";

export function useRacers(problem: DomainView, scene: Scene): [Recording, Recording] {
  return [useRecording(problem, scene), useRecording(problem, rivalOf(scene))];
}

const stepOf = ({ trace }: Recording, step: number): number => Math.min(step, trace.length);
const hasEnded = (recording: Recording, step: number): boolean =>
  recording.progress === null && step >= recording.trace.length;

export function Lanes({ recordings, step }: { recordings: [Recording, Recording]; step: number }): JSX.Element {
  const pointing = usePointing();
  return (
    <div class={styles.lanes} data-part="lanes">
      {recordings.map((recording, lane) => (
        <div class={layout.lane} data-part="lane" key={lane}>
          <p class={layout.viewTitle}>{recording.name}</p>
          <div class={`${layout.stage} ${styles.stage}`} data-part="stage">
            <WholeSearch
              recording={recording}
              t={stepOf(recording, step)}
              beside={recordings[1 - lane]}
              pointing={pointing}
            />
          </div>
          <Counts recording={recording} t={stepOf(recording, step)} />
          <SearchResult recording={recording} tellsEnd={hasEnded(recording, step)} />
        </div>
      ))}
    </div>
  );
}

/** Two searches of one instance under one scrubber. */
export default function RaceView(view: ViewProps): JSX.Element {
  const recordings = useRacers(view.problem, view.scene);
  const player = usePlayer(view, recordings, 9);
  const { step } = player;
  const standing = (recording: Recording): string => {
    const expanded = `${number(recording.trace.counts(stepOf(recording, step)).expanded)} expanded`;
    return `${recording.name}: ${expanded}. ${hasEnded(recording, step) ? `${describeEnd(recording)}.` : ""}`;
  };
  return (
    <div class={`${layout.view} ${styles.raceView}`} data-part="view">
      <div class={layout.viewHeading} data-part="view-heading">
        <Task recording={recordings[0]} />
        <SearchLegend recordings={recordings} />
        <Caveat recording={recordings[0]} />
      </div>
      <Lanes recordings={recordings} step={step} />
      <Transport player={player} />
      <p class={ui.visuallyHidden} aria-live={player.playing ? "off" : "polite"} aria-atomic="true">
        Step {step}. {recordings.map(standing).join(" ")}
      </p>
    </div>
  );
}
