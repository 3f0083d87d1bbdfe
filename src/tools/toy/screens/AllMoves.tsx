import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { PATTERNS } from "../../../problems/tiles/by-hand/patterns.ts";
import { counted } from "../../../text/words.ts";
import { CopyButton } from "../../../ui/CopyButton.tsx";
import ui from "../../../ui/controls.module.css";
import { ToyBoard } from "../board/ToyBoard.tsx";
import { queryOf } from "../model/link.ts";
import { instruction } from "../model/pushes.ts";
import { type Route, routeOf } from "../model/route.ts";
import type { Leg } from "../model/session.ts";
import styles from "./AllMoves.module.css";
import { describeRoute } from "./Follow.tsx";
import { BigButton, type ScreenProps, Title } from "./Screen.tsx";

interface Part {
  /** By hand, the name of the stage. */
  readonly stage?: string;
  readonly first: number;
  readonly lines: string[];
}

function partsOf({ pushes, teachings }: Route, labels?: readonly string[]): Part[] {
  const parts: Part[] = [];
  pushes.forEach((push, at) => {
    const teaching = teachings?.[at];
    // Two stages for twins can have one name, but not the same tiles locked.
    if (at === 0 || teaching?.locked !== teachings?.[at - 1].locked)
      parts.push({ stage: teaching?.stage, first: at, lines: [] });
    parts[parts.length - 1].lines.push(instruction(push, labels));
  });
  return parts;
}

const asText = (parts: readonly Part[]): string =>
  parts
    .map(({ stage, first, lines }) =>
      [...(stage ? [stage] : []), ...lines.map((line, i) => `${first + i + 1}. ${line}`)].join("\n"),
    )
    .join("\n\n");

/** The whole route, to read, copy, share or print. */
export function AllMoves({ session, change, faces }: ScreenProps): JSX.Element {
  const { toy, way, legs } = session;
  const leg = legs[way] as Leg;
  const route = useMemo(() => routeOf(toy, way, leg) as Route, [toy, way, leg]);
  const parts = partsOf(route, faces.pieces ? undefined : faces.labels);
  const placed = (at: number): typeof legs => ({ ...legs, [way]: { ...leg, at } });
  const link = (): string => new URL(queryOf({ ...session, legs: placed(0) }), location.href).href;

  return (
    <div class={styles.sheet}>
      <div class={styles.head}>
        <div>
          <Title note={describeRoute(route, session)}>All {counted(route.pushes.length, "move")}</Title>
        </div>
        <ToyBoard name="The start" board={{ ...toy, tiles: leg.start }} {...faces} />
      </div>
      <div class={`${ui.buttonRow} ${styles.actions}`}>
        <CopyButton label="Copy moves" text={() => asText(parts)} />
        <CopyButton label="Copy link" text={link} />
        <button type="button" class={`${ui.button} ${ui.small}`} onClick={() => print()}>
          Print
        </button>
      </div>
      {way === "hand" && (
        <details class={ui.fold}>
          <summary>The patterns that it repeats</summary>
          {Object.values(PATTERNS).map(({ name, how }) => (
            <p key={name} class={styles.pattern}>
              <b>{name}.</b> {how}
            </p>
          ))}
        </details>
      )}
      <div class={styles.moves} data-part="all-moves">
        {parts.map(({ stage, first, lines }) => (
          <section key={first}>
            {stage && <h3>{stage}</h3>}
            <ol start={first + 1}>
              {lines.map((line, i) => (
                <li key={i}>
                  <button
                    type="button"
                    aria-current={first + i === leg.at ? "step" : undefined}
                    onClick={() => change({ screen: "follow", legs: placed(first + i) })}
                  >
                    <span>{first + i + 1}</span> {line}
                  </button>
                </li>
              ))}
            </ol>
          </section>
        ))}
      </div>
      <div class={styles.foot}>
        <BigButton primary onClick={() => change({ screen: "follow" })}>
          Back to the board
        </BigButton>
      </div>
    </div>
  );
}
