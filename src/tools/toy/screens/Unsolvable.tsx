import type { JSX } from "preact";
import { siteUrl } from "../../../site-url.ts";
import { Piece } from "../board/Piece.tsx";
import { ToyBoard } from "../board/ToyBoard.tsx";
import { swapTiles } from "../model/frame.ts";
import { canBeSolved, tilesToPrise } from "../model/plain-puzzle.ts";
import { startFrom } from "../model/session.ts";
import styles from "./Check.module.css";
import { BigButton, Screen, type ScreenProps, Title } from "./Screen.tsx";

/** Two pieces that look the same may have been taken for each other, and then the toy is sound. */
export function LookAlikes({ session, change, faces }: ScreenProps): JSX.Element {
  const { toy, tiles, lookAlikes } = session;
  const [pair, ...rest] = lookAlikes;
  const other = { ...toy, goal: swapTiles(toy.goal, ...pair) };
  return (
    <Screen
      head={
        <Title note="If so, they may be swapped in this finished picture, and your toy is fine.">
          Do these two pieces look alike?
        </Title>
      }
      board={<ToyBoard name="The finished picture" board={{ ...toy, tiles: toy.goal }} {...faces} marked={pair} />}
      foot={
        <>
          <BigButton once onClick={() => change({ lookAlikes: rest, screen: rest.length > 0 ? "alike" : "prise" })}>
            No
          </BigButton>
          <BigButton primary onClick={() => change({ toy: other, ...startFrom({ ...session, toy: other }, tiles) })}>
            Yes, they do
          </BigButton>
        </>
      }
    >
      <div class={styles.pair} role="status">
        {pair.map((tile) => (
          <div key={tile} role="img" aria-label={`Piece ${tile}`}>
            <Piece tile={tile} label={faces.labels[tile]} pieces={faces.pieces} />
          </div>
        ))}
      </div>
    </Screen>
  );
}

/** The copy is right, so the toy is wrong. */
export function Prise({ session, change, faces }: ScreenProps): JSX.Element {
  const { toy, tiles } = session;
  const { pair, forParking } = tilesToPrise(toy, tiles);
  const [a, b] = pair.map((tile) => faces.labels[tile]);
  const mended = startFrom(session, swapTiles(tiles, ...pair));
  const enough = canBeSolved(toy, mended.tiles ?? tiles);
  const why = forParking
    ? "The tile by the parking cell can never leave that corner, and it is the wrong one."
    : "Half of all the ways to put tiles in a frame are like that.";
  return (
    <Screen
      head={<Title note={`Your toy may have been put together wrongly. ${why}`}>No sliding can solve it</Title>}
      board={<ToyBoard board={{ ...toy, tiles }} {...faces} marked={pair} />}
      foot={
        <>
          <BigButton onClick={() => change({ screen: "check" })}>Check again</BigButton>
          <BigButton primary once onClick={() => change(enough ? mended : { tiles: mended.tiles })}>
            I’ve swapped them
          </BigButton>
        </>
      }
    >
      <div class={styles.remedy} role="status">
        <b>Prise out {faces.pieces ? "the two marked pieces" : `the ${a} and the ${b}`}, and swap them.</b>
        <p>
          {enough ? "Then it can be solved." : "One more swap will follow."}{" "}
          <a href={siteUrl("/lessons/no-answer/")}>Why?</a>
        </p>
      </div>
    </Screen>
  );
}
