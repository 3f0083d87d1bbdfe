import type { JSX } from "preact";
import ui from "../../../ui/controls.module.css";
import { useDrawn } from "../../../ui/use-drawn.tsx";
import type { Case, Interview } from "../interview.ts";
import styles from "./Judge.module.css";

export function Statement({ interview, cases }: { interview: Interview; cases: readonly Case[] }): JSX.Element {
  const { statement, number, Picture } = interview;
  const examples = useDrawn(
    () => interview.examples(cases).map((index) => <Picture key={index} {...cases[index]} small />),
    [cases],
  );
  return (
    <div class={styles.statement} data-part="statement">
      <p>
        {statement}{" "}
        <span class={ui.note}>The signature is that of LeetCode {number}, so a solution pastes in as it is.</span>
      </p>
      <div class={styles.examples}>{examples}</div>
    </div>
  );
}
