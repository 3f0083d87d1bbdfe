import { useLayoutEffect, useState } from "preact/hooks";
import type { Saving, Store } from "./store.ts";

export interface Stored<Value> {
  readonly value: Value | null;
  /** Null until the page has come alive and the store has been read. */
  readonly saving: Saving | null;
  set(value: Value): void;
}

/** A stored value, which every tab follows. The first render has none, so that it agrees with the HTML. */
export function useStored<Value>(store: Store<Value>): Stored<Value> {
  const [last, refresh] = useState<{ saving: Saving } | null>(null);
  useLayoutEffect(() => {
    const reread = (): void => refresh((before) => ({ saving: before?.saving ?? "saved" }));
    reread();
    return store.follow(reread);
  }, [store]);
  return {
    value: last && store.read(),
    saving: last?.saving ?? null,
    set: (value) => refresh({ saving: store.write(value) }),
  };
}
