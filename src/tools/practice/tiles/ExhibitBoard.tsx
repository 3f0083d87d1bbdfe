import type { JSX } from "preact";
import type { Board } from "../../../problems/tiles/rules/board.ts";
import { BigBoard } from "../../../problems/tiles/view/BigBoard.tsx";
import styles from "./ExhibitBoard.module.css";

/** A board of the size to stand beside a finding's words. */
export function ExhibitBoard(props: { board: Board; goal?: Board }): JSX.Element {
  return (
    <div class={styles.exhibitBoard}>
      <BigBoard {...props} />
    </div>
  );
}
