import type { JSX } from "preact";
import { Chip } from "../../../figures/drawing/Card.tsx";
import type { StringInstance, StringPuzzle } from "../../../problems/strings/puzzle.ts";
import { letterCards } from "../../../problems/strings/view/letter-cards.tsx";
import styles from "./CasePicture.module.css";
import { Sketch } from "./Sketch.tsx";

const MOST_LISTED = 6;

interface CasePictureProps {
  readonly puzzle: StringPuzzle;
  readonly instance: StringInstance;
  /** What the list is to the ends: `avoiding`. */
  readonly relation: string;
  readonly gives?: number | false;
}

/** The two ends of a case as cards, over the beginning of its list. */
export function CasePicture({ puzzle, instance, relation, gives }: CasePictureProps): JSX.Element {
  const { start, goal, list } = instance;
  const cards = letterCards(puzzle.nouns.state, start.length);
  const more = list.length - MOST_LISTED;
  return (
    <Sketch gives={gives}>
      <p class={styles.ends}>
        <Chip cards={cards} state={start} look="plain" tag="start" />
        <span aria-hidden="true">→</span>
        <Chip cards={cards} state={goal} look="goal" tag="goal" />
      </p>
      <p class={styles.list}>
        {relation} <b>{list.slice(0, MOST_LISTED).join(" ") || "nothing"}</b>
        {more > 0 && ` and ${more} more`}
      </p>
    </Sketch>
  );
}
