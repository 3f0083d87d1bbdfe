import type { JSX } from "preact";
import type { Key } from "../../search/problem.ts";
import type { Cards } from "../../sources/cards.ts";
import { Chip } from "./Card.tsx";
import type { Point } from "./geometry.ts";
import styles from "./Peek.module.css";
import type { Role } from "./roles.ts";

interface PeekProps {
  /** Where the dot is, as fractions of the picture's width and height. */
  readonly at: Point;
  readonly cards: Cards;
  readonly state: Key;
  readonly look: Role;
  readonly caption?: string;
}

/** Rings a dot and shows its card beside it, on the side with more room. */
export function Peek({ at, ...chip }: PeekProps): JSX.Element {
  const side = `${at.x > 0.5 ? styles.toLeft : styles.toRight} ${at.y > 0.5 ? styles.above : styles.below}`;
  return (
    <div class={`${styles.peek} ${side}`} data-part="peek" style={{ left: `${at.x * 100}%`, top: `${at.y * 100}%` }}>
      <Chip {...chip} />
    </div>
  );
}
