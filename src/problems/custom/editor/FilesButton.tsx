import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import ui from "../../../ui/controls.module.css";
import type { Given } from "./take-files.ts";

/** Opens one file or several, for those who cannot drop them. */
export function FilesButton({ label, onFiles }: { label: string; onFiles(given: Given): void }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class={ui.linkButton} onClick={() => picker.current?.click()}>
        {label}
      </button>
      <input
        type="file"
        multiple
        hidden
        ref={picker}
        onChange={({ currentTarget }) => {
          onFiles([...(currentTarget.files ?? [])].map((file) => [file.name, file]));
          currentTarget.value = "";
        }}
      />
    </>
  );
}
