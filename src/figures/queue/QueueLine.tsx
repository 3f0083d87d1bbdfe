import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Cards, Pointing } from "../../sources/cards.ts";
import { number } from "../../text/words.ts";
import { BASE_FONT, useSize } from "../../ui/use-size.ts";
import { type CardProps, Chip, chipSize } from "../drawing/Card.tsx";
import { leaveHandler } from "../drawing/pointing.ts";
import type { Ends } from "../panels/frontier-entries.ts";
import styles from "./QueueLine.module.css";

interface QueueLineProps {
  readonly cards: Cards;
  /** From the near end. An entry keeps its id from step to step, and so slides along. */
  readonly ids: readonly number[];
  readonly ends: Ends;
  readonly pointing?: Pointing;
  cardOf(id: number): CardProps;
}

/** Cards shrink on a narrow screen, so that this many fit. */
const FEWEST_SLOTS = 5;

/** A frontier on one line that never wraps. If it is too long, its middle is left out, so both ends stay in sight. */
export function QueueLine({ cards, ids, ends: [near, far], pointing, cardOf }: QueueLineProps): JSX.Element {
  const lane = useRef<HTMLOListElement>(null);
  const size = useSize(lane, { width: 900, height: 0 });
  const chip = chipSize(cards, true);
  const slots = Math.max(FEWEST_SLOTS, Math.floor(size.width / (chip.width * chip.scale * size.unit)));
  const hidden = ids.length > slots ? ids.length - slots + 1 : 0;
  const gapAt = Math.floor((slots - 1) / 2);
  const shown = hidden ? [...ids.slice(0, gapAt), null, ...ids.slice(gapAt + hidden)] : ids;
  const inSlot = (slot: number): JSX.CSSProperties => ({ left: `${(100 * slot) / slots}%` });
  return (
    <div class={styles.queueLine} data-part="queue-line" style={{ "--slot": `${100 / slots}%` }}>
      <ol ref={lane} aria-label={`The frontier, from ${near} to ${far}`}>
        {shown.map((id, slot) => {
          if (id === null)
            return (
              <li key="gap" style={inSlot(slot)}>
                {number(hidden)}
                <br /> more
              </li>
            );
          const card = cardOf(id);
          return (
            <li
              key={id}
              style={inSlot(slot)}
              onPointerEnter={() => pointing?.point(card.state)}
              onPointerLeave={pointing && leaveHandler(pointing)}
            >
              <Chip {...card} pointed={card.state === pointing?.pointed} />
            </li>
          );
        })}
        <li
          class={styles.strut}
          aria-hidden={ids.length > 0}
          style={{ height: `${(chip.height * chip.scale) / BASE_FONT}em` }}
        >
          {ids.length === 0 && "empty"}
        </li>
      </ol>
      <p aria-hidden="true">
        <b class="next" style={inSlot(0)}>
          ▲ {near}
        </b>
        <b class="frontier" style={inSlot(Math.max(1, shown.length - 1))} hidden={ids.length < 2}>
          ▲ {far}
        </b>
      </p>
    </div>
  );
}
