/** The reader's own versions of some code, put by whenever something else takes the editor. None is ever dropped. */
export interface OwnWork {
  readonly texts: readonly string[];
  /** The one that was last in the editor, and whether it still is. */
  readonly latest: number;
  readonly open: boolean;
}

export function isOwnWork(data: unknown): data is OwnWork {
  const { texts, latest, open } = (data ?? {}) as Partial<OwnWork>;
  if (!Array.isArray(texts) || !texts.every((text) => typeof text === "string")) return false;
  return typeof open === "boolean" && typeof latest === "number" && latest in texts;
}

/** With the editor's text among the versions. An edit to a starting point is a new version, and replaces no other. */
export function withText(work: OwnWork, text: string, starters: readonly string[]): OwnWork {
  if (starters.includes(text) || !text.trim()) return work;
  const same = work.texts.indexOf(text);
  const latest = work.open ? work.latest : same >= 0 ? same : work.texts.length;
  return { texts: work.texts.toSpliced(latest, 1, text), latest, open: true };
}
