import type { Cards } from "../../../sources/cards.ts";
import styles from "./LetterCards.module.css";

const CELL = { width: 16, height: 23, gap: 1.5 };
const RIM = 2.5;
/** Room for a caption such as `3+4=7`. */
const LEAST_WIDTH = 56;

const known = new Map<string, Cards>();

/** A string as a row of small tiles, one for each character. */
export function letterCards(noun: string, length: number): Cards {
  const width = Math.max(LEAST_WIDTH, length * (CELL.width + CELL.gap) - CELL.gap + 2 * RIM);
  const pitch = (width - 2 * RIM + CELL.gap) / length;
  const lefts = Array.from({ length }, (_, place) => RIM - width / 2 + place * pitch);
  const cards: Cards = known.get(noun + length) ?? {
    noun,
    size: { width, height: CELL.height + 2 * RIM },
    name: String,
    face: (state, top) => (
      <>
        {lefts.map((x) => (
          <rect
            key={x}
            class={styles.tile}
            x={x}
            y={top + RIM}
            width={pitch - CELL.gap}
            height={CELL.height}
            rx={3.5}
          />
        ))}
        <text class={styles.letters} x={lefts.map((x) => x + (pitch - CELL.gap) / 2).join(" ")} y={top + RIM + 16.5}>
          {state}
        </text>
      </>
    ),
  };
  known.set(noun + length, cards);
  return cards;
}
