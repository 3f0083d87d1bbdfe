import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Key } from "../../../search/problem.ts";
import type { Cards } from "../../../sources/cards.ts";
import type { Shown } from "../shown.ts";
import styles from "./pictures/Drawn.module.css";
import { Drawn } from "./pictures/Drawn.tsx";
import { round } from "./pictures/drawing.ts";
import { type Followed, follow } from "./pictures/follow.ts";
import { painterFor } from "./pictures/painter.ts";

const [RIM, MARGIN] = [2.5, 2];
/** In pixels, inside the margin. The least has room for a caption such as `3+4=7`. */
const ROOM = { least: 47, width: 150, height: 110 };
const LINES = { card: 4, large: 14 };

/** Cards of one size, which suits the states in `sample`. Give it the start first, and a few dozen more. */
export function cardsFor(shown: (key: Key) => Shown, sample: readonly Shown[]): Cards {
  const paint = painterFor(sample, LINES.card);
  const drawings = sample.map((each) => paint(each));
  const [wide, tall] = (["width", "height"] as const).map((side) =>
    Math.max(18, ...drawings.map((drawing) => drawing[side] * drawing.scale)),
  );
  const shrink = Math.min(1, ROOM.width / wide, ROOM.height / tall);
  const room = { width: Math.max(ROOM.least, Math.ceil(wide * shrink)), height: Math.ceil(tall * shrink) };
  const [width, height] = [room.width + 2 * MARGIN, room.height + 2 * MARGIN];
  return {
    noun: "state",
    size: { width: width + 2 * RIM, height: height + 2 * RIM },
    name: (key) => shown(key).text,
    face(key, top, parent) {
      const drawing = paint(shown(key), parent === undefined ? undefined : shown(parent));
      const scale = Math.min(drawing.scale, room.width / drawing.width, room.height / drawing.height);
      const [x, y] = [(-drawing.width * scale) / 2, top + RIM + (height - drawing.height * scale) / 2];
      return (
        <>
          <rect class={styles.face} x={-width / 2} y={top + RIM} width={width} height={height} rx={4} />
          <Drawn drawing={drawing} transform={`translate(${round(x)} ${round(y)}) scale(${scale.toFixed(4)})`} />
        </>
      );
    },
  };
}

/** A state at full size. While it stays mounted, its pieces glide from each state to the next. */
export function LargePicture({ shown, sample }: { shown: Shown; sample: readonly Shown[] }): JSX.Element {
  const paint = useMemo(() => painterFor(sample, LINES.large), [sample]);
  const last = useRef<readonly Followed[]>([]);
  const drawing = useMemo(() => {
    const drawn = paint(shown);
    last.current = follow(drawn.pieces, last.current);
    return { ...drawn, pieces: last.current };
  }, [paint, shown]);
  const margin = 3 / drawing.scale;
  const [width, height] = [drawing.width + 2 * margin, drawing.height + 2 * margin];
  return (
    <svg class={styles.large} data-part="large" viewBox={`0 0 ${width} ${height}`} role="img" aria-label={shown.text}>
      <rect class={styles.face} width={width} height={height} rx={1.2 * margin} />
      <Drawn drawing={drawing} transform={`translate(${margin} ${margin})`} />
    </svg>
  );
}
