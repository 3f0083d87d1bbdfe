import type { JSX } from "preact";
import type { Entry } from "../../../editing/entry.ts";
import { InputField } from "../../../editing/InputField.tsx";
import type { DomainView } from "../../../figures/domain-view.ts";
import type { Field } from "../../../scene/field.ts";
import { uses } from "../../../search/algorithms.ts";
import { forExample } from "../../../text/words.ts";
import { Select } from "../../../ui/Choice.tsx";
import ui from "../../../ui/controls.module.css";
import type { EntryActions } from "../../playground/use-entry.ts";
import styles from "./AlgorithmPage.module.css";

interface ExerciseFormProps {
  readonly problem: DomainView;
  readonly heuristics: Field["choices"];
  readonly entry: Entry;
  readonly actions: EntryActions;
}

function sharesLine(before: string, after: string): boolean {
  const lines = new Set(before.split("\n").filter(Boolean));
  return after.split("\n").some((line) => lines.has(line));
}

/** The reader's own instance, as text. */
export function ExerciseForm({
  problem: { domain, inputs },
  heuristics,
  entry,
  actions,
}: ExerciseFormProps): JSX.Element {
  const { input, own, settings } = entry;
  const [subject, ...others] = domain.inputNames;

  /** What came with the last graph, such as its start, would only be a fault in a new one. The reader's own text stays. */
  function edit(kind: "typed" | "loaded", name: string, text: string): void {
    const isNew = name === subject && !sharesLine(input[name] ?? "", text);
    const gone = isNew ? others.filter((other) => input[other] && !own.includes(other) && !inputs[other]?.lasting) : [];
    actions.onEdit(kind, {
      ...Object.fromEntries(gone.map((other) => [other, undefined])),
      [name]: text || (inputs[name].choices ? undefined : ""),
    });
  }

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
