import type { JSX } from "preact";
import { nameCards } from "../../../figures/drawing/name-cards.tsx";
import type { Key } from "../../../search/problem.ts";
import type { Cards } from "../../../sources/cards.ts";
import type { Shown } from "../shown.ts";

/** Cards of one size, which suits the states in `sample`. Give it the start first, and a few dozen more. */
export function cardsFor(shown: (key: Key) => Shown, sample: readonly Shown[]): Cards {
  return nameCards("state", (key) => shown(key).text, Math.max(...sample.map(({ text }) => text.length)), 2);
}

/** A state at full size. While it stays mounted, its pieces glide from each state to the next. */
export function LargePicture({ shown }: { shown: Shown; sample: readonly Shown[] }): JSX.Element {
  return <code>{shown.text}</code>;
}
