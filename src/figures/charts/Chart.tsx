import { ticks } from "d3-array";
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { useDrawn } from "../../ui/use-drawn.tsx";
import { useSize } from "../../ui/use-size.ts";
import layout from "../frame/layout.module.css";
import styles from "./Chart.module.css";

/** From values to pixels. */
export interface Scales {
  x(value: number): number;
  y(value: number): number;
}

interface ChartProps {
  readonly title: string;
  /** Left out where the title names both axes. */
  readonly xLabel?: string;
  readonly legend?: ComponentChildren;
  readonly x: readonly [number, number];
  readonly y: readonly [number, number];
  /** Drawn behind `children`, and again only when it, the size or a range changes. */
  backdrop?(scales: Scales): ComponentChildren;
  children(scales: Scales): ComponentChildren;
}

const MARGIN = { left: 34, right: 12, top: 8, bottom: 19 };
const COMPACT = new Intl.NumberFormat("en-US", { notation: "compact" });

/** Axes that fit their box. The title names the vertical one. */
export function Chart({
  title,
  xLabel,
  legend,
  x: [x0, x1],
  y: [y0, y1],
  backdrop,
  children,
}: ChartProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const size = useSize(box, { width: 360, height: 200 });
  const [width, height] = [size.width / size.unit, size.height / size.unit];
  const [left, right, top, bottom] = [
    MARGIN.left,
    width - MARGIN.right,
    MARGIN.top,
    height - MARGIN.bottom - (xLabel ? 14 : 0),
  ];
  const x = (value: number): number => left + ((value - x0) / (x1 - x0)) * (right - left);
  const y = (value: number): number => bottom - ((value - y0) / (y1 - y0)) * (bottom - top);
  const whole = (from: number, to: number, count: number): number[] =>
    ticks(from, to, Math.max(2, count)).filter((tick) => Number.isInteger(tick) || to - from < 1);
  const axes = useDrawn(
    () => (
      <g class={styles.axis}>
        {whole(y0, y1, (bottom - top) / 40).map((value) => (
          <g key={value}>
            <path d={`M${left} ${y(value)}H${right}`} />
            <text x={left - 5} y={y(value)} dy="0.35em" text-anchor="end">
              {COMPACT.format(value)}
            </text>
          </g>
        ))}
        {whole(x0, x1, (right - left) / 60).map((value) => (
          <text key={value} x={x(value)} y={bottom + 14} text-anchor="middle">
            {COMPACT.format(value)}
          </text>
        ))}
        <text x={(left + right) / 2} y={bottom + 28} text-anchor="middle">
          {xLabel}
        </text>
      </g>
    ),
    [size, x0, x1, y0, y1, xLabel],
  );
  const behind = useDrawn(() => backdrop?.({ x, y }), [size, x0, x1, y0, y1, backdrop]);
  return (
    <div class={styles.chart} data-part="chart">
      <div class={layout.panelTitle}>
        <span>{title}</span>
        {legend}
      </div>
      <div class={styles.plot} ref={box}>
        <svg
          data-picture
          viewBox={`0 0 ${width} ${height}`}
          role="img"
          aria-label={xLabel ? `${title}, by ${xLabel}` : title}
        >
          {axes}
          {behind}
          {children({ x, y })}
        </svg>
      </div>
    </div>
  );
}
