import type { JSX } from "preact";
import { ToyBoard } from "../board/ToyBoard.tsx";
import { sameTiles } from "../model/frame.ts";
import { canBeSolved } from "../model/plain-puzzle.ts";
import { startFrom } from "../model/session.ts";
import styles from "./Check.module.css";
import { BigButton, Screen, type ScreenProps, Title, Tools } from "./Screen.tsx";
import { namesOf, useSwaps } from "./use-swaps.tsx";

/** The picture that the route leads to. It began as a guess, so it can be put right at any time. */
export function FinishedPicture({ session, change, faces }: ScreenProps): JSX.Element {
  const { toy, tiles, way, legs, arranged = toy.goal } = session;
  const swaps = useSwaps({ ...toy, tiles: arranged }, namesOf(faces), (next) => change({ arranged: next }));
  const mended = { ...toy, goal: arranged };
  const reachable = canBeSolved(mended, tiles);

  function leave(): void {
    change({ screen: legs[way] && canBeSolved(toy, tiles) ? "follow" : "check" });
  }

  function keep(): void {
    if (sameTiles(arranged, toy.goal)) leave();
    else change({ toy: mended, ...startFrom({ toy: mended, way }, tiles) });
  }

  return (
    <Screen
      head={<Title note="If it is wrong, tap two pieces to swap them.">The finished picture</Title>}
      board={<ToyBoard name="The finished picture" board={{ ...toy, tiles: arranged }} {...faces} {...swaps.board} />}
      foot={
        <>
          <BigButton onClick={leave}>Cancel</BigButton>
          <BigButton primary onClick={keep}>
            That’s it
          </BigButton>
        </>
      }
    >
      <p class={styles.news} role="status">
        {swaps.news(reachable ? "Your toy can be slid into this." : "No slides lead to this picture.")}
      </p>
      <Tools actions={swaps.blockTool} />
    </Screen>
  );
}
