import type { ComponentChildren } from "preact";
import type { Key } from "../search/problem.ts";

/** How the states of one instance are drawn small, in a tree or a list. */
export interface Cards {
  /** What a screen reader and a key hint call one of them. */
  readonly noun: string;
  /** Without the room for a caption. */
  readonly size: { readonly width: number; readonly height: number };
  name(state: Key): string;
  /**
   * What goes inside the card: centred on x = 0, and from `top` down. It may use `--face` and `--digit`, and mark what
   * changed from the `parent`.
   */
  face(state: Key, top: number, parent?: Key): ComponentChildren;
}

/** The state that the reader is pointing at. Every panel of a figure marks it, wherever it appears. */
export interface Pointing {
  readonly pointed: Key | null;
  point(state: Key | null): void;
}
