import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useDrawn } from "../../ui/use-drawn.tsx";
import styles from "./CodePanel.module.css";

export interface CodeLine {
  readonly depth: number;
  readonly code: string;
  readonly part: string;
}

interface LitCodeProps {
  readonly listing: readonly CodeLine[];
  /** Characters for each level of depth. */
  readonly indent: number;
  /** The parts to light. */
  readonly active: readonly string[];
  /** The controls above it. */
  readonly children: ComponentChildren;
}

const KEYWORDS = /^(while|if|for|repeat|def|function|const|let)\b|\b(return|continue|skip it|cut it off)\b/;

/** A listing that scrolls to keep its lit lines in sight. */
export function LitCode({ listing, indent, active, children }: LitCodeProps): JSX.Element {
  const panel = useRef<HTMLDivElement>(null);
  const lines = useDrawn(
    () =>
      listing.map(({ depth, code, part }, i) => {
        const Tag = active.includes(part) ? "mark" : "span";
        return (
          <Tag key={i} class={styles.codeLine} data-role={part} style={{ "--indent": `${depth * indent}ch` }}>
            {code.split(KEYWORDS).map((word, j) => (j % 3 && word ? <b key={j}>{word}</b> : word))}
          </Tag>
        );
      }),
    [listing, active.join()],
  );

  useLayoutEffect(() => {
    const box = panel.current as HTMLElement;
    // After the frame's own layout, so that measuring does not force a second one.
    const frame = requestAnimationFrame(() => {
      const last = [...box.querySelectorAll("mark")].at(-1);
      if (last) box.scrollTop = last.offsetTop + 2 * last.offsetHeight - box.clientHeight;
    });
    return () => cancelAnimationFrame(frame);
  }, [listing, active.join()]);

  return (
    // biome-ignore lint/a11y/useSemanticElements: it is no form, and as a landmark it would repeat down a lesson
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it
    <div class={styles.codePanel} data-part="code-panel" ref={panel} role="group" aria-label="Code" tabIndex={0}>
      <div class={styles.choices} data-part="listing-choices">
        {children}
      </div>
      <code>{lines}</code>
    </div>
  );
}
