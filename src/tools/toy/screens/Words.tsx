import type { ComponentChildren, JSX } from "preact";
import type { Teaching } from "../model/hand.ts";
import styles from "./Words.module.css";

interface InstructionProps {
  /** Where this is on the route. */
  readonly status?: string;
  /** How much of the route is done, from 0 to 1. */
  readonly done?: number;
  readonly children: ComponentChildren;
  readonly detail?: ComponentChildren;
  readonly solved?: boolean;
}

/** The one thing to do now. A screen reader hears it whenever it changes. */
export function Instruction({ status, done, children, detail, solved }: InstructionProps): JSX.Element {
  return (
    <div
      class={styles.instruction}
      role="status"
      data-part="title"
      tabIndex={-1}
      data-role={solved ? "solved" : undefined}
    >
      {done !== undefined && (
        <p class={styles.status}>
          <span data-part="place">{status}</span>
          <span class={styles.meter} style={{ "--done": done }} />
        </p>
      )}
      <p class={styles.say} data-part="instruction">
        {children}
      </p>
      <p class={styles.detail}>{detail}</p>
    </div>
  );
}

export function StageCard({ stage, reason }: Pick<Teaching, "stage" | "reason">): JSX.Element {
  return (
    <div class={styles.stage} data-part="hand-stage" aria-live="polite">
      <h2>{stage}</h2>
      <p>{reason}</p>
    </div>
  );
}

interface PurposeProps extends Teaching {
  /** With this, the pattern's name can be pressed. */
  onAsk?(pattern: Teaching["pattern"]): void;
}

/** What a push by hand is for. */
export function Purpose({ aim, pattern, onAsk }: PurposeProps): JSX.Element {
  if (!pattern) return <>{aim}</>;
  return (
    <>
      {onAsk ? (
        <button type="button" class={styles.pattern} aria-haspopup="dialog" onClick={() => onAsk(pattern)}>
          {pattern.name}
        </button>
      ) : (
        <b title={pattern.how}>{pattern.name}</b>
      )}
      . {aim}
    </>
  );
}
