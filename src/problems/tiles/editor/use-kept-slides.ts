import { useLayoutEffect } from "preact/hooks";
import { type Slides, useSlides } from "../../../figures/player/use-slides.ts";
import { keepValue, placeValue } from "../../../state/place.ts";
import { type Board, formatBoard } from "../rules/board.ts";

interface Kept {
  readonly route: string;
  readonly at: number;
}

/** Slides through a route, and after a reload or Back finds the same place on the same route. */
export function useKeptSlides(name: string, boards: readonly Board[], moves: string): Slides {
  const slides = useSlides(boards, false);
  const route = moves && `${formatBoard(boards[0])} ${moves}`;
  const keptAt = (): number => {
    const kept = placeValue(name) as Kept | undefined;
    return kept?.route === route ? kept.at : 0;
  };
  useLayoutEffect(() => {
    if (keptAt() > 0) slides.show(keptAt());
  }, [boards]);
  useLayoutEffect(() => {
    if (slides.at > 0) keepValue(name, { route, at: slides.at });
  }, [slides.at, route]);
  // A new route is also at 0, for a moment, so only a return to the start that was asked for forgets the place.
  return {
    ...slides,
    show(at) {
      if (at === 0 && keptAt() > 0) keepValue(name, undefined);
      slides.show(at);
    },
  };
}
