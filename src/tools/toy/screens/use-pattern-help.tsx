import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { siteUrl } from "../../../site-url.ts";
import { Modal } from "../../../ui/Modal.tsx";
import type { Teaching } from "../model/hand.ts";
import styles from "./Words.module.css";

/** A dialog that says how a pattern goes, and the way to open it. It belongs outside any live region. */
export function usePatternHelp(): [JSX.Element | undefined, (pattern: Teaching["pattern"]) => void] {
  const [pattern, explain] = useState<Teaching["pattern"]>();
  const dialog = pattern && (
    <Modal title={pattern.name} class={styles.help} onClose={() => explain(undefined)}>
      <p>{pattern.how}</p>
      <p>
        Try each pattern in <a href={siteUrl("/lessons/solving-by-hand/")}>Solving by hand</a>.
      </p>
    </Modal>
  );
  return [dialog, explain];
}
