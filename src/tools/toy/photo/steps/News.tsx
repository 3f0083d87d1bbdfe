import type { ComponentChildren, JSX } from "preact";
import ui from "../../../../ui/controls.module.css";
import styles from "./News.module.css";

/** How the slow work is going. */
export interface Progress {
  /** What is being done, while it is. */
  readonly busy?: string;
  readonly fault?: string;
}

/** The line under the picture. Work under way and faults take the place of its own words. */
export function News({ busy, fault, children }: Progress & { children?: ComponentChildren }): JSX.Element {
  return (
    <div class={styles.news}>
      <p role="status">{busy ?? (fault ? "" : children)}</p>
      {fault && (
        <p class={ui.fault} role="alert">
          {fault}
        </p>
      )}
    </div>
  );
}
