import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { answering } from "../../editing/answers.ts";
import type { Asked } from "../../editing/reading.ts";
import { type Reader, useReading } from "../../editing/use-reading.ts";
import type { DomainView } from "../../figures/domain-view.ts";
import { usePointing } from "../../figures/drawing/pointing.ts";
import layout from "../../figures/frame/layout.module.css";
import { WholeSearch } from "../../figures/map/WholeSearch.tsx";
import { describeEnd } from "../../figures/panels/SearchResult.tsx";
import type { FieldText } from "../../scene/field.ts";
import { initialSettings } from "../../scene/read-scene.ts";
import { useRecording } from "../../sources/use-recording.ts";
import type { Answer } from "../../text/question.ts";
import ui from "../../ui/controls.module.css";
import styles from "./Readings.module.css";

export interface ReadingsProps {
  readonly problem: DomainView;
  readonly reader: Reader;
  readonly input: FieldText;
  readonly question: Asked;
  onChange(change: FieldText): void;
}

/** Uniform-cost search trusts no estimate, so its answer is the instance's own. */
function Searched({ problem, instance }: { problem: DomainView; instance: unknown }): JSX.Element {
  const scene = useMemo(
    () => ({ ...initialSettings(problem.domain), algorithm: "ucs" as const, instance }),
    [instance],
  );
  const recording = useRecording(problem, scene);
  return (
    <>
      <div class={`${layout.stage} ${styles.picture}`} inert>
        <WholeSearch recording={recording} t={recording.trace.length} pointing={usePointing()} />
      </div>
      <p class={styles.outcome}>{recording.progress === null ? describeEnd(recording) : "Searching…"}</p>
    </>
  );
}

function Card({ problem, reader, input, answer, onChange }: ReadingsProps & { answer: Answer }): JSX.Element {
  const change = answering(input, answer);
  const { value, fault, question } = useReading(reader, { ...input, ...change });
  return (
    <li class={styles.card} data-part="reading">
      {value === undefined ? (
        <p class={styles.words}>{fault?.text ?? (question ? `One more question: ${question.doubt}` : "Reading…")}</p>
      ) : (
        <Searched problem={problem} instance={value} />
      )}
      <button type="button" class={`${ui.button} ${styles.choose}`} onClick={() => onChange(change)}>
        Read it as {answer.label}
      </button>
    </li>
  );
}

/** Each fair reading of a text, drawn with its answer, to choose with one tap. */
export default function Readings(props: ReadingsProps): JSX.Element {
  const { doubt, answers } = props.question;
  return (
    <div class={styles.readings} data-part="question">
      <p class={styles.title}>Which did you mean?</p>
      <p role="alert">{doubt}</p>
      <ul class={styles.cards}>
        {answers.map((answer) => (
          <Card key={answer.label} {...props} answer={answer} />
        ))}
      </ul>
    </div>
  );
}
