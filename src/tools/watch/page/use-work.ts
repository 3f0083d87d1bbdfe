import { type Saving, store } from "../../../state/store.ts";
import { useStored } from "../../../state/use-stored.ts";
import { EXAMPLES } from "./examples.ts";
import { isWork, NO_WORK, sameWork, type Work } from "./work.ts";

interface Kept {
  readonly now: Work;
  /** The reader's work that an example or a drop took the place of, the latest first. */
  readonly aside: readonly Work[];
}

const isKept = (data: unknown): data is Kept => {
  const { now, aside } = (data ?? {}) as Kept;
  return isWork(now) && Array.isArray(aside) && aside.every(isWork);
};

const MOST_ASIDE = 10;
const kept = store("watch", 1, isKept);

const isOwn = (work: Work): boolean =>
  !sameWork(work, NO_WORK) && !EXAMPLES.some((example) => sameWork(work, example.work));

export interface Desk {
  readonly work: Work;
  readonly saving: Saving | null;
  edit(work: Work): void;
  /** Puts the reader's work aside first. */
  replace(work: Work): void;
  /** Null if nothing is aside. What is on the page goes to the back of the line, so each comes round in turn. */
  readonly bringBack: (() => void) | null;
}

/** The page's work, which outlives it and is the same in every tab. */
export function useWork(): Desk {
  const { value, saving, set } = useStored(kept);
  const { now, aside } = value ?? { now: NO_WORK, aside: [] };
  const own = isOwn(now) ? [now] : [];
  return {
    work: now,
    saving,
    edit: (work) => set({ now: work, aside }),
    replace(work) {
      const others = [...own, ...aside].filter((each) => !sameWork(each, work));
      set({ now: work, aside: others.slice(0, MOST_ASIDE) });
    },
    bringBack: aside.length > 0 ? () => set({ now: aside[0], aside: [...aside.slice(1), ...own] }) : null,
  };
}
