import type { ComponentChildren, JSX } from "preact";
import { useCallback, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { editBetween } from "../../../editing/entry.ts";
import type { DomainView } from "../../../figures/domain-view.ts";
import type { Domain } from "../../../scene/domain.ts";
import type { Fields, FieldText } from "../../../scene/field.ts";
import { searchFields } from "../../../scene/fields.ts";
import { oneOf } from "../../../text/checks.ts";
import ui from "../../../ui/controls.module.css";
import { useJob } from "../../../ui/use-job.ts";
import { keepEntry } from "../../playground/address.ts";
import { useEntry } from "../../playground/use-entry.ts";
import styles from "./AlgorithmPage.module.css";
import { BeTheAlgorithm } from "./BeTheAlgorithm.tsx";
import { ExerciseForm } from "./ExerciseForm.tsx";
import { PICKING_ALGORITHMS, type PickingAlgorithm } from "./picks.ts";

export interface OwnExerciseProps {
  readonly problem: DomainView;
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
export function OwnExercise({ problem, first, editing, children }: OwnExerciseProps): JSX.Element {
  const { domain } = problem;
  const fields = useMemo(() => fieldsFor(domain), [domain]);
  const withFirst = useMemo(
    (): Domain => ({ ...domain, input: (text) => domain.input({ ...first, ...text }) }),
    [domain],
  );
  const [entry, changed, actions] = useEntry(withFirst, fields);
  const { input, settings, faults, replaced } = entry;
  const { result, error } = useJob(useCallback(() => domain.read(input), [input]));
  useLayoutEffect(() => {
    if (changed) keepEntry(domain, entry, result);
  }, [entry, result]);

  // Reading takes a moment, for which the figure keeps its focus and its full screen.
  const last = useRef(result);
  if (result !== undefined || error) last.current = result;
  const instance = last.current;
  const everRead = useRef(false);
  everRead.current ||= instance !== undefined || error !== undefined;

  return (
    <>
      <div class={`wide ${styles.above}`}>
        {editing && (
          <ExerciseForm problem={problem} heuristics={fields.heuristic.choices} entry={entry} actions={actions} />
        )}
        {[...faults, ...(error ? [error] : [])].map((fault) => (
          <p key={fault} class={ui.fault} role="alert">
            {fault}
          </p>
        ))}
        {replaced.length > 0 && (
          <p class={ui.note}>
            Your text was replaced.{" "}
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
          onInstance={(next) => actions.onEdit("chosen", editBetween(domain, instance, next))}
        />
      )}
    </>
  );
}
