import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { Chip } from "../../../figures/drawing/Card.tsx";
import layout from "../../../figures/frame/layout.module.css";
import type { ViewProps } from "../../../figures/frame/views.ts";
import type { Scene } from "../../../scene/scene.ts";
import { usePlace } from "../../../state/use-place.ts";
import { counted, number } from "../../../text/words.ts";
import ui from "../../../ui/controls.module.css";
import { useJob } from "../../../ui/use-job.ts";
import { edgeLabel, type OwnInstance } from "../domain.ts";
import type { Position } from "../runtime/play-program.ts";
import { shownOf } from "../shown.ts";
import { cardsFor, LargePicture } from "./cards.tsx";
import styles from "./PlayView.module.css";
import { useSession } from "./use-session.ts";

const NO_GAME = { program: "", picks: [] as number[] };

function Game({ position, onPick }: { position: Position; onPick(pick: number): void }): JSX.Element {
  const { isGoal, choices, open, actions, cost } = position;
  const { shown, sample, cards } = useMemo(() => {
    const all = [position.start, position.look, ...choices.map(({ look }) => look)].map((look) => shownOf(...look));
    return { shown: all[1], sample: all, cards: cardsFor((state) => all[state as number], all) };
  }, [position]);
  const made = counted(actions.length, "action") + (cost === actions.length ? "" : `, at a cost of ${number(cost)}`);
  const hasCosts = choices.some((choice) => choice.cost !== 1);
  return (
    <div class={styles.game}>
      <div class={styles.now}>
        <LargePicture shown={shown} sample={sample} />
        <p role="status">
          {isGoal ? <b class="goal">Solved in {made}.</b> : actions.length > 0 ? `${made}.` : "The start."}
        </p>
        <p class={ui.note}>
          {actions
            .filter(Boolean)
            .map((action) => edgeLabel(action))
            .join(", ")}
        </p>
      </div>
      <div class={styles.choices} data-part="choices">
        {choices.map((choice, i) => (
          <button key={i} type="button" onClick={() => onPick(i)}>
            {edgeLabel(choice.action, hasCosts ? choice.cost : undefined)}
            <Chip cards={cards} state={i + 2} parent={1} look="frontier" />
          </button>
        ))}
        {open > choices.length && <p class={ui.note}>And {number(open - choices.length)} more, which are not shown.</p>}
        {open === 0 && !isGoal && <p>No action is open here. Undo, and try another way.</p>}
      </div>
    </div>
  );
}

/** The reader plays the problem by hand, choosing among its actions. */
export default function PlayView({ scene: { instance } }: ViewProps<Scene<OwnInstance>>): JSX.Element {
  const [{ run }] = useSession(instance);
  // Picks mean nothing in another program.
  const program = useMemo(() => JSON.stringify([instance.code, instance.input, instance.files]), [instance]);
  const [game, setGame] = usePlace("own game", NO_GAME);
  const picks = game.program === program ? game.picks : NO_GAME.picks;
  const { result, error } = useJob(useMemo(() => run && (() => run.ask("play", picks)), [run, picks]));
  // The last position stays up meanwhile, so that its pieces can glide to the next.
  const last = useRef(result);
  last.current = result ?? last.current;
  const view = useRef<HTMLDivElement>(null);

  function play(next: number[]): void {
    setGame({ program, picks: next });
    // The button that was pressed may go, and the keys should stay in the figure.
    view.current?.focus({ preventScroll: true });
  }

  return (
    <div class={`${layout.view} ${styles.playView}`} data-part="view">
      <div class={layout.viewHeading} data-part="view-heading">
        <p class={layout.viewTitle}>Choose an action</p>
      </div>
      <div ref={view} class={styles.table} tabIndex={-1}>
        <div class={ui.buttonRow}>
          {Object.entries({ Undo: picks.slice(0, -1), "Start again": [] }).map(([label, next]) => (
            <button
              key={label}
              type="button"
              class={`${ui.button} ${ui.small}`}
              disabled={picks.length === 0}
              onClick={() => setGame({ program, picks: next })}
            >
              {label}
            </button>
          ))}
        </div>
        {error && (
          <p class={ui.fault} role="alert">
            {error}
          </p>
        )}
        {!error && last.current && <Game position={last.current} onPick={(pick) => result && play([...picks, pick])} />}
      </div>
    </div>
  );
}
