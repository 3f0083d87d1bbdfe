import type { FunctionComponent } from "preact";
import type { FieldText } from "../../scene/field.ts";
import type { ProblemName } from "../../scene/problem-names.ts";

export interface FormProps {
  /** As typed into the form or the link. `own` is `yes` if the exercises are the lecturer's own, and not seeded. */
  readonly fields: FieldText;
  onChange(change: FieldText): void;
}

/** A problem's side of the worksheet page. A `Sheet` is every exercise, worked through. */
export interface ProblemWorksheet<Sheet = unknown> {
  /** What one exercise is on: `board`. */
  readonly noun: string;
  /** Every field but the lecturer's own input, in the order of a link. */
  readonly defaults: FieldText;
  /** The fields of seeded exercises alone, which a link always spells out. */
  readonly seededNames: readonly string[];
  /** The fields of the lecturer's own alone. A link that has the first is for those. */
  readonly ownNames: readonly string[];
  /** Throws an InputError that names the field at fault. */
  make(fields: FieldText, signal: AbortSignal): Promise<Sheet>;
  /** Tells the lecturer what was made, and whether the table is long enough. */
  summarise(sheet: Sheet): string;
  readonly Form: FunctionComponent<FormProps>;
  readonly Papers: FunctionComponent<{ readonly sheet: never; readonly answers: boolean }>;
}

/** Not every problem has worksheets. */
export const WORKSHEET_NAMES = ["tiles", "graph"] as const satisfies readonly ProblemName[];
export type WorksheetName = (typeof WORKSHEET_NAMES)[number];
