import type { ComponentChildren, JSX, TargetedEvent } from "preact";
import { useRef } from "preact/hooks";
import { InputError } from "../text/input-error.ts";
import { checkInputSize } from "../text/input-size.ts";
import { counted, forExample } from "../text/words.ts";
import ui from "../ui/controls.module.css";
import styles from "./InputField.module.css";

/** Text longer than this is not shown in a field, where it would stall the page. */
export const LONG_TEXT = 30_000;

/** A phone's keyboard pastes as if it were typing, and may type a word at a time. */
const LONGEST_KEYSTROKE = 20;

export async function openFile(
  file: File,
  onText: (text: string) => void,
  onFault: (fault: string) => void,
): Promise<void> {
  try {
    checkInputSize(file.size);
    const { decodeText } = await import("../text/decode.ts");
    onText(decodeText(new Uint8Array(await file.arrayBuffer())));
  } catch (error) {
    onFault(`${file.name}: ${error instanceof InputError ? error.message : "It could not be opened."}`);
  }
}

interface InputFieldProps {
  /** The input field that it edits. */
  readonly name: string;
  readonly label: string;
  /** An example of what may be written. */
  readonly placeholder: string;
  readonly text: string;
  readonly fault?: string;
  /** Shown when there is no fault. */
  readonly note: ComponentChildren;
  readonly leastRows?: number;
  readonly mostRows?: number;
  /** `whole` is for text that came all at once, from a file or the clipboard. */
  onText(kind: "typed" | "loaded", text: string, whole: boolean): void;
  onFault(fault: string): void;
}

/** Text to type, paste or open from a file. */
export function InputField({
  name,
  label,
  placeholder,
  text,
  fault,
  note,
  leastRows = 1,
  mostRows = 5,
  onText,
  onFault,
}: InputFieldProps): JSX.Element {
  const id = `${name}-text`;
  const load = (loaded: string): void => onText("loaded", loaded, true);
  const picker = useRef<HTMLInputElement>(null);
  // Text that replaces typing gets a fresh field, or Undo would splice the old typing into it.
  const field = useRef<{ key: number; typed: string | null }>({ key: 0, typed: null }).current;
  if (field.typed !== null && field.typed !== text) Object.assign(field, { key: field.key + 1, typed: null });
  const long = text.length > LONG_TEXT;
  const rows = long ? mostRows : Math.min(mostRows, Math.max(text.split("\n").length, Math.ceil(text.length / 26)));

  function onPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (!long && pasted.length <= LONG_TEXT) return;
    event.preventDefault();
    load(pasted);
  }

  function onPick({ currentTarget }: TargetedEvent<HTMLInputElement>): void {
    const file = currentTarget.files?.[0];
    if (file) openFile(file, load, onFault);
    currentTarget.value = "";
  }

  return (
    <div class={`${ui.field} ${styles.inputField}`}>
      <label for={id}>{label}</label>
      <button type="button" class={`${ui.linkButton} ${styles.linkButton}`} onClick={() => picker.current?.click()}>
        Open a file
      </button>
      <input type="file" ref={picker} hidden onChange={onPick} />
      <textarea
        key={field.key}
        id={id}
        style={{ "--rows": Math.max(leastRows, rows) }}
        value={long ? text.slice(0, 1000) : text}
        readOnly={long}
        placeholder={forExample(placeholder)}
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        aria-invalid={Boolean(fault)}
        aria-describedby={`${name}-help`}
        onInput={({ currentTarget: { value }, inputType, data }) => {
          field.typed = value;
          onText("typed", value, inputType === "insertFromPaste" || (data?.length ?? 0) > LONGEST_KEYSTROKE);
        }}
        onPaste={onPaste}
      />
      <div id={`${name}-help`}>
        {fault ? (
          <p class={ui.fault} role="alert">
            {fault}
          </p>
        ) : (
          <p class={`${ui.note} ${styles.note}`}>{note}</p>
        )}
        {long && (
          <p class={`${ui.note} ${styles.note}`}>
            Showing the start of {counted(text.length, "character")}.{" "}
            <button type="button" class={`${ui.linkButton} ${styles.linkButton}`} onClick={() => load("")}>
              Clear
            </button>
          </p>
        )}
      </div>
    </div>
  );
}
