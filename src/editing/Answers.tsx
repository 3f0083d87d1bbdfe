import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { FieldText } from "../scene/field.ts";
import ui from "../ui/controls.module.css";
import styles from "./Answers.module.css";
import { ANSWER_FIELDS, answering, isGiven } from "./answers.ts";
import { pick } from "./document.ts";
import type { Asked } from "./reading.ts";
import { type Reader, useReading } from "./use-reading.ts";

interface AnswerProps {
  readonly input: FieldText;
  onChange(change: FieldText): void;
}

/** A question with a button for each answer, where there is no room to draw them. */
export function AskInWords({ question, input, onChange }: AnswerProps & { question: Asked }): JSX.Element {
  return (
    <div class={styles.asking} data-part="question">
      <p role="alert">{question.doubt}</p>
      {question.answers.map((answer) => (
        <button key={answer.label} type="button" class={ui.button} onClick={() => onChange(answering(input, answer))}>
          Read it as {answer.label}
        </button>
      ))}
    </div>
  );
}

interface GivenProps extends AnswerProps {
  readonly reader: Reader;
}

/** The answer to the question that the text asks once `settled` is given, and then the answers after it. */
function AnswersAfter({ settled, ...props }: GivenProps & { settled: FieldText }): JSX.Element | null {
  const { reader, input, onChange } = props;
  const { question, busy } = useReading(reader, { ...input, ...settled });
  const asked = useRef(question);
  if (!busy) asked.current = question;
  const answer = asked.current?.answers.find((each) => isGiven(input, each) && !isGiven(settled, each));
  const line = (text: string, button: string, names: readonly string[]): JSX.Element => (
    <p class={styles.given} data-part="given-answer">
      {text}{" "}
      <button type="button" class={ui.linkButton} onClick={() => onChange(pick(settled, names))}>
        {button}
      </button>
    </p>
  );
  if (!answer) {
    const unasked = !busy && Boolean(input.reading) && input.reading !== settled.reading;
    return unasked ? line(`Your choice of reading: ${input.reading}.`, "Clear", ["reading"]) : null;
  }
  return (
    <>
      {line(`Your choice: read as ${answer.label}.`, "Change", Object.keys(answer.options))}
      <AnswersAfter {...props} settled={{ ...settled, ...answering(settled, answer) }} />
    </>
  );
}

/** The answers that the reader has given. The questions are found again from the text, so a link needs only answers. */
export function GivenAnswers(props: GivenProps): JSX.Element | null {
  if (!ANSWER_FIELDS.some((name) => props.input[name])) return null;
  return <AnswersAfter {...props} settled={pick({}, ANSWER_FIELDS)} />;
}
