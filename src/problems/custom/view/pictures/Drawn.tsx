import type { JSX } from "preact";
import styles from "./Drawn.module.css";
import { type Drawing, type Piece, round, type Shape } from "./drawing.ts";

function Painted({ shape: { paint, d, label } }: { shape: Shape }): JSX.Element {
  return (
    <>
      {d && paint !== "none" && <path d={d} data-paint={paint} />}
      {label && (
        <text
          x={round(label.x)}
          y={round(label.y + 0.35 * label.size)}
          font-size={label.size}
          textLength={label.width && round(label.width)}
          lengthAdjust={label.width ? "spacingAndGlyphs" : undefined}
          data-on={label.width ? "page" : paint === "none" ? "ground" : "piece"}
        >
          {label.text}
        </text>
      )}
    </>
  );
}

function placed(piece: Piece & { id?: number }, index: number): JSX.Element {
  const { x, y, stretch = 1, id = index } = piece;
  return (
    <g key={id} style={{ transform: `translate(${round(x)}px, ${round(y)}px) scale(1, ${stretch})` }}>
      <Painted shape={piece} />
    </g>
  );
}

/** A drawing, for use inside an SVG. It takes its colours from `--face` and `--digit`. */
export function Drawn({ drawing, transform }: { drawing: Drawing; transform?: string }): JSX.Element {
  const { ground, under, pieces, over } = drawing;
  return (
    <g class={styles.drawn} transform={transform}>
      {ground.map((shape, i) => (
        <Painted key={i} shape={shape} />
      ))}
      {under.length > 0 && <g data-part="changes">{under.map(placed)}</g>}
      <g key="pieces" class={styles.pieces} data-part="pieces">
        {pieces.map(placed)}
      </g>
      {over.length > 0 && <g data-part="changes">{over.map(placed)}</g>}
    </g>
  );
}
