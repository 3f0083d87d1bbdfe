import { createStore, delMany, get, keys, promisifyRequest } from "idb-keyval";

/** Values too large for local storage, in IndexedDB. Each call rejects if storage is blocked or full. */
export interface Shelf<Value> {
  get(name: string): Promise<Value | undefined>;
  put(name: string, value: Value): Promise<void>;
  /** In sorted order. */
  names(): Promise<string[]>;
  remove(names: string[]): Promise<void>;
}

export function shelf<Value>(database: string, table: string): Shelf<Value> {
  const store = createStore(`tilepath-${database}`, table);
  return {
    get: async (name) => get(name, store),
    put: async (name, value) =>
      store("readwrite", (values) => {
        values.put(value, name);
        // Left to commit itself, a write is lost if the page is closed in the next moment.
        values.transaction.commit();
        return promisifyRequest(values.transaction);
      }),
    names: async () => keys<string>(store),
    remove: async (names) => delMany(names, store),
  };
}

let lastNamed = 0;

/** A name that no other tab will make, and that sorts after those made before. */
export function freshName(): string {
  lastNamed = Math.max(Date.now(), lastNamed + 1);
  return `${lastNamed.toString(36)} ${Math.random().toString(36).slice(2)}`;
}
