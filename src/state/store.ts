/** `unavailable` is storage that is blocked or full. `newer` is data from a later release, which is left as it is. */
export type Saving = "saved" | "unavailable" | "newer";

export interface Store<Value> {
  read(): Value | null;
  /** Whatever comes of it, the value can be read back for as long as the page is open. */
  write(value: Value): Saving;
  /** Hears when another tab may have changed the value. Returns the way to stop listening. */
  follow(listener: () => void): () => void;
}

/** One value in local storage, kept as `{ version, data }`. Anything that fails the check reads as absent. */
export function store<Value>(name: string, version: number, check: (data: unknown) => data is Value): Store<Value> {
  const key = `tilepath:${name}`;
  let unsaved: Value | null = null;

  function stored(): { version?: unknown; data?: unknown } {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "{}") ?? {};
    } catch {
      return {};
    }
  }

  return {
    read() {
      const found = stored();
      return unsaved ?? (found.version === version && check(found.data) ? found.data : null);
    },
    write(value) {
      unsaved = value;
      const found = stored().version;
      if (typeof found === "number" && found > version) return "newer";
      try {
        localStorage.setItem(key, JSON.stringify({ version, data: value }));
      } catch {
        return "unavailable";
      }
      unsaved = null;
      return "saved";
    },
    follow(listener) {
      const following = new AbortController();
      const { signal } = following;
      addEventListener("storage", (event) => (event.key ?? key) === key && listener(), { signal });
      // A page in the browser's cache hears of nothing.
      addEventListener("pageshow", listener, { signal });
      return () => following.abort();
    },
  };
}

/** Stores of one kind, by name. A name always gives the same store, since that holds whatever could not be saved. */
export function storesOf<Value>(
  kind: string,
  version: number,
  check: (data: unknown) => data is Value,
): (name: string) => Store<Value> {
  const stores = new Map<string, Store<Value>>();
  return (name) => {
    const found = stores.get(name) ?? store(`${kind}:${name}`, version, check);
    stores.set(name, found);
    return found;
  };
}
