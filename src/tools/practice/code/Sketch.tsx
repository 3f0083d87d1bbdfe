import type { ComponentChildren, JSX } from "preact";
import styles from "./Sketch.module.css";

interface SketchProps {
  /** Given for an example. */
  readonly gives?: number | false;
  readonly children: ComponentChildren;
}

/** The frame of a case's picture. */
export function Sketch({ gives = false, children }: SketchProps): JSX.Element {
  return (
    <div class={styles.sketch} data-part="sketch">
      {children}
      {gives !== false && <b class={styles.gives}>gives {gives}</b>}
    </div>
  );
}
