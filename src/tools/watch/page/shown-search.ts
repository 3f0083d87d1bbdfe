// What the page needs of a watched search, whether or not its problem is known.

import type { LitLine } from "../../../editing/code-mirror.ts";
import type { Key } from "../../../search/problem.ts";
import type { FrontierKind } from "../report.ts";

/** Without a file, the line is in the main one. */
export interface SourceLine extends LitLine {
  readonly file?: string | null;
}

export interface Located {
  readonly file?: string | null;
  readonly line: number | null;
}

export interface ShownEntry extends Located {
  readonly text: string;
  readonly state: Key | null;
  readonly parent: number | null;
  /** Null where no legal move leads here from the parent. */
  readonly action: string | null;
  readonly cost: number;
  readonly side: "start" | "goal";
  readonly putAt: number;
  readonly takenAt: number | null;
  readonly droppedAt: number | null;
}

export interface ShownStep extends Located {
  readonly entry: number;
  readonly text: string;
  readonly put: readonly number[];
}

export interface ShownSearch {
  readonly frontier: FrontierKind;
  readonly entries: readonly ShownEntry[];
  readonly steps: readonly ShownStep[];
  /** Whether its route to a known goal is known to be right. */
  readonly passed: boolean;
}
