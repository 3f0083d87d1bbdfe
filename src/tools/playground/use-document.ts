import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { applyEdit, type EditKind, sameInput, stretchOfTyping } from "../../editing/document.ts";
import type { EditorProps } from "../../editing/editor.ts";
import { carriesOn, type History, record, travel } from "../../editing/history.ts";
import { newStep, type Step } from "../../editing/kept-work.ts";
import { heedUndo, type Undoing } from "../../editing/undo.ts";
import type { Fields, FieldText } from "../../scene/field.ts";
import { changeScene } from "../../scene/read-scene.ts";
import type { Settings } from "../../scene/scene.ts";
import { beginEntry, onReturn } from "../../state/place.ts";
import { useLatest } from "../../ui/use-latest.ts";
import { problemInAddress, settingsInAddress } from "./address.ts";
import { arrive, type Desk, placeStep } from "./arrive.ts";

interface State {
  readonly history: History<Step>;
  readonly settings: Settings;
  /** What was wrong with the link or file that this came from. */
  readonly faults: readonly string[];
  /** Whether it is no longer what the address gave. */
  readonly changed: boolean;
}

export interface DocumentActions extends Pick<EditorProps, "onEdit" | "onSettings" | "onFault"> {
  onBringBack(): void;
  onDismiss(): void;
}

export interface OpenDocument extends Omit<State, "history">, Undoing {
  readonly input: FieldText;
  /** Whether there is earlier work to offer back. */
  readonly offersWork: boolean;
  /** They stay the same. */
  readonly actions: DocumentActions;
}

/** Moving through a search is no change for Back to undo. */
const PASSING = ["step", "speed"];
const UNSAVED = "This browser would not store your work, so it will be gone once the page is closed.";

function stateOnArrival(desk: Desk, fields: Fields, before?: History<Step>): State {
  const near = before ? [...before.past, before.now, ...before.future] : [];
  const { step, restored = false, fault } = arrive(desk, near);
  const { settings, faults } = settingsInAddress(fields);
  // Back and Forward move along the one history, as Undo and Redo do.
  const at = near.findIndex(({ id }) => id === step.id);
  const moved = before && at >= 0 ? travel(before, at - before.past.length) : null;
  const history = moved ? { ...moved, now: step } : desk.work.historyTo(step);
  return { history, settings, faults: fault ? [...faults, fault] : faults, changed: restored };
}

/** A problem's document and settings, with the one history that Undo, Back and the device all share. */
export function useDocument(desk: Desk, fields: Fields): OpenDocument {
  const { domain, work } = desk;
  const [state, show] = useState(() => stateOnArrival(desk, fields));
  const [unsaved, setUnsaved] = useState(false);
  const live = useRef({ state, entry: "" }).current;

  const { actions, go, keep } = useMemo(() => {
    function set(change: Partial<State>): void {
      live.state = { ...live.state, changed: true, ...change };
      show(live.state);
    }
    function keep(history: History<Step>): void {
      placeStep(domain, history.now);
      work.keep(history).then(
        () => setUnsaved(false),
        () => setUnsaved(history.now.own),
      );
    }
    /** Changes in a row with the same name are one step for Back. */
    function forBack(name = "", showFirst = true): void {
      if (!name || name !== live.entry) beginEntry(showFirst);
      live.entry = name;
    }
    function go(history: History<Step>, settings?: Partial<Settings>): void {
      keep(history);
      set({ history, settings: { ...live.state.settings, ...settings }, faults: [] });
    }
    function onEdit(kind: EditKind, change: FieldText, settings?: Partial<Settings>, given?: string): void {
      const { history } = live.state;
      const { now } = history;
      const { input, replaces } = applyEdit(domain, now.input, kind, change);
      if (kind === "aside") return void go({ ...history, now: { ...now, input } });
      if (sameInput(input, now.input)) return void actions.onSettings(settings ?? {});
      const stretch = kind === "typed" && !replaces ? stretchOfTyping(now.input, change) : given;
      const name = kind === "typed" ? Object.keys(change)[0] : stretch;
      forBack(name, kind === "typed" || kind === "drawn");
      const setsAside = now.own && (kind === "preset" || kind === "loaded");
      if (setsAside && work.find(now.id)?.declined) work.save({ ...now, declined: false }).catch(() => {});
      const own = kind === "chosen" ? now.own : kind !== "preset";
      const step = carriesOn(history, stretch)
        ? { ...now, input }
        : newStep({ input, own, parent: now.id, aside: setsAside ? now.id : now.aside });
      go(record(history, step, stretch), { ...(replaces && { step: domain.opening?.step ?? 0 }), ...settings });
    }
    const actions: DocumentActions = {
      onEdit,
      onSettings(change) {
        const { settings, faults, history } = live.state;
        const names = (Object.keys(change) as (keyof Settings)[]).filter((name) => change[name] !== settings[name]);
        if (names.length === 0) return;
        const passing = names.every((name) => PASSING.includes(name));
        if (passing) live.entry = "";
        else forBack("", false);
        // The entry that is left behind names this step, so no later keystroke may change it.
        const ended = { ...history, stretch: undefined };
        set({ history: ended, settings: changeScene(fields, settings, change), faults: passing ? faults : [] });
      },
      onFault: (fault) => set({ faults: [fault] }),
      onBringBack() {
        const { history } = live.state;
        const { now } = history;
        const { input = now.input } = work.find(now.aside) ?? {};
        forBack("", false);
        const step = newStep({ input, own: true, parent: now.id, aside: now.own ? now.id : undefined });
        go(record(history, step), { step: domain.opening?.step ?? 0 });
      },
      onDismiss() {
        const offered = work.find(live.state.history.now.aside);
        if (offered) work.save({ ...offered, declined: true }).catch(() => {});
        set({ changed: live.state.changed });
      },
    };
    const by = (steps: number) => (): void => {
      const history = travel(live.state.history, steps);
      if (!history) return;
      forBack();
      go(history);
    };
    return { actions, keep, go: { undo: by(-1), redo: by(1) } };
  }, [desk, fields]);

  const { history, ...rest } = state;
  const undoing = { undo: history.past.length ? go.undo : null, redo: history.future.length ? go.redo : null };
  const latest = useLatest(undoing);

  // Before the frame is painted, or a quick second Back would go unheard.
  useLayoutEffect(() => {
    placeStep(domain, live.state.history.now);
    const listening = new AbortController();
    for (const name of ["keydown", "beforeinput"] as const)
      addEventListener(name, (event) => heedUndo(event, latest.current), listening);
    const stop = onReturn(() => {
      if (problemInAddress() !== domain.name) return;
      Object.assign(live, { state: stateOnArrival(desk, fields, live.state.history), entry: "" });
      keep(live.state.history);
      show(live.state);
    });
    return () => {
      listening.abort();
      stop();
    };
  }, [desk, fields]);

  const { input, aside } = history.now;
  const offered = work.find(aside);
  const offersWork = offered !== undefined && !offered.declined && !sameInput(offered.input, input);
  const faults = unsaved ? [...rest.faults, UNSAVED] : rest.faults;
  return { ...rest, ...undoing, input, faults, offersWork, actions };
}
