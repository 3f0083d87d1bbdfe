import type { JSX } from "preact";
import type { Key } from "../../search/problem.ts";
import type { Cards } from "../../sources/cards.ts";
import { useDrawn } from "../../ui/use-drawn.tsx";
import { BASE_FONT, type Size } from "../../ui/use-size.ts";
import styles from "./Card.module.css";
import type { Role } from "./roles.ts";

export interface CardProps {
  readonly cards: Cards;
  readonly state: Key;
  readonly parent?: Key;
  readonly look: Role;
  readonly caption?: string;
  readonly tag?: string;
  readonly pointed?: boolean;
}

const CAPTION_HEIGHT = 15;

export const cardSize = ({ size: { width, height } }: Cards, captioned: boolean): Size => ({
  width,
  height: height + (captioned ? CAPTION_HEIGHT : 0),
});

/** A state for use inside an SVG, centred on the origin. */
export function Card({ cards, state, parent, look, caption, tag, pointed }: CardProps): JSX.Element {
  const { width, height } = cardSize(cards, caption !== undefined);
  const [left, top] = [-width / 2, -height / 2];
  const face = useDrawn(() => cards.face(state, top, parent), [cards, state, top, parent]);
  const tagWidth = (tag?.length ?? 0) * 5.6 + 11;
  const squeezed = caption !== undefined && caption.length * 6.4 > width;
  return (
    <g class={styles.mini} data-part="mini" data-role={look}>
      {pointed && (
        <rect
          class={styles.pointed}
          data-part="pointed"
          x={left - 5}
          y={top - 5}
          width={width + 10}
          height={height + 10}
          rx={10}
        />
      )}
      <rect class={styles.miniTray} data-part="mini-tray" x={left} y={top} width={width} height={height} rx={6} />
      {face}
      {caption && (
        <text
          class={styles.miniCaption}
          data-part="mini-caption"
          y={-top - 5}
          textLength={squeezed ? width - 5 : undefined}
          lengthAdjust="spacingAndGlyphs"
        >
          {caption}
        </text>
      )}
      {tag && (
        <g class={styles.miniTag} data-role={tag === "goal" ? tag : undefined}>
          <rect x={left - 3} y={top - 12.5} width={tagWidth} height={14} rx={7} />
          <text x={left - 3 + tagWidth / 2} y={top - 2}>
            {tag}
          </text>
        </g>
      )}
    </g>
  );
}

/** The room round a chip for its outline and tag, and the most that a big card may take up. */
const PAD = { side: 5, top: 13, bottom: 5 };
const LONGEST_SIDE = 150;

export function chipSize(cards: Cards, captioned: boolean): { width: number; height: number; scale: number } {
  const card = cardSize(cards, captioned);
  const [width, height] = [card.width + 2 * PAD.side, card.height + PAD.top + PAD.bottom];
  return { width, height, scale: Math.min(1, LONGEST_SIDE / Math.max(width, height)) };
}

/** A card for use in HTML. It scales with the text. */
export function Chip(props: CardProps): JSX.Element {
  const { cards, state, caption } = props;
  const { width, height, scale } = chipSize(cards, caption !== undefined);
  return (
    <svg
      class={styles.chip}
      data-part="chip"
      viewBox={`${-width / 2} ${-(height + PAD.top - PAD.bottom) / 2} ${width} ${height}`}
      style={{ width: `${(width * scale) / BASE_FONT}em` }}
      role="img"
      aria-label={cards.name(state) + (caption ? `, ${caption}` : "")}
    >
      <Card {...props} />
    </svg>
  );
}
