import { oneOf, readWhole } from "../text/checks.ts";
import { InputError } from "../text/input-error.ts";

export type Value = string | number;
export type Choices<Each = Value> = readonly (readonly [value: Each, label: string, group?: string])[];

/** One setting: a link's parameter, a tag's attribute, a command's flag and a form's menu all at once. */
export interface Field<Each extends Value = Value> {
  readonly label: string;
  /** Without one, the rules in force decide. */
  readonly initial?: Each;
  /** What a menu offers. A link may hold any value that `read` takes. */
  readonly choices: Choices<Each>;
  /** For `--help`: what the value is, and what it means. */
  readonly help?: readonly [value: string, meaning: string];
  /** Whether it changes only how a search is shown, and so keeps the step. */
  readonly forShow?: boolean;
  /** Whether the playground offers a problem's own setting beside the conventions. */
  readonly withConventions?: boolean;
  /** Throws an InputError that names the fault. */
  read(text: string): Each;
}

export type Fields = Readonly<Record<string, Field>>;

/** Fields as text: what a link, a tag or a form holds before it is checked. */
export type FieldText = Readonly<Partial<Record<string, string>>>;

/** A field that takes one of some names. `what` is its name in a message. */
export function choice<Name extends string>(
  what: string,
  labels: Readonly<Partial<Record<Name, string>>>,
): Pick<Field<Name>, "choices" | "read"> {
  const names = Object.keys(labels) as Name[];
  return { choices: Object.entries(labels) as [Name, string][], read: (text) => oneOf(what, text, names) };
}

export const whole =
  (what: string, least: number, most: number) =>
  (text: string): number =>
    readWhole(what, text, least, most);

/** Reads a list of some of these names, with spaces or commas between. */
export const namesFrom =
  (what: string, names: readonly string[]) =>
  (text: string): string =>
    (text.match(/[^\s,]+/g) ?? []).map((name) => oneOf(what, name, names)).join();

export const unlabelled = <Each extends Value>(values: readonly Each[]): Choices<Each> =>
  values.map((value) => [value, String(value)]);

export const labelOf = ({ choices }: Field, value: Value): string =>
  choices.find(([each]) => each === value)?.[1] ?? String(value);

/** A field that cannot be read keeps its initial value, and adds a sentence to `faults`. */
export function readFields(
  fields: Fields,
  text: FieldText,
): { values: Record<string, Value | undefined>; faults: string[] } {
  const values: Record<string, Value | undefined> = {};
  const faults: string[] = [];
  for (const [name, { initial, read }] of Object.entries(fields)) {
    values[name] = initial;
    try {
      if (text[name] !== undefined) values[name] = read(text[name]);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push(error.message);
    }
  }
  return { values, faults };
}

/** Like `readFields`, but throws an InputError at any fault. */
export function checkFields(fields: Fields, text: FieldText): Record<string, Value | undefined> {
  const { values, faults } = readFields(fields, text);
  if (faults.length > 0) throw new InputError(faults.join(" "));
  return values;
}
