/** All that Undo and Redo can reach. */
export interface History<Value> {
  readonly past: readonly Value[];
  readonly now: Value;
  readonly future: readonly Value[];
  /** Edits in a row with the same stretch, such as the digits of one cost, are undone together. */
  readonly stretch?: string;
}

export const MOST_UNDONE = 100;

export const historyOf = <Value>(now: Value, past: readonly Value[] = []): History<Value> => ({
  past,
  now,
  future: [],
});

export const carriesOn = ({ stretch }: History<unknown>, next?: string): boolean =>
  next !== undefined && next === stretch;

export function record<Value>(history: History<Value>, now: Value, stretch?: string): History<Value> {
  const past = carriesOn(history, stretch) ? history.past : [...history.past, history.now].slice(-MOST_UNDONE);
  return { past, now, future: [], stretch };
}

/** The history some steps on, or back if `by` is negative. Null if it does not reach so far. */
export function travel<Value>({ past, now, future }: History<Value>, by: number): History<Value> | null {
  const [all, at] = [[...past, now, ...future], past.length + by];
  return at in all ? { past: all.slice(0, at), now: all[at], future: all.slice(at + 1) } : null;
}
