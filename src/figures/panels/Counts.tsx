import type { JSX } from "preact";
import { ALGORITHMS } from "../../search/algorithms.ts";
import type { Recording } from "../../sources/recording.ts";
import { number } from "../../text/words.ts";
import styles from "./Counts.module.css";

export function Counts({ recording: { trace, spec, words }, t }: { recording: Recording; t: number }): JSX.Element {
  const { expanded, generated, frontier } = trace.counts(t);
  const { bound } = trace.round(t);
  const counts: [name: string, value: number][] = [
    ["expanded", expanded],
    ["generated", generated],
    ["frontier", frontier],
  ];
  if (bound < Infinity) counts.push([ALGORITHMS[spec.algorithm].bound as string, bound]);
  return (
    <dl class={styles.counts} data-part="counts">
      {counts.map(([name, value]) => (
        <div key={name} data-count={name}>
          <dt>{name === "generated" && bound < Infinity ? "generated, on taking" : name}</dt>
          <dd>{name === "bound" ? words.amount(value) : number(value)}</dd>
        </div>
      ))}
    </dl>
  );
}
