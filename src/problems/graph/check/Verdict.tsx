import type { JSX } from "preact";
import shared from "../../../editing/verdict.module.css";
import type { Settings } from "../../../scene/scene.ts";
import { specOf } from "../../../scene/spec.ts";
import ui from "../../../ui/controls.module.css";
import domain, { amount, type GraphInstance } from "../domain.ts";
import { explain } from "./explain.ts";
import { mappedAnswer } from "./mapped.ts";
import { routeText } from "./routes.ts";
import styles from "./Verdict.module.css";

interface VerdictProps {
  /** Missing while the input is faulty. */
  readonly instance?: GraphInstance;
  readonly settings: Settings;
}

function headline(instance: GraphInstance | undefined, cheapest?: number | null): [verdict: string, gloss: string] {
  if (!instance || cheapest === undefined) return ["Check the input", ""];
  if (cheapest !== null) return [`Cost ${amount(cheapest)}`, "proved cheapest"];
  return ["No path", `from ${domain.words(instance).title}`];
}

export function Verdict({ instance, settings }: VerdictProps): JSX.Element {
  const told = instance && explain(instance, specOf(domain, settings));
  const mapped = instance && mappedAnswer(instance, specOf(domain, settings));
  const [verdict, gloss] = mapped ?? headline(instance, told?.cheapest);
  const tone = !told ? "pending" : told.cheapest === null && !mapped ? "unsolvable" : "solved";
  return (
    <div class={shared.verdict} data-part="verdict" data-role={tone}>
      <p role="status">
        <b>{verdict}</b> <span>{gloss}</span>
      </p>
      {told?.sentence && (
        <>
          <p class={styles.path}>{routeText(told.path)}</p>
          <p class={told.missed ? `${ui.note} ${styles.missed}` : ui.note} data-part="explanation">
            {told.sentence}
          </p>
        </>
      )}
    </div>
  );
}
