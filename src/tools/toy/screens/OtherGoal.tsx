import type { JSX } from "preact";
import { ToyBoard } from "../board/ToyBoard.tsx";
import { canBeSolved } from "../model/plain-puzzle.ts";
import { startFrom } from "../model/session.ts";
import { goalNamesOf, namedGoal } from "../model/toy.ts";
import styles from "./Check.module.css";
import type { ScreenProps } from "./Screen.tsx";

const FINISHES = { "blank-last": "with the gap last", "blank-first": "with the gap first", spiral: "in a spiral" };

/** A board that was copied rightly may only have been given the wrong goal. This offers one that it can reach. */
export function OtherGoal({ session, change, faces }: ScreenProps): JSX.Element | null {
  const { toy, tiles, way } = session;
  const name = goalNamesOf(toy).find((each) => canBeSolved({ ...toy, goal: namedGoal(toy, each) }, tiles));
  if (!name || toy.faces === "picture" || canBeSolved(toy, tiles)) return null;
  const other = { ...toy, goal: namedGoal(toy, name) };
  return (
    <button
      type="button"
      class={styles.otherGoal}
      onClick={() => change({ toy: other, ...startFrom({ toy: other, way }, tiles) })}
    >
      <span aria-hidden="true">
        <ToyBoard board={{ ...other, tiles: other.goal }} {...faces} />
      </span>
      <span>
        Does yours finish {FINISHES[name]}? <b>Solve it that way</b>
      </span>
    </button>
  );
}
