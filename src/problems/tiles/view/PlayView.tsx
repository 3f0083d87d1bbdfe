import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import layout from "../../../figures/frame/layout.module.css";
import type { ViewProps } from "../../../figures/frame/views.ts";
import { usePlace } from "../../../state/use-place.ts";
import { counted } from "../../../text/words.ts";
import ui from "../../../ui/controls.module.css";
import { Icon } from "../../../ui/Icon.tsx";
import type { TileScene } from "../domain.ts";
import { type Board, formatBoard, sameBoard } from "../rules/board.ts";
import { BigBoard } from "./BigBoard.tsx";
import { BoardChip } from "./BoardCard.tsx";
import styles from "./PlayView.module.css";
import { useGoal } from "./use-goal.ts";
import workings from "./workings.module.css";

export interface Walk {
  /** Every board so far, from the start to the one on show. */
  readonly trail: readonly Board[];
  go(board: Board): void;
  reset(): void;
}

export function useWalk(view: string, start: Board): Walk {
  const first = useMemo(() => [start], [start]);
  const [trail, setWalked] = usePlace<readonly Board[]>(`${view} ${formatBoard(start)}`, first);
  return { trail, go: (board) => setWalked([...trail, board]), reset: () => setWalked([start]) };
}

/** A board to slide, its goal, and a count of the moves made. */
export function PlayBoard({ walk: { trail, go, reset }, goal }: { walk: Walk; goal: Board }): JSX.Element {
  const board = trail[trail.length - 1];
  const moves = counted(trail.length - 1, "move");
  return (
    <div class={`${workings.boardColumn} ${styles.playBoard}`} data-part="play-board">
      <BigBoard board={board} goal={goal} onChange={go} />
      <div class={styles.playFacts}>
        <BoardChip board={goal} look="goal" tag="goal" />
        <p aria-live="polite">{sameBoard(board, goal) ? <b class="goal">Solved in {moves}</b> : <b>{moves}</b>}</p>
        <button
          type="button"
          class={`${ui.button} ${ui.small}`}
          data-idle={trail.length === 1 || undefined}
          onClick={reset}
        >
          <Icon name="again" />
          Start again
        </button>
      </div>
    </div>
  );
}

export default function PlayView({ scene }: ViewProps<TileScene>): JSX.Element {
  return (
    <div class={`${layout.view} ${styles.playView}`} data-part="view" data-narrow>
      <div class={layout.viewHeading} data-part="view-heading">
        <p class={layout.viewTitle}>Slide the tiles</p>
      </div>
      <PlayBoard walk={useWalk("play", scene.instance.board)} goal={useGoal(scene.instance)} />
    </div>
  );
}
