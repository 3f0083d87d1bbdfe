import type { JSX } from "preact";
import type { Field, Value } from "../../scene/field.ts";
import { Select } from "../../ui/Choice.tsx";

interface FieldMenuProps {
  readonly field: Pick<Field, "label" | "choices">;
  readonly value: Value;
  onChange(value: Value): void;
}

/** A field's menu. Whatever a link gave stays in sight, even if the menu does not offer it. */
export function FieldMenu({ field: { label, choices }, value, onChange }: FieldMenuProps): JSX.Element {
  const offered = choices.some(([each]) => each === value);
  const options = offered ? choices : [...choices, [value, String(value)] as const];
  const inOrder = typeof value === "number" ? options.toSorted(([a], [b]) => Number(a) - Number(b)) : options;
  return <Select label={label} value={value} options={inOrder} onChange={onChange} />;
}
