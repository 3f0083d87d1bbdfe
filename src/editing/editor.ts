import type { ComponentChildren, JSX } from "preact";
import type { FieldText } from "../scene/field.ts";
import type { Settings } from "../scene/scene.ts";
import type { EditKind } from "./entry.ts";

/** What an editor makes of its input. */
export interface EditorParts<Instance = unknown> {
  /** Missing while the input is faulty, or still being read. */
  readonly instance: Instance | undefined;
  /** The last that could be read. Its figure stays up meanwhile, so that the page does not flicker under typing. */
  readonly earlier?: Instance;
  readonly reading: boolean;
  /** The controls, which go beside the figure. Keep it the same element while only the step changes. */
  readonly panel: ComponentChildren;
  readonly aboveFigure?: ComponentChildren;
  /** How to write the input, for when it cannot be read. */
  readonly hint: ComponentChildren;
}

/** A problem's side of the playground. The playground keeps the text, its history and the way back to what was lost. */
export interface EditorProps<Instance = unknown> {
  /** As it was typed. Beside the problem's own fields it may hold notes on the first, which go when that changes. */
  readonly input: FieldText;
  /** But for the step, so that they stay the same object during play. */
  readonly settings: Settings;
  onEdit(kind: EditKind, input: FieldText, settings?: Partial<Settings>): void;
  onSettings(change: Partial<Settings>): void;
  onFault(fault: string): void;
  /** Scrolls to the figure if it is out of sight, as on a phone. */
  revealFigure(): void;
  children(parts: EditorParts<Instance>): JSX.Element;
}
