import type { Cards } from "../../sources/cards.ts";
import styles from "./NameCard.module.css";

const LETTER_WIDTH = 7.6;
const DIGIT_WIDTH = 7.2;
const MOST_LETTERS = 14;
const FACE_HEIGHT = 24;
const RIM = 2.5;
const MOST_DIGITS = 5;

/** A state's name on a card wide enough for a name of so many letters, and for a sum of numbers of so many digits. */
export function nameCards(noun: string, name: Cards["name"], letters: number, digits: number): Cards {
  const sum = (3 * Math.min(MOST_DIGITS, digits) + 2) * DIGIT_WIDTH + 8;
  const width = Math.max(56, Math.min(MOST_LETTERS, letters) * LETTER_WIDTH + 14, sum);
  return {
    noun,
    size: { width, height: FACE_HEIGHT + 2 * RIM },
    name,
    face(key, top) {
      const whole = [...name(key)];
      return (
        <>
          <rect
            class={styles.face}
            x={RIM - width / 2}
            y={top + RIM}
            width={width - 2 * RIM}
            height={FACE_HEIGHT}
            rx={4}
          />
          <text class={styles.name} y={top + RIM + FACE_HEIGHT / 2 + 4.5}>
            {whole.length > MOST_LETTERS ? `${whole.slice(0, MOST_LETTERS - 1).join("")}…` : name(key)}
          </text>
        </>
      );
    },
  };
}
