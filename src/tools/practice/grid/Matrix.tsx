import type { JSX } from "preact";
import type { MatrixArgs } from "./cases.ts";
import styles from "./Matrix.module.css";

const MOST_WITH_DIGITS = 8;

/** The argument as the learner's code gets it, with its ones filled in. */
export function Matrix({ rows }: { rows: MatrixArgs[0] }): JSX.Element {
  const side = rows.length;
  const cells = rows.flatMap((row, y) => row.map((cell, x) => ({ x, y, cell })));
  const walls = cells.map(({ x, y, cell }) => (cell ? `M${x} ${y}h1v1h-1z` : "")).join("");
  return (
    <svg
      class={styles.matrix}
      viewBox={`0 0 ${side} ${side}`}
      style={{ width: `${Math.min(11, 1.5 * side)}em` }}
      role="img"
      aria-label={
        side > MOST_WITH_DIGITS ? `A grid of ${side} by ${side}` : rows.map((row) => row.join(" ")).join(", ")
      }
    >
      <path d={walls} />
      {side <= MOST_WITH_DIGITS &&
        cells.map(({ x, y, cell }) => (
          <text key={`${x} ${y}`} x={x + 0.5} y={y + 0.72} data-role={cell ? "wall" : undefined}>
            {cell}
          </text>
        ))}
    </svg>
  );
}
