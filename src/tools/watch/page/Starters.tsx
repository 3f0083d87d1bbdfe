import type { JSX } from "preact";
import ui from "../../../ui/controls.module.css";
import { EXAMPLES } from "./examples.ts";
import type { Desk } from "./use-work.ts";
import styles from "./WatchPage.module.css";
import { NO_WORK, type Work } from "./work.ts";

interface StartersProps {
  readonly desk: Desk;
  onExample(work: Work): void;
  /** Hears that other work, which is not to be run yet, has taken the page. */
  onReplace(): void;
}

/** The examples, and the ways back to an empty page or to earlier work. */
export function Starters({ desk, onExample, onReplace }: StartersProps): JSX.Element {
  const { work, replace, bringBack } = desk;
  const link = (label: string, change: () => void): JSX.Element => (
    <button
      type="button"
      class={ui.linkButton}
      onClick={() => {
        onReplace();
        change();
      }}
    >
      {label}
    </button>
  );
  return (
    <div class={`${styles.examples} ${ui.buttonRow}`}>
      <span class={ui.note}>Try</span>
      {EXAMPLES.map(({ label, work: example }) => (
        <button
          key={label}
          type="button"
          class={`${ui.button} ${ui.small}`}
          onClick={() => {
            replace(example);
            onExample(example);
          }}
        >
          {label}
        </button>
      ))}
      <span class={styles.own}>
        {bringBack && link("Bring back your earlier work", bringBack)}
        {work.files[work.main] && link("Start afresh", () => replace(NO_WORK))}
      </span>
    </div>
  );
}
