import type { End, Movement, Point, Terrain } from "../rules/grid.ts";
import type { Doubt } from "./doubt.ts";

export type { End };

/** How a text was understood. */
export interface Reading {
  readonly form: "maze" | "matrix" | "lay" | "fenced" | "movingai" | "compact";
  /** The symbols that were taken for walls. */
  readonly walls: readonly string[];
  /** Where that is open, the values of `wall` that make sense: `1`, `0`, `none`. The first holds unless one is given. */
  readonly wallChoices: readonly string[];
  /** A sentence for each thing that was assumed or passed over. */
  readonly notes: readonly string[];
  /** The one of those, if any, without which the answer would mislead. */
  readonly caveat?: string;
}

/** What the reader has said about a text. */
export interface Asked {
  readonly wall?: string;
  /** The words of the option `reading`. */
  readonly reading: readonly string[];
  readonly goalless?: boolean;
  /** The ends that the options leave to the text. */
  readonly unplaced?: readonly End[];
}

/** An end that is written beside the map, as in `start = (0, 4)`. */
export interface Stated {
  readonly line: number;
  readonly pair: Point;
  /** Known only if the text names the row and the column. */
  readonly rowFirst?: boolean;
}

/** What one form of text gives, before its ends are settled. */
export interface Draft extends Omit<Reading, "notes" | "caveat"> {
  readonly terrain: Terrain;
  readonly movement?: Partial<Movement>;
  readonly notes?: readonly string[];
  /** The cells marked as each end. */
  readonly starts?: readonly number[];
  readonly goals?: readonly number[];
  readonly stated?: Partial<Record<End, Stated>>;
  /** The cells inside the gaps of a thin outer wall. */
  readonly doors?: readonly number[];
  /** A line beside the map that was not understood, and may say where the ends are. */
  readonly mayPlaceEnds?: number;
  /** What else its numbers could mean. */
  readonly doubt?: Doubt;
  /** A doubt that arises only if an end is in a wall, or there is no path. */
  readonly ifNoPath?: Doubt;
}

export const withNotes = (draft: Draft, ...notes: (string | false | undefined)[]): Draft => ({
  ...draft,
  notes: [...(draft.notes ?? []), ...notes.filter((note) => typeof note === "string")],
});
