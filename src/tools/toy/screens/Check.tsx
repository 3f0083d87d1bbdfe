import type { JSX } from "preact";
import { ToyBoard } from "../board/ToyBoard.tsx";
import { canBeSolved, sortTwins } from "../model/plain-puzzle.ts";
import { followFrom } from "../model/route.ts";
import { showPicture } from "../model/session.ts";
import styles from "./Check.module.css";
import { OtherGoal } from "./OtherGoal.tsx";
import { BigButton, Screen, type ScreenProps, Title, Tools } from "./Screen.tsx";
import { namesOf, useSwaps } from "./use-swaps.tsx";

/** The board beside the toy, to be put right: after an entry that cannot be solved, and for someone who is lost. */
export function Check(props: ScreenProps): JSX.Element {
  const { session, change, faces } = props;
  const { toy, tiles, screen, way, legs, lookAlikes } = session;
  const swaps = useSwaps({ ...toy, tiles }, namesOf(faces), (next) => change({ tiles: next }));
  const sorted = canBeSolved(toy, tiles) ? tiles : sortTwins(toy, tiles);
  const solvable = canBeSolved(toy, sorted);
  const lost = screen === "lost";
  const mended = solvable && !lost;

  function goOn(): void {
    if (solvable) change(followFrom(session, way, sorted));
    else change({ screen: lost ? "check" : faces.pieces && lookAlikes.length > 0 ? "alike" : "prise" });
  }

  function doubt(): string {
    if (legs[way])
      return "Your first copy could be solved, but this cannot. Sliding never does that, so one has a slip.";
    if (faces.pieces) return "No slides lead from here to your finished picture. Check this, and the picture too.";
    return "As entered, it could not be solved. One slip in copying does that, so check each row.";
  }

  return (
    <Screen
      head={
        lost ? (
          <Title note="Make this board match your toy as it is now, and carry on from there.">Where are you now?</Title>
        ) : (
          <Title note={doubt()}>Does this match your toy?</Title>
        )
      }
      board={<ToyBoard board={{ ...toy, tiles }} {...faces} {...swaps.board} />}
      foot={
        <>
          <BigButton onClick={() => change({ screen: "tiles", tapped: [] })}>Re-enter</BigButton>
          <BigButton primary onClick={goOn}>
            {lost ? "Carry on" : solvable ? "Solve it" : "Yes, it matches"}
          </BigButton>
        </>
      }
    >
      <p class={styles.news} role="status" data-role={mended && swaps.board.marked.length === 0 ? "good" : undefined}>
        {swaps.news(mended ? "That can be solved." : "To mend it, tap two tiles to swap them.")}
      </p>
      {lost && toy.faces === "picture" && <Tools actions={{ "Take a new photo": () => change({ screen: "photo" }) }} />}
      {!lost && faces.pieces && <Tools actions={{ "Check the finished picture": () => change(showPicture(tiles)) }} />}
      {!legs[way] && <OtherGoal {...props} />}
    </Screen>
  );
}
