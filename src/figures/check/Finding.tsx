import type { ComponentChildren, JSX } from "preact";
import styles from "./Check.module.css";

interface FindingProps {
  /** `so far` is for what held wherever it was tried, but is not proved. */
  readonly holds: "yes" | "no" | "so far";
  readonly name: string;
  readonly children: ComponentChildren;
}

export function Finding({ holds, name, children }: FindingProps): JSX.Element {
  return (
    <p data-part="finding" data-holds={holds}>
      <b>{name}</b> {children}
    </p>
  );
}

/** An action, and the card that it leads to, which stay on one line. */
export function Then({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class={styles.move}>
      <div class={styles.arrow}>
        {label}
        <span aria-hidden="true">→</span>
      </div>
      {children}
    </div>
  );
}
