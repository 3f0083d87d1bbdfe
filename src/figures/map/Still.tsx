import type { JSX } from "preact";
import { useRecording } from "../../sources/use-recording.ts";
import { usePointing } from "../drawing/pointing.ts";
import layout from "../frame/layout.module.css";
import type { ViewProps } from "../frame/views.ts";
import { WholeSearch } from "./WholeSearch.tsx";

/** The whole of a search at the scene's step, for a page that will not bring it to life. */
export function Still({ problem, scene }: Pick<ViewProps, "problem" | "scene">): JSX.Element {
  const recording = useRecording(problem, scene);
  const t = Math.min(scene.step, recording.trace.length);
  return (
    <div class={layout.stage} data-part="stage" inert>
      <WholeSearch recording={recording} t={t} pointing={usePointing()} />
    </div>
  );
}
