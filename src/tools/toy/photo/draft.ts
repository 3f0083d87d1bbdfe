// The work on a photo so far. It is kept in IndexedDB under the tab's own name, so a reload or a discarded tab loses none.

import { useEffect, useState } from "preact/hooks";
import type { Shape } from "../../../problems/tiles/rules/board.ts";
import { freshName, shelf } from "../../../state/shelf.ts";
import { keepForTab, tabValue } from "../../../state/tab-storage.ts";
import type { Jpeg } from "./canvas.ts";
import type { Corners } from "./cutting/perspective.ts";
import type { Order } from "./matching/arrange.ts";

export interface Shot {
  readonly jpeg: Jpeg;
  readonly corners: Corners;
}

/** Each part is made from those above it, and goes when one of them changes. */
export interface Draft extends Shape {
  readonly version: 1;
  readonly step: "photo" | "corners" | "blank" | "arrange" | "finished-photo" | "finished-corners";
  readonly toy?: Shot;
  readonly sheet?: { readonly jpeg: Jpeg; readonly trim: number };
  readonly blank?: number;
  /** The proposal, and then the result of each correction. */
  readonly orders?: readonly Order[];
  readonly finished?: Shot;
}

const MOST_KEPT = 4;
const TAB_VALUE = "photo draft";
const drafts = shelf<Draft>("photo-drafts", "drafts");

/** Names sort by age. A copy of a tab starts with the same name, so each page saves under a new one. */
const name = freshName();

async function save(draft: Draft): Promise<void> {
  await drafts.put(name, draft);
  keepForTab(TAB_VALUE, name);
  await drafts.remove((await drafts.names()).filter((key) => key !== name).slice(0, 1 - MOST_KEPT));
}

async function load({ rows, cols }: Shape): Promise<Draft> {
  const fresh: Draft = { version: 1, rows, cols, step: "photo" };
  try {
    const kept = await drafts.get(tabValue<string>(TAB_VALUE) ?? name);
    if (kept?.version !== 1) return fresh;
    // A photo is still good if only the shape was wrong.
    return kept.rows === rows && kept.cols === cols ? kept : { ...fresh, toy: kept.toy };
  } catch {
    return fresh;
  }
}

export interface KeptDraft {
  /** Undefined while it is being read. */
  readonly draft?: Draft;
  /** Whether the browser refused to store it. */
  readonly unsaved: boolean;
  update(draft: Draft): void;
}

export function useDraft({ rows, cols }: Shape): KeptDraft {
  const [draft, setDraft] = useState<Draft>();
  const [unsaved, setUnsaved] = useState(false);
  useEffect(() => {
    load({ rows, cols }).then(setDraft);
  }, [rows, cols]);
  function update(next: Draft): void {
    setDraft(next);
    save(next).then(
      () => setUnsaved(false),
      () => setUnsaved(true),
    );
  }
  return { draft, unsaved, update };
}
