import type { JSX } from "preact";
import { Legend } from "../../../figures/drawing/Dots.tsx";
import { usePointing } from "../../../figures/drawing/pointing.ts";
import layout from "../../../figures/frame/layout.module.css";
import { showsPanel, type ViewProps } from "../../../figures/frame/views.ts";
import { WholeSearch } from "../../../figures/map/WholeSearch.tsx";
import { Counts } from "../../../figures/panels/Counts.tsx";
import { Leaning } from "../../../figures/panels/Leaning.tsx";
import { Narration } from "../../../figures/panels/Narration.tsx";
import { SearchHeading } from "../../../figures/panels/SearchHeading.tsx";
import { Transport } from "../../../figures/player/Transport.tsx";
import { usePlayer } from "../../../figures/player/use-player.ts";
import { ALGORITHMS, uses } from "../../../search/algorithms.ts";
import type { Recording } from "../../../sources/recording.ts";
import { useRecording } from "../../../sources/use-recording.ts";
import { Segmented, Select } from "../../../ui/Choice.tsx";
import ui from "../../../ui/controls.module.css";
import type { Terrain } from "../rules/grid.ts";
import { HEURISTICS } from "../rules/heuristics.ts";
import { SHOW, shownIn } from "../shown.ts";
import styles from "./GridView.module.css";
import { type GridViewProps, onEasel } from "./painting/easel.tsx";
import { MOST_DRAWN_CELLS } from "./picture/shapes.ts";
import { useShortfall } from "./use-shortfall.ts";

const TIES = [
  ["fifo", "the oldest"],
  ["low-h", "the lowest h"],
] as const;

const DISTANCES = Object.entries(HEURISTICS).flatMap(([name, { label }]) =>
  name === "auto" ? [] : [[name, label] as const],
);

/** Such a map is larger with the panels beside it. One of few rows has all the room that it needs either way. */
const isTall = ({ width, height }: Terrain): boolean => height > 15 && width < 1.4 * height;

/** The map as large as it will go, with the shared panels round it. */
function GridView(view: GridViewProps): JSX.Element {
  const { scene, onChange } = view;
  const own = useRecording(view.problem, scene);
  const recording = own as Recording;
  const player = usePlayer(view as ViewProps, [recording], 9);
  const pointing = usePointing();
  const t = player.step;
  const shortfall = useShortfall(own, t);
  const ended = recording.trace.outcomeAt(t) !== null;
  const { width, height, cells } = scene.instance;
  const { twoSided } = ALGORITHMS[scene.algorithm];
  const { goalless } = recording.trace.data;
  const shown = shownIn(scene);
  return (
    <div
      class={`${layout.view} ${styles.gridView}`}
      data-part="view"
      data-tall={isTall(scene.instance) || undefined}
      style={{ "--ratio": width / height }}
    >
      <SearchHeading recording={recording} />
      <div class={`${layout.stage} ${styles.stage}`} data-part="stage">
        <WholeSearch {...{ recording, t, pointing }} onChange={showsPanel(scene, "brushes") ? () => {} : undefined} />
      </div>
      <div class={styles.choices}>
        {showsPanel(scene, "show") && (cells.length <= MOST_DRAWN_CELLS || shown !== "plain") && (
          <Select
            label={SHOW.label}
            value={shown}
            options={SHOW.choices}
            onChange={(show) => onChange({ show } as object)}
          />
        )}
        {scene.panels && showsPanel(scene, "heuristic") && uses(scene.algorithm, "heuristic") && (
          <Select
            label="Heuristic"
            value={scene.heuristic}
            options={DISTANCES}
            onChange={(heuristic) => onChange({ heuristic })}
          />
        )}
        {showsPanel(scene, "slider") && <Leaning settings={scene} onChange={onChange} />}
        {shown === "ties" && uses(scene.algorithm, "ties") && (
          <Segmented
            label="Of equals, take"
            value={recording.spec.ties}
            options={TIES}
            onChange={(ties) => onChange({ ties })}
          />
        )}
        <Legend
          roles={
            goalless ? ["explored", "frontier", "next"] : ["explored", "frontier", ended ? "path" : "next", "goal"]
          }
          twoSided={twoSided}
        />
        {uses(scene.algorithm, "width") && (
          <span class={ui.note}>
            <b class={ui.wrong}>×</b> thrown away
          </span>
        )}
      </div>
      <Transport player={player} />
      <div class={styles.account}>
        {shortfall ? (
          <p class={styles.shortfall} data-part="shortfall" role="status">
            {shortfall.why}
          </p>
        ) : (
          <Narration recording={recording} player={player} />
        )}
        <Counts recording={recording} t={t} />
      </div>
    </div>
  );
}

export default onEasel(GridView);
