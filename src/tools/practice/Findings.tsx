import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import ui from "../../ui/controls.module.css";
import { Icon } from "../../ui/Icon.tsx";
import { reveal } from "../../ui/reveal.ts";
import { singleClick } from "../../ui/single-click.ts";
import { adviceOn, type Tip } from "../judge/advice.ts";
import { describeNoAnswer, type NoAnswer } from "../judge/replies.ts";
import styles from "./Findings.module.css";
import type { Check } from "./use-check.ts";

export type Tone = "good" | "bad" | "plain";

export type Headline = readonly [tone: Tone, words: string];

interface FindingsProps {
  readonly check: Check<unknown>;
  readonly headline: Headline;
  /** Whether there is more to see than progress. */
  readonly ready: boolean;
  /** How to bring them into sight, once for each press of the button. */
  readonly show?: (findings: Element | null) => void;
  readonly children: ComponentChildren;
}

/** A tool's verdict, and its reasons. The headline stays in the page, so that a screen reader hears it change. */
export function Findings({
  check,
  headline: [tone, words],
  ready,
  show = reveal,
  children,
}: FindingsProps): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const answered = ready || check.error ? check.request : null;
  useEffect(() => {
    if (answered) show(element.current);
  }, [answered]);
  return (
    <div class={styles.findingsPlace} data-part="findings">
      <div class={styles.findings} ref={element}>
        <p class={styles.headline} data-part="headline" data-role={tone} role="status">
          {words}
        </p>
        {children}
      </div>
    </div>
  );
}

/** Some boards, and what they show. */
export function Exhibit({
  picture,
  children,
}: {
  picture: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class={styles.exhibit}>
      <div class={styles.exhibitPicture} data-part="exhibit-picture">
        {picture}
      </div>
      <div class={styles.exhibitWords}>{children}</div>
    </div>
  );
}

export function NoAnswerNote({ noAnswer, source }: { noAnswer: NoAnswer; source: string }): JSX.Element {
  const line = noAnswer.kind === "error" && noAnswer.line ? source.split("\n")[noAnswer.line - 1]?.trim() : "";
  const advice = adviceOn(noAnswer, source);
  return (
    <>
      <p class={ui.fault}>
        {describeNoAnswer(noAnswer)}
        {line && <code class={styles.faultLine}>{line.slice(0, 200)}</code>}
      </p>
      {advice && <Advice {...advice} />}
    </>
  );
}

export function Advice({ name, advice }: Tip): JSX.Element {
  return (
    <p class={styles.advice} data-part="advice">
      <b>{name}.</b> {advice}
    </p>
  );
}

export function Printed({ label, text }: { label: string; text: string | undefined }): JSX.Element | null {
  if (!text) return null;
  const rows = text.trimEnd().match(/^.{0,34}|.{1,34}/gm)?.length ?? 1;
  return (
    <label class={`${ui.field} ${styles.printed}`}>
      <span>{label}</span>
      <textarea readOnly rows={Math.min(6, rows)} value={text.trimEnd()} />
    </label>
  );
}

export function Meter({ done, total, label }: { done?: number; total: number; label: string }): JSX.Element {
  return (
    <p class={`${styles.meter} ${ui.note}`}>
      <progress max={total} {...(done !== undefined && { value: done })} aria-label="Progress" /> {label}
    </p>
  );
}

/** One button that starts a check and then stops it, so that the focus stays put. */
export function RunButton({ label, check }: { label: string; check: Check<unknown> }): JSX.Element {
  const running = check.phase === "running";
  return (
    <button
      type="button"
      class={`${ui.button} ${ui.primary} ${styles.runButton}`}
      data-part="run-button"
      onClick={singleClick(running ? check.stop : check.start)}
    >
      <Icon name={running ? "pause" : "play"} />
      {running ? "Stop" : label}
    </button>
  );
}
