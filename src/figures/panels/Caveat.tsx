import type { JSX } from "preact";
import type { Recording } from "../../sources/recording.ts";
import layout from "../frame/layout.module.css";

/** The last line of a heading, where the answer would mislead without it. */
export function Caveat({ recording: { words } }: { recording: Recording }): JSX.Element | null {
  return words.caveat ? (
    <p class={layout.caveat} data-part="caveat">
      {words.caveat}
    </p>
  ) : null;
}
