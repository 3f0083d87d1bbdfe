import type { JSX } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Language } from "../sandbox/program.ts";
import type { Draft } from "../state/use-draft.ts";
import { useLatest } from "../ui/use-latest.ts";
import styles from "./CodeField.module.css";
import type { CodeEditor, LitLine } from "./code-mirror.ts";
import { EditingContext, IN_HISTORY } from "./undo.ts";

interface CodeFieldProps {
  readonly language: Language;
  readonly draft: Pick<Draft, "text" | "set"> & { readonly saving: unknown };
  /** Whether to fetch CodeMirror at once. */
  readonly eager?: boolean;
  readonly lit?: readonly LitLine[];
  readonly placeholder?: string;
  onRun(): void;
}

/** A plain field until the reader goes to edit, and for good if CodeMirror cannot be fetched. Key it by language. */
export function CodeField({ language, draft, lit = [], eager, placeholder, onRun }: CodeFieldProps): JSX.Element {
  const [view, setView] = useState<CodeEditor | null>(null);
  const [host, field] = [useRef<HTMLDivElement>(null), useRef<HTMLTextAreaElement>(null)];
  // CodeMirror outlives the render that made it.
  const latest = useLatest(draft);
  const pressed = useRef(false);
  const inHistory = useContext(EditingContext) !== null;

  async function upgrade(): Promise<void> {
    const loaded = await import("./code-mirror.ts").catch(() => null);
    // A click or drag has to end first, so that it puts the caret where the reader meant.
    if (!loaded || pressed.current || !field.current || !host.current || host.current.firstChild) return;
    setView(loaded.takeOver(field.current, host.current, language, (text) => latest.current.set(text), inHistory));
  }

  useLayoutEffect(() => () => view?.destroy(), [view]);
  useLayoutEffect(() => view?.follow(draft.text));
  useLayoutEffect(() => {
    if (view) view.light(lit);
    else if (eager || lit.length > 0) upgrade();
  }, [view, JSON.stringify(lit)]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    onRun();
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears a shortcut from the field inside it
    <div class={`${styles.editor} ${styles.coloured}`} data-part="editor" onKeyDown={onKeyDown}>
      <div ref={host} />
      {!view && (
        <textarea
          ref={field}
          {...(inHistory && IN_HISTORY)}
          aria-label="Your code"
          value={draft.text}
          placeholder={placeholder}
          readOnly={!draft.saving}
          spellcheck={false}
          autocapitalize="off"
          wrap="off"
          onInput={(event) => draft.set(event.currentTarget.value)}
          onFocus={upgrade}
          onPointerDown={() => {
            pressed.current = true;
          }}
          onClick={() => {
            pressed.current = false;
            upgrade();
          }}
        />
      )}
    </div>
  );
}
