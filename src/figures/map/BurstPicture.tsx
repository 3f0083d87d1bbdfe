import type { JSX, TargetedPointerEvent } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Pointing } from "../../sources/cards.ts";
import type { Recording } from "../../sources/recording.ts";
import { number } from "../../text/words.ts";
import { useDrawn } from "../../ui/use-drawn.tsx";
import { Dots } from "../drawing/Dots.tsx";
import type { Point } from "../drawing/geometry.ts";
import { circle, polyline } from "../drawing/marks.ts";
import { Peek } from "../drawing/Peek.tsx";
import pictureStyles from "../drawing/picture.module.css";
import { leaveHandler, pointerIn } from "../drawing/pointing.ts";
import { ROLE_OF_STATUS, type Role } from "../drawing/roles.ts";
import styles from "./BurstPicture.module.css";
import { BURST_SIZE, type Burst } from "./burst.ts";
import { useBurst } from "./use-burst.ts";

interface BurstPictureProps {
  readonly recording: Recording;
  readonly t: number;
  /** The depth of the outermost ring. */
  readonly rings: number;
  readonly pointing: Pointing;
}

/** A depth-first path can be 100,000 moves long, and a few hundred corners draw it just as well. */
const MOST_CORNERS = 400;

function Rings({ burst }: { burst: Burst }): JSX.Element {
  const { centres, pitch, rings } = burst.frame;
  const every = rings <= 12 ? 2 : rings <= 40 ? 5 : 10 ** Math.ceil(Math.log10(rings / 8));
  const depths = Array.from({ length: Math.floor(rings / every) }, (_, i) => (i + 1) * every);
  const labelled = depths.filter((_, i) => i % 2 === 1 || depths.length < 4);
  const nameOf = (depth: number): string => `${depth === labelled.at(-1) ? "depth " : ""}${number(depth)}`;
  const labels =
    centres.length === 1
      ? labelled.map((depth) => ({ ...centres[0], below: depth * pitch, text: nameOf(depth) }))
      : centres.map((centre, side) => ({ ...centre, below: rings * pitch + 22, text: side ? "goal" : "start" }));
  return (
    <>
      <path
        class={styles.burstRings}
        d={centres.flatMap((centre) => depths.map((depth) => circle(centre, depth * pitch))).join("")}
      />
      {labels.map(({ x, y, below, text }) => (
        <text key={text} class={styles.burstDepth} x={x} y={y + below} dy="0.35em">
          {text}
        </text>
      ))}
    </>
  );
}

/** A whole search of any size on canvas: depth runs outwards from the start. */
export function BurstPicture({ recording, t, rings, pointing }: BurstPictureProps): JSX.Element {
  const { trace } = recording;
  const canvas = useRef<HTMLCanvasElement>(null);
  const burst = useBurst(canvas, recording, t, rings);
  const [hovered, setHovered] = useState(-1);

  const solved = trace.outcomeAt(t)?.kind === "found";
  const path = trace.path(t);
  const stride = Math.ceil(path.length / MOST_CORNERS);
  const route = path.flatMap((id, i) => (i % stride === 0 || i === path.length - 1 ? (burst.pointOf(id) ?? []) : []));
  const ringMarks = useDrawn(() => <Rings burst={burst} />, [burst]);
  const ends: (Point & { role: Role })[] = route
    .slice(-1)
    .map((end) => ({ ...end, role: solved ? "goal" : "current" }));

  const pointedId = useMemo(() => {
    const isPointed = (id: number): boolean =>
      id >= 0 && id < trace.data.steps.nodes[t] && trace.state(id) === pointing.pointed;
    if (pointing.pointed === null) return -1;
    return isPointed(hovered)
      ? hovered
      : ([...path.slice(-MOST_CORNERS), ...trace.frontier(t, 40)].find(isPointed) ?? -1);
  }, [trace, t, hovered, pointing.pointed]);
  const pointedAt = burst.pointOf(pointedId);

  function point(event: TargetedPointerEvent<SVGSVGElement>): void {
    const id = burst.nodeNear(pointerIn(event.currentTarget, event), t, 24);
    setHovered(id);
    pointing.point(id < 0 ? null : trace.state(id));
  }

  return (
    <div class={pictureStyles.disc} data-part="disc">
      <canvas ref={canvas} data-picture width={burst.side} height={burst.side} />
      <svg
        data-picture
        viewBox={`0 0 ${BURST_SIZE} ${BURST_SIZE}`}
        role="img"
        aria-label="The whole search, with depth running outwards from the start"
        onPointerMove={point}
        onPointerDown={point}
        onPointerLeave={leaveHandler(pointing)}
      >
        <path class={pictureStyles.mapRoute} data-role={solved ? "path" : undefined} d={polyline(route)} />
        {ringMarks}
        <Dots items={ends} radius={7} />
      </svg>
      {pointedAt && (
        <Peek
          at={{ x: pointedAt.x / BURST_SIZE, y: pointedAt.y / BURST_SIZE }}
          cards={recording.cards}
          state={trace.state(pointedId)}
          look={ROLE_OF_STATUS[trace.status(pointedId, t)]}
          caption={recording.caption(pointedId)}
        />
      )}
    </div>
  );
}
