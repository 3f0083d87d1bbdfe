import type { JSX } from "preact";
import styles from "./Judge.module.css";

const MOST_IN_A_ROW = 60;

interface MarksProps {
  readonly marks: readonly boolean[];
  readonly total: number;
  /** Names for the equal parts that the cases fall into. */
  readonly parts?: readonly string[];
}

/** One mark for each case, simplest first. Right ones are dots and wrong ones are squares. */
export function Marks({ marks, total, parts = ["simplest first"] }: MarksProps): JSX.Element {
  const rows = Math.ceil(total / MOST_IN_A_ROW);
  const columnOf = (i: number): number => Math.floor(i / rows) + Math.floor((i * parts.length) / total);
  const pathOf = (wanted: boolean | undefined): string =>
    Array.from({ length: total }, (_, i) => (marks[i] === wanted ? `M${columnOf(i)} ${i % rows}h0` : "")).join("");
  return (
    <div class={styles.marks} aria-hidden="true">
      <svg viewBox={`-0.5 -0.5 ${columnOf(total - 1) + 1} ${rows}`} aria-hidden="true">
        <path d={pathOf(undefined)} />
        <path class={styles.right} d={pathOf(true)} />
        <path class={styles.wrong} d={pathOf(false)} />
      </svg>
      {parts.map((part) => (
        <span key={part}>{part}</span>
      ))}
    </div>
  );
}
