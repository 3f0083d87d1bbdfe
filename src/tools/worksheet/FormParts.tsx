import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { InputField } from "../../editing/InputField.tsx";
import type { Domain } from "../../scene/domain.ts";
import { type Choices, readFields, unlabelled } from "../../scene/field.ts";
import { searchFields } from "../../scene/fields.ts";
import { CONVENTIONS, type SearchChoice } from "../../scene/scene.ts";
import { accepts, specOf } from "../../scene/spec.ts";
import { uses } from "../../search/algorithms.ts";
import type { SearchSpec } from "../../search/spec.ts";
import ui from "../../ui/controls.module.css";
import { FieldMenu } from "../playground/FieldMenu.tsx";
import styles from "./FormParts.module.css";
import type { FormProps } from "./problem-worksheet.ts";

interface PartProps extends FormProps {
  readonly name: string;
  readonly label: string;
}

export const FieldGrid = ({ children }: { children: ComponentChildren }): JSX.Element => (
  <div class={styles.worksheetFields}>{children}</div>
);

export function LineField({ name, label, fields, onChange, words }: PartProps & { words?: boolean }): JSX.Element {
  const id = useId();
  return (
    <div class={ui.field}>
      <label for={id}>{label}</label>
      <input
        id={id}
        inputMode={words ? "text" : "numeric"}
        autocomplete="off"
        value={fields[name] ?? ""}
        onInput={(event) => onChange({ [name]: event.currentTarget.value })}
      />
    </div>
  );
}

export function TextField({
  fields,
  onChange,
  ...props
}: PartProps & { placeholder: string; note: string }): JSX.Element {
  const [fault, setFault] = useState<string>();
  function onText(_: string, text: string): void {
    setFault(undefined);
    onChange({ [props.name]: text });
  }
  return (
    <InputField
      {...props}
      text={fields[props.name] ?? ""}
      fault={fault}
      mostRows={8}
      onText={onText}
      onFault={setFault}
    />
  );
}

export function MenuField({ name, label, choices, fields, onChange }: PartProps & { choices: Choices }): JSX.Element {
  const onPick = (value: unknown): void => onChange({ [name]: String(value) });
  return <FieldMenu field={{ label, choices }} value={fields[name] ?? ""} onChange={onPick} />;
}

/** The shared menus, but for a sheet worked by hand: no flawed heuristics, and weights that keep the sums easy. */
function choicesOf(domain: Domain, name: string): Choices {
  if (name === "weight") return unlabelled([1.5, 2, 3, 5]);
  const { choices } = searchFields(domain)[name];
  return name === "heuristic" ? choices.filter(([value]) => !domain.heuristics[value].flawed) : choices;
}

const LABELS: Readonly<Record<string, string>> = { algorithm: "Search", order: "Successor order" };

/** The menus for those of these parts of a search that the chosen algorithm heeds. */
export function SearchMenus(
  props: FormProps & { domain: Domain; names: readonly (keyof SearchChoice)[] },
): JSX.Element {
  const { domain, names, fields, onChange } = props;
  const all = searchFields(domain);
  const chosen = readFields(all, fields).values as unknown as SearchChoice;
  const running = { ...specOf(domain, chosen), rules: chosen.rules };
  const byTheRules = Object.fromEntries(CONVENTIONS.map((name) => [name, undefined]));
  const menus = names.map((name) => {
    const part = name as keyof SearchSpec;
    if (name !== "rules" && !uses(chosen.algorithm, part)) return null;
    const offered = choicesOf(domain, name).filter(
      ([value]) => name === "rules" || accepts(chosen.algorithm, part, value),
    );
    const isFaulty = readFields({ [name]: all[name] }, fields).faults.length > 0;
    return (
      <FieldMenu
        key={name}
        field={{ label: LABELS[name] ?? all[name].label, choices: offered }}
        value={(isFaulty ? fields[name] : running[name]) as string}
        onChange={(value) => onChange({ ...(name === "rules" && byTheRules), [name]: String(value) })}
      />
    );
  });
  return <>{menus}</>;
}
