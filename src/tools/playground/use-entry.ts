import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { bringBack, type EditKind, type Entry, editEntry } from "../../editing/entry.ts";
import type { Domain } from "../../scene/domain.ts";
import type { Fields, FieldText } from "../../scene/field.ts";
import { changeScene } from "../../scene/read-scene.ts";
import type { Settings } from "../../scene/scene.ts";
import { beginEntry, onReturn } from "../../state/place.ts";
import { entryFromAddress, keepTyped } from "./address.ts";

export interface EntryActions {
  onEdit(kind: EditKind, input: FieldText, settings?: Partial<Settings>): void;
  onSettings(change: Partial<Settings>): void;
  onFault(fault: string): void;
  onBringBack(): void;
  onDismiss(): void;
}

/** Moving through a search is no change for Back to undo. */
const PASSING = ["step", "speed"];

/** The entry, whether it has changed since the address gave it, and the ways to change it, which stay the same. */
export function useEntry(domain: Domain, fields: Fields): [entry: Entry, changed: boolean, actions: EntryActions] {
  const [entry, show] = useState(() => entryFromAddress(domain, fields));
  const live = useRef({ entry, asLoaded: entry, typing: "" }).current;

  // Before the frame is painted, or a quick second Back would go unheard.
  useLayoutEffect(
    () =>
      onReturn(() => {
        const restored = entryFromAddress(domain, fields);
        Object.assign(live, { entry: restored, asLoaded: restored, typing: "" });
        show(restored);
      }),
    [domain, fields],
  );

  useEffect(() => {
    const keep = (): void => keepTyped(domain, live.entry);
    addEventListener("pagehide", keep);
    return () => {
      keep();
      removeEventListener("pagehide", keep);
    };
  }, [domain]);

  const actions = useMemo((): EntryActions => {
    function set(change: Partial<Entry>): void {
      live.entry = { ...live.entry, ...change };
      show(live.entry);
    }
    /** A stretch of typing in one field is one change. */
    function forBack(typing = "", showFirst = typing !== ""): void {
      if (!typing || typing !== live.typing) beginEntry(showFirst);
      live.typing = typing;
    }
    return {
      onEdit(kind, input, settings) {
        if (kind === "drawn") forBack("", true);
        else if (kind !== "aside") forBack(kind === "typed" ? Object.keys(input).join() : "");
        const edited = editEntry(domain, live.entry, kind, input);
        set({ ...edited, settings: { ...edited.settings, ...settings } });
      },
      onSettings(change) {
        const { settings, faults } = live.entry;
        const names = (Object.keys(change) as (keyof Settings)[]).filter((name) => change[name] !== settings[name]);
        if (names.length === 0) return;
        const passing = names.every((name) => PASSING.includes(name));
        if (passing) live.typing = "";
        else forBack();
        set({ settings: changeScene(fields, settings, change), faults: passing ? faults : [] });
      },
      onFault: (fault) => set({ faults: [fault] }),
      onBringBack() {
        forBack();
        set(bringBack(domain, live.entry));
      },
      onDismiss: () => set({ replaced: [] }),
    };
  }, [domain, fields]);

  return [entry, entry !== live.asLoaded, actions];
}
