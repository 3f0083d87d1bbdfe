import type { JSX } from "preact";
import { END } from "../../scene/scene.ts";
import { number } from "../../text/words.ts";
import { Select } from "../../ui/Choice.tsx";
import ui from "../../ui/controls.module.css";
import { Icon, IconButton } from "../../ui/Icon.tsx";
import { singleClick } from "../../ui/single-click.ts";
import { useDrawn } from "../../ui/use-drawn.tsx";
import { useLatest } from "../../ui/use-latest.ts";
import styles from "./Transport.module.css";
import type { Player } from "./use-player.ts";
import { useStepKeys } from "./use-step-keys.ts";

export function Transport({ player }: { player: Player }): JSX.Element {
  const { step, last, playing, speed, speeds } = player;
  const latest = useLatest(player);
  useStepKeys(latest);

  // Most steps change only the scrubber, so the rest is kept from one to the next.
  const [atStart, atEnd] = [step === 0, step === last];
  const buttons = useDrawn(
    () => (
      <div class={styles.transportButtons}>
        <IconButton icon="start" label="Restart" idle={atStart} onClick={() => latest.current.seek(0)} />
        <IconButton icon="back" label="Step back" idle={atStart} onClick={() => latest.current.move(-1)} />
        <button
          type="button"
          class={`${ui.button} ${ui.primary} ${styles.play}`}
          onClick={singleClick(() => latest.current.toggle())}
        >
          <Icon name={playing ? "pause" : "play"} />
          {playing ? "Pause" : "Play"}
        </button>
        <IconButton icon="forward" label="Step forward" idle={atEnd} onClick={() => latest.current.move(1)} />
        <IconButton icon="end" label="Jump to the end" idle={atEnd} onClick={() => latest.current.seek(END)} />
      </div>
    ),
    [atStart, atEnd, playing],
  );
  const speedMenu = useDrawn(() => {
    const options = speeds.map((each) => [each, `${number(each)} / s`] as const);
    return <Select label="Speed" quiet value={speed} options={options} onChange={player.setSpeed} />;
  }, [speed, speeds.join()]);

  return (
    <div class={styles.transport} data-part="transport" ref={player.anchor}>
      {buttons}
      <div class={styles.scrubber} data-part="scrubber">
        <input
          type="range"
          aria-label="Step"
          min={0}
          max={last}
          value={step}
          style={{ "--filled": `${(100 * step) / last}%` }}
          onInput={(event) => player.seek(event.currentTarget.valueAsNumber)}
        />
        <span class={styles.stepCount} data-part="step-count" style={{ minWidth: `${2 * number(last).length + 5}ch` }}>
          step <b>{number(step)}</b> of {number(last)}
        </span>
      </div>
      {speedMenu}
    </div>
  );
}
