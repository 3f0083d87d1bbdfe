import { ticks } from "d3-array";
import type { JSX } from "preact";
import { useCallback, useMemo } from "preact/hooks";
import { uses } from "../../search/algorithms.ts";
import type { Recording } from "../../sources/recording.ts";
import { type Axis, byCost, largest, type Summary, type Tally, tallyAt } from "../../trace/summary.ts";
import { Legend } from "../drawing/Dots.tsx";
import { circle, polyline } from "../drawing/marks.ts";
import { Chart, type Scales } from "./Chart.tsx";
import styles from "./SearchCharts.module.css";

interface Binned {
  readonly g: Axis;
  readonly h: Axis;
  readonly now: Tally;
  /** The tallest bar and the fullest cell of the whole run, so that the scales hold still. */
  readonly tallest: number;
  readonly fullest: number;
}

const spanOf = ({ most, step }: Axis): [number, number] => [-0.6 * step, most + 0.6 * step];

const BAR_LEGEND = <Legend roles={["explored", "frontier"]} />;

function CostBars({ g, h, now, tallest, title }: Binned & { title: string }): JSX.Element {
  const [explored, frontier] = [byCost(now.explored, g, h), byCost(now.frontier, g, h)];
  const bars = ({ x, y }: Scales, heights: number[], floors?: number[]): string =>
    heights.reduce((d, count, bin) => {
      const [left, right, floor] = [x((bin - 0.42) * g.step), x((bin + 0.42) * g.step), floors?.[bin] ?? 0];
      return count ? `${d}M${left} ${y(floor)}V${Math.min(y(floor + count), y(floor) - 1)}H${right}V${y(floor)}z` : d;
    }, "");
  return (
    <Chart title={title} legend={BAR_LEGEND} x={spanOf(g)} y={[0, tallest]}>
      {(scales) => (
        <>
          <path class={styles.fill} data-role="explored" d={bars(scales, explored)} />
          <path class={styles.fill} data-role="frontier" d={bars(scales, frontier, explored)} />
        </>
      )}
    </Chart>
  );
}

interface PlaneProps extends Binned {
  readonly title: string;
  readonly f: number | null;
  amount(cost: number): string;
}

function Plane({ g, h, now, fullest, title, f, amount }: PlaneProps): JSX.Element {
  function bubbles({ x, y }: Scales, cells: Int32Array): string {
    const widest = Math.min(9, 0.85 * (x(g.step) - x(0)), 1.1 * (y(0) - y(h.step)));
    return cells.reduce((d, count, cell) => {
      if (count === 0) return d;
      const centre = { x: x(Math.floor(cell / h.bins) * g.step), y: y((cell % h.bins) * h.step) };
      return d + circle(centre, Math.max(1.3, widest * Math.sqrt(count / fullest)));
    }, "");
  }
  function contour({ x, y }: Scales, value: number): string {
    const ends = [Math.max(0, value - h.most), Math.min(value, g.most)];
    return polyline(ends.map((at) => ({ x: x(at), y: y(value - at) })));
  }
  const contours = useCallback(
    (scales: Scales) => (
      <path
        class={styles.contours}
        data-part="contours"
        d={ticks(1, g.most + h.most - 1, 10).reduce((d, value) => d + contour(scales, value), "")}
      />
    ),
    [g, h],
  );
  return (
    <Chart title={title} x={spanOf(g)} y={spanOf(h)} backdrop={contours}>
      {(scales) => (
        <>
          <path class={styles.fill} data-role="explored" d={bubbles(scales, now.explored)} />
          <path class={styles.fill} data-role="frontier" d={bubbles(scales, now.frontier)} />
          {f !== null && (
            <g class={styles.contour} data-part="contour">
              <path d={contour(scales, f)} />
              <text x={scales.x(g.most)} y={scales.y(h.most) + 6} text-anchor="end">
                f = {amount(f)}
              </text>
            </g>
          )}
        </>
      )}
    </Chart>
  );
}

const lineThrough = ({ x, y }: Scales, points: Summary["curve"]): string =>
  polyline(points.map(({ step, size }) => ({ x: x(step), y: y(size) })));

function FrontierOverTime({ recording: { trace, summary }, t }: { recording: Recording; t: number }): JSX.Element {
  const { curve } = summary;
  const here = { step: t, size: trace.counts(t).frontier };
  const highest = Math.max(...curve.map(({ size }) => size));
  const whole = useCallback(
    (scales: Scales) => <path class={`${styles.curve} ${styles.ahead}`} d={lineThrough(scales, curve)} />,
    [curve],
  );
  return (
    <Chart title="Frontier size at each step" x={[0, trace.length]} y={[0, highest]} backdrop={whole}>
      {({ x, y }) => {
        const past = lineThrough({ x, y }, [...curve.filter(({ step }) => step < t), here]);
        return (
          <>
            <path class={styles.curveArea} d={`${past}V${y(0)}H${x(0)}z`} />
            <path class={styles.curve} d={past} />
            <circle class={styles.fill} data-role="frontier" cx={x(t)} cy={y(here.size)} r={3.5} />
          </>
        );
      }}
    </Chart>
  );
}

interface SearchChartsProps {
  readonly recording: Recording;
  readonly t: number;
  shows(panel: string): boolean;
}

/** A search in aggregate: charts whose cost to draw does not grow with the run. */
export function SearchCharts({ recording, t, shows }: SearchChartsProps): JSX.Element {
  const { trace, summary, spec, words } = recording;
  const scales = useMemo(() => {
    const { g, h } = summary;
    const roundEnds = [...trace.data.rounds.slice(1).map(({ came }) => came), trace.length].slice(-2);
    const totals = roundEnds.map((end) => {
      const { explored, frontier } = tallyAt(trace, summary, end);
      return explored.map((count, cell) => count + frontier[cell]);
    });
    const tallest = Math.max(...totals.map((cells) => largest(byCost(cells, g, h))));
    return { g, h, tallest, fullest: Math.max(...totals.map((cells) => largest(cells))) };
  }, [trace, summary]);
  const now = useMemo(() => tallyAt(trace, summary, t), [trace, summary, t]);
  const across = words.unitCosts ? "depth" : "g";
  const taken = trace.data.steps.taken[t];
  const subject = trace.data.rounds.length > 1 ? "This round," : "Nodes";
  const banding =
    scales.g.step === 1
      ? `by ${across}`
      : words.unitCosts
        ? `per ${scales.g.step} depths`
        : `by g, in bands of ${words.amount(scales.g.step)}`;
  return (
    <>
      {shows("depths") && <CostBars {...scales} now={now} title={`${subject} ${banding}`} />}
      {shows("plane") && uses(spec.algorithm, "heuristic") && (
        <Plane
          {...scales}
          now={now}
          title="h against g, with lines of equal f"
          f={taken < 0 ? null : trace.data.nodes.g[taken] + summary.estimates[taken]}
          amount={words.amount}
        />
      )}
      {shows("sizes") && <FrontierOverTime recording={recording} t={t} />}
    </>
  );
}
