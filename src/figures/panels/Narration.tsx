import type { JSX } from "preact";
import type { Recording } from "../../sources/recording.ts";
import ui from "../../ui/controls.module.css";
import type { Player } from "../player/use-player.ts";
import styles from "./Narration.module.css";
import { narrate } from "./narrate.ts";

interface NarrationProps {
  readonly recording: Recording;
  readonly player: Player;
  /** For a search that is not one of ours. */
  readonly sentence?: string;
}

/** Spoken after each step by hand, and silent during play so that a screen reader is not flooded. */
export function Narration({ recording, player, sentence }: NarrationProps): JSX.Element {
  return (
    <p class={styles.narration} data-part="narration" aria-live={player.playing ? "off" : "polite"} aria-atomic="true">
      <span class={ui.visuallyHidden}>Step {player.step}. </span>
      {sentence ?? narrate(recording, player.step)}
    </p>
  );
}
