import type { JSX } from "preact";
import layout from "../../../../figures/frame/layout.module.css";
import { BoardChip } from "../../../../problems/tiles/view/BoardCard.tsx";
import { playgroundUrl } from "../../../../problems/tiles/view/playground-url.ts";
import { writerFor } from "../../../../text/told-apart.ts";
import { counted, number } from "../../../../text/words.ts";
import ui from "../../../../ui/controls.module.css";
import { Exhibit } from "../../Findings.tsx";
import { RUN_BUDGET } from "../count/count-matches.ts";
import styles from "./AuditReport.module.css";
import type { Audit } from "./heuristic-audit.ts";
import type { Heat, Lap } from "./heuristic-race.ts";

function comparison({ aboveManhattan: above, belowManhattan: below }: Audit): string {
  if (above && below) return `It is above Manhattan on ${counted(above, "board")}, and below on ${number(below)}.`;
  if (above) return `It is above Manhattan on ${counted(above, "board")}, and never below.`;
  return below
    ? `It is below Manhattan on ${counted(below, "board")}, and never above.`
    : "It equals Manhattan on every board.";
}

export function AuditReport({ audit }: { audit: Audit }): JSX.Element {
  const { boards, overestimate, overestimates, drop, drops, consistent, mean } = audit;
  const high = overestimate ? writerFor(overestimate.h - overestimate.distance) : number;
  const steep = drop ? writerFor(drop[0].h - drop[1].h - 1) : number;
  return (
    <>
      {overestimate ? (
        <Exhibit picture={<BoardChip board={overestimate.board} caption={`h = ${high(overestimate.h)}`} />}>
          <p>
            <b class={ui.wrong}>It overestimates</b> on {number(overestimates)} of {counted(boards, "board")}. This is
            the simplest: h is {high(overestimate.h)}, but it takes {counted(overestimate.distance, "move")}.{" "}
            <a href={playgroundUrl({ board: overestimate.board, algorithm: "astar" })}>See it solved</a>.
          </p>
        </Exhibit>
      ) : (
        <p>
          <b class="goal">It never overestimates</b>, on any of the {number(boards)} solvable boards.
        </p>
      )}
      {drop && (
        <Exhibit
          picture={
            <>
              <BoardChip board={drop[0].board} caption={`h = ${steep(drop[0].h)}`} />
              <span aria-hidden="true">→</span>
              <BoardChip board={drop[1].board} caption={`h = ${steep(drop[1].h)}`} />
            </>
          }
        >
          <p>
            <b class={ui.wrong}>It falls by more than 1</b> on {counted(drops, "move")}. On this one it falls by{" "}
            {steep(drop[0].h - drop[1].h)}.
          </p>
        </Exhibit>
      )}
      {!drop && (
        <p>
          <b class="goal">No move lowers it by more than 1</b>
          {consistent ? "." : ", but a consistent heuristic must also be 0 at the goal."}
        </p>
      )}
      <p class={ui.note}>
        It averages {number(mean.h)}, against {number(mean.manhattan)} for Manhattan and {number(mean.distance)} for the
        true distance. {comparison(audit)}
      </p>
    </>
  );
}

function Bar({ name, lap, heat }: { name: string; lap: Lap; heat: Heat }): JSX.Element {
  const share = lap.expanded / Math.max(heat.yours.expanded, heat.manhattan.expanded);
  return (
    <p class={styles.lap}>
      <span>{name}</span>
      <span class={styles.lapTrack}>
        <span class={lap === heat.yours ? styles.yours : undefined} style={{ width: `${100 * share}%` }} />
      </span>
      <span>
        {lap.length === null ? `given up at ${number(RUN_BUDGET)}` : number(lap.expanded)}
        {lap.length !== null && lap.length > heat.distance && <b class={ui.wrong}> but {lap.length} moves</b>}
      </span>
    </p>
  );
}

export function Heats({ heats }: { heats: readonly Heat[] }): JSX.Element {
  return (
    <div class={styles.heats} data-part="heats">
      <p class={layout.viewTitle}>The race: boards that A* expands</p>
      {heats.map((heat) => (
        <Exhibit key={heat.distance} picture={<BoardChip board={heat.board} caption={`${heat.distance} moves`} />}>
          <Bar name="Yours" lap={heat.yours} heat={heat} />
          <Bar name="Manhattan" lap={heat.manhattan} heat={heat} />
        </Exhibit>
      ))}
    </div>
  );
}
