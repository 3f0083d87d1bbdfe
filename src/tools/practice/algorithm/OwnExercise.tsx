import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { AskInWords, GivenAnswers } from "../../../editing/Answers.tsx";
import { editBetween } from "../../../editing/document.ts";
import type { KeptWork } from "../../../editing/kept-work.ts";
import { EditingContext } from "../../../editing/undo.ts";
import { useReading } from "../../../editing/use-reading.ts";
import type { DomainView } from "../../../figures/domain-view.ts";
import type { Domain } from "../../../scene/domain.ts";
import type { Fields, FieldText } from "../../../scene/field.ts";
import { searchFields } from "../../../scene/fields.ts";
import { oneOf } from "../../../text/checks.ts";
import ui from "../../../ui/controls.module.css";
import { writeAddress } from "../../playground/address.ts";
import { useDocument } from "../../playground/use-document.ts";
import styles from "./AlgorithmPage.module.css";
import { BeTheAlgorithm } from "./BeTheAlgorithm.tsx";
import { ExerciseForm } from "./ExerciseForm.tsx";
import { PICKING_ALGORITHMS, type PickingAlgorithm } from "./picks.ts";

export interface OwnExerciseProps {
  readonly problem: DomainView;
  readonly work: KeptWork;
  /** What to search when the address names nothing, for a problem whose usual example is too long to do by hand. */
  readonly first: FieldText;
  readonly editing: boolean;
  /** Shown until the input has first been read. */
  readonly children: ComponentChildren;
}

function fieldsFor(domain: Domain): Fields {
  const { algorithm, heuristic } = searchFields(domain);
  const read = (text: string): string => oneOf("algorithm to be", text, PICKING_ALGORITHMS);
  return { algorithm: { ...algorithm, initial: PICKING_ALGORITHMS[0], read }, heuristic };
}

/** The game on whatever the address names or the reader types. Both work as they do in the playground. */
export function OwnExercise({ problem, work, first, editing, children }: OwnExerciseProps): JSX.Element {
  const { domain } = problem;
  const fields = useMemo(() => fieldsFor(domain), [domain]);
  const { desk, reader } = useMemo(
    () => ({
      desk: { domain, work, fromLink: (given: FieldText) => domain.input({ ...first, ...given }) },
      reader: { fields: domain.inputNames, read: domain.read },
    }),
    [domain],
  );
  const open = useDocument(desk, fields);
  const { input, settings, faults, changed, offersWork, undo, redo, actions } = open;
  const { value, earlier, fault, question, busy } = useReading(reader, input);
  useLayoutEffect(() => {
    if (changed) writeAddress(domain, input, settings, value);
  }, [input, settings, value, changed]);
  const answers = { input, onChange: (change: FieldText) => actions.onEdit("chosen", change) };

  // Reading takes a moment, for which the figure keeps its focus and its full screen.
  const instance = busy ? earlier : value;
  const everRead = useRef(false);
  everRead.current ||= !busy;

  return (
    <>
      <div class={`wide ${styles.above}`}>
        {editing && (
          <EditingContext.Provider value={{ undo, redo, edit: actions.onSettings }}>
            <ExerciseForm problem={problem} heuristics={fields.heuristic.choices} open={open} />
          </EditingContext.Provider>
        )}
        {[...faults, ...(fault ? [fault.text] : [])].map((text) => (
          <p key={text} class={ui.fault} role="alert">
            {text}
          </p>
        ))}
        <GivenAnswers reader={reader} {...answers} />
        {question && <AskInWords question={question} {...answers} />}
        {offersWork && (
          <p class={ui.note}>
            Your earlier work is kept.{" "}
            <button type="button" class={ui.linkButton} onClick={actions.onBringBack}>
              Bring it back
            </button>
          </p>
        )}
      </div>
      {!everRead.current && children}
      {instance !== undefined && (
        <BeTheAlgorithm
          name={`game ${domain.name}`}
          problem={problem}
          exercise={{ instance, algorithm: settings.algorithm as PickingAlgorithm, heuristic: settings.heuristic }}
          withOverview
          onAlgorithm={(algorithm) => actions.onSettings({ algorithm })}
          onInstance={(next) => actions.onEdit("preset", { ...input, ...editBetween(domain, instance, next) })}
        />
      )}
    </>
  );
}
