import type { Domain } from "./domain.ts";
import { checkFields, type Fields, type FieldText, readFields } from "./field.ts";
import { settingFields } from "./fields.ts";
import type { Scene, Settings } from "./scene.ts";

export function readSettings(fields: Fields, text: FieldText): { settings: Settings; faults: string[] } {
  const { values, faults } = readFields(fields, text);
  return { settings: values as unknown as Settings, faults };
}

export const initialSettings = (domain: Domain): Settings => readSettings(settingFields(domain), {}).settings;

/** Throws an InputError at any fault. */
export async function readScene<Instance>(
  domain: Domain<Instance>,
  fields: Fields,
  text: FieldText,
): Promise<Scene<Instance>> {
  const instance = await domain.read(domain.input(text));
  return { ...(checkFields(fields, text) as unknown as Settings), instance };
}

/** A change that makes it another search goes back to the step that a scene opens at. */
export function changeScene<Each extends Settings>(fields: Fields, scene: Each, change: Partial<Each>): Each {
  const sameSearch = Object.keys(change).every((name) => fields[name]?.forShow);
  return { ...scene, ...(!sameSearch && { step: fields.step?.initial }), ...change };
}
