import type { JSX } from "preact";
import { InputField } from "../../../editing/InputField.tsx";
import { IN_HISTORY } from "../../../editing/undo.ts";
import type { DomainView } from "../../../figures/domain-view.ts";
import type { Field } from "../../../scene/field.ts";
import { uses } from "../../../search/algorithms.ts";
import { forExample } from "../../../text/words.ts";
import { Select } from "../../../ui/Choice.tsx";
import ui from "../../../ui/controls.module.css";
import type { OpenDocument } from "../../playground/use-document.ts";
import styles from "./AlgorithmPage.module.css";

interface ExerciseFormProps {
  readonly problem: DomainView;
  readonly heuristics: Field["choices"];
  readonly open: OpenDocument;
}

/** The reader's own instance, as text. */
export function ExerciseForm({
  problem: { domain, inputs },
  heuristics,
  open: { input, settings, actions },
}: ExerciseFormProps): JSX.Element {
  const edit = (kind: "typed" | "loaded", name: string, text: string): void =>
    actions.onEdit(kind, { [name]: text || (inputs[name].choices ? undefined : "") });

  const fields = Object.entries(inputs).map(([name, { label, example = "", note, choices }]) => {
    const text = input[name] ?? "";
    if (choices)
      return (
        <Select
          key={name}
          label={label}
          value={text}
          options={choices}
          onChange={(value) => edit("typed", name, value)}
        />
      );
    if (note) {
      return (
        <InputField
          key={name}
          {...{ name, label, text, note }}
          placeholder={example}
          undoes={name === domain.inputNames[0]}
          mostRows={4}
          onText={(kind, next) => edit(kind, name, next)}
          onFault={actions.onFault}
        />
      );
    }
    return (
      <div key={name} class={ui.field}>
        <label for={`${name}-text`}>{label}</label>
        <input
          id={`${name}-text`}
          value={text}
          placeholder={forExample(example)}
          {...IN_HISTORY}
          spellcheck={false}
          autocapitalize="off"
          onInput={({ currentTarget }) => edit("typed", name, currentTarget.value)}
        />
      </div>
    );
  });
  return (
    <div class={styles.form} data-part="exercise-form">
      {fields}
      {uses(settings.algorithm, "heuristic") && (
        <Select
          label="Heuristic"
          value={settings.heuristic}
          options={heuristics}
          onChange={(heuristic) => actions.onSettings({ heuristic: String(heuristic) })}
        />
      )}
    </div>
  );
}
