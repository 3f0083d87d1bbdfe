import { storesOf } from "../../state/store.ts";
import { type Draft, useDraft } from "../../state/use-draft.ts";
import { useStored } from "../../state/use-stored.ts";
import { isOwnWork, type OwnWork, withText } from "./own-work.ts";

const ownWork = storesOf("own", 1, isOwnWork);

export interface Versions extends Omit<OwnWork, "open"> {
  /** Puts one of the reader's versions in the editor, by its number, or else a starting point, by its text. */
  open(wanted: number | string): void;
}

/** The one way to replace the text of an editor that has starting points. */
export function useOwnWork(name: string, draft: Draft, starters: readonly string[]): Versions {
  const stored = useStored(ownWork(name));
  // Version 0.1.0 put by a single text.
  const single = useDraft(`${name}:own`, "").text;
  const work = withText(
    stored.value ?? { texts: single ? [single] : [], latest: 0, open: false },
    draft.text,
    starters,
  );
  return {
    ...work,
    open(wanted) {
      const isOwn = typeof wanted === "number";
      if (work.texts.length > 0) stored.set({ ...work, latest: isOwn ? wanted : work.latest, open: isOwn });
      draft.set(isOwn ? work.texts[wanted] : wanted);
    },
  };
}
