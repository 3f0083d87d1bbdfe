import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Pointing } from "../../sources/cards.ts";
import type { Recording } from "../../sources/recording.ts";
import { number } from "../../text/words.ts";
import { IconButton } from "../../ui/Icon.tsx";
import { prefersStillness } from "../../ui/motion.ts";
import { useSlides } from "../player/use-slides.ts";
import styles from "./SolutionCard.module.css";

/** A longer path plays so fast that gliding pieces would pass through each other. */
const MOST_MOVES_TO_GLIDE = 170;

/** Plays through the path that a search found, pointing at each state on the way. */
export function SolutionCard({
  recording,
  path,
  pointing,
}: {
  recording: Recording;
  path: readonly number[];
  pointing: Pointing;
}): JSX.Element {
  const moves = path.length - 1;
  const { at, sliding, anchor, toggle } = useSlides(path, !import.meta.env.SSR && !prefersStillness());
  const state = recording.trace.state(path[at]);
  const { point } = pointing;
  useEffect(() => {
    if (!sliding) return;
    point(state);
    return () => point(null);
  }, [sliding, state, point]);
  return (
    <div
      class={styles.solutionCard}
      data-part="solution-card"
      data-hurried={moves > MOST_MOVES_TO_GLIDE || undefined}
      ref={anchor}
      data-sliding={sliding || undefined}
    >
      {recording.large?.(state)}
      <p>
        <span>
          {recording.nouns.action} <b>{number(at)}</b> of {number(moves)}
        </span>
        <IconButton
          icon={sliding ? "pause" : "again"}
          label={sliding ? "Stop sliding" : "Slide the solution"}
          onClick={toggle}
        />
      </p>
    </div>
  );
}
