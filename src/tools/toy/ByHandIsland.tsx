import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Figure } from "../../figures/frame/Figure.tsx";
import layout from "../../figures/frame/layout.module.css";
import type { Board } from "../../problems/tiles/rules/board.ts";
import shared from "../../problems/tiles/view/board-and-facts.module.css";
import { counted } from "../../text/words.ts";
import ui from "../../ui/controls.module.css";
import styles from "./ByHandIsland.module.css";
import { ToyBoard } from "./board/ToyBoard.tsx";
import { instruction } from "./model/pushes.ts";
import { labelsOf, type Toy } from "./model/toy.ts";
import { usePractice } from "./screens/use-practice.ts";
import { Purpose } from "./screens/Words.tsx";

interface ByHandProps {
  readonly start: Board;
  readonly goal: Board;
  /** The exercise is done when these hold their own tiles. */
  readonly cells: readonly number[];
}

/** The solve page's practice, for the first few stages of one board. */
export default function ByHandIsland({ start, goal, cells }: ByHandProps): JSX.Element {
  const toy = useMemo((): Toy => ({ rows: goal.rows, cols: goal.cols, goal: goal.tiles, faces: "numbers" }), [goal]);
  const [practised, setPractised] = useState<readonly string[]>([]);
  const [guided, setGuided] = useState(false);
  const practice = usePractice(toy, start.tiles, practised, setPractised);
  const done = cells.every((cell) => practice.tiles[cell] === goal.tiles[cell]);
  const teaching = done ? undefined : practice.teaching;
  const push = teaching && (guided ? practice.next : practice.hint);
  const moves = counted(practised.join("").length, "move");
  const invitation = practised.length > 0 ? `${moves} so far.` : "Tap a tile in line with the gap.";

  function help(): void {
    if (push) practice.make(push.moves);
    setGuided(true);
  }

  function reset(): void {
    setPractised([]);
    setGuided(false);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!(event.altKey || event.ctrlKey || event.metaKey) && practice.onKey(event.key)) event.preventDefault();
  }

  return (
    <Figure onReset={practised.length > 0 || guided ? reset : undefined}>
      <div class={layout.viewHeading} data-part="view-heading">
        <p class={layout.viewTitle}>By hand</p>
      </div>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the buttons inside */}
      <div class={`${shared.boardAndFacts} ${styles.byHand}`} onKeyDown={onKeyDown}>
        <div class={styles.toy}>
          <ToyBoard {...practice.board} push={push} {...(done && { targets: [], locked: cells })} />
        </div>
        <div>
          <div class={styles.words} role="status">
            <p class={ui.note}>{teaching?.stage ?? "Finished"}</p>
            <p class={styles.say} data-role={done ? "done" : undefined}>
              {done ? `Done in ${moves}` : push ? instruction(push, labelsOf(toy)) : "Your turn"}
            </p>
            <p>{teaching && (push ? <Purpose {...teaching} /> : invitation)}</p>
          </div>
          <div class={ui.buttonRow}>
            <button
              type="button"
              class={`${ui.button} ${done ? "" : ui.primary} ${styles.help}`}
              onClick={done ? reset : help}
            >
              {done ? "Try again" : push ? "Do it for me" : "Show hints"}
            </button>
            <button
              type="button"
              class={ui.button}
              data-idle={practised.length === 0 || undefined}
              onClick={practice.undo}
            >
              Undo
            </button>
          </div>
        </div>
      </div>
    </Figure>
  );
}
