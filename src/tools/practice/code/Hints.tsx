import type { ComponentChildren, JSX } from "preact";
import { usePlace } from "../../../state/use-place.ts";
import ui from "../../../ui/controls.module.css";
import { singleClick } from "../../../ui/single-click.ts";
import styles from "./Hints.module.css";

interface HintsProps {
  readonly name: string;
  readonly hints: readonly string[];
  /** The solution. */
  readonly children: ComponentChildren;
}

/** Help a little at a time, with the solution last. */
export function Hints({ name, hints, children }: HintsProps): JSX.Element {
  const [shown, setShown] = usePlace(`hints:${name}`, 0);
  const solved = shown > hints.length;
  const hint = `Show hint ${shown + 1} of ${hints.length}`;
  return (
    <div class={styles.hints} data-part="hints">
      <ol aria-live="polite" aria-label="Hints">
        {hints.slice(0, shown).map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ol>
      <button
        type="button"
        class={`${ui.button} ${ui.small}`}
        onClick={singleClick(() => setShown(solved ? hints.length : shown + 1))}
      >
        {shown < hints.length ? hint : solved ? "Hide the solution" : "Show the solution"}
      </button>
      {solved && children}
    </div>
  );
}
