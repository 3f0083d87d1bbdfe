import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import editor from "../../../editing/CodeField.module.css";
import { useJob } from "../../../ui/use-job.ts";
import type { Code } from "../Workbench.tsx";
import styles from "./Hints.module.css";

/** Code to read. It gets its colours once the editor's parsers have come. */
export function Listing({ language, source }: Code): JSX.Element {
  const { result: tokens = [[source, ""]] } = useJob(
    useCallback(
      async () => (await import("../../../editing/code-mirror.ts")).tokensOf(source, language),
      [source, language],
    ),
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it
    <pre class={`${styles.listing} ${editor.coloured}`} tabIndex={0}>
      <code>{tokens.map(([text, kinds]) => (kinds ? <span class={kinds}>{text}</span> : text))}</code>
    </pre>
  );
}
