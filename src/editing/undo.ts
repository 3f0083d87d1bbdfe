import { createContext } from "preact";
import type { Scene } from "../scene/scene.ts";

/** Each is null when there is nothing for it to do. */
export interface Undoing {
  readonly undo: (() => void) | null;
  readonly redo: (() => void) | null;
}

/** What whoever keeps the history offers to the fields and pictures within. */
export interface Editing extends Undoing {
  /** Like a view's `onChange`, but edits in a row with the same `stretch` are undone together. */
  edit(change: Partial<Scene>, stretch?: string): void;
}

export const EditingContext = createContext<Editing | null>(null);

/** Goes on a field whose text is in the history. Any other is left to the browser's own Undo. */
export const IN_HISTORY = { "data-in-history": true };

const OTHER_FIELD = ":is(textarea, input:not([type=range], [type=checkbox], [type=radio])):not([data-in-history])";

function wayOf(event: KeyboardEvent | InputEvent): keyof Undoing | undefined {
  if ("inputType" in event) return ({ historyUndo: "undo", historyRedo: "redo" } as const)[event.inputType as string];
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  return ({ z: event.shiftKey ? "redo" : "undo", y: "redo" } as const)[event.key.toLowerCase()];
}

/** Heeds Ctrl+Z and its kin in a `keydown`, and a menu's Undo in a `beforeinput`. */
export function heedUndo(event: KeyboardEvent | InputEvent, undoing: Undoing): void {
  const way = wayOf(event);
  if (!way || (event.target as Element).closest(`${OTHER_FIELD}, dialog`)) return;
  event.preventDefault();
  undoing[way]?.();
}
