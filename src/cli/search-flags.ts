import { type Command, Option } from "commander";
import type { Domain } from "../scene/domain.ts";
import { checkFields, type Field, type FieldText } from "../scene/field.ts";
import { searchFields } from "../scene/fields.ts";
import { parameterName } from "../scene/query.ts";
import type { SearchChoice } from "../scene/scene.ts";
import { conventionsOf, SPEC_FIELDS, specOf } from "../scene/spec.ts";
import { uses } from "../search/algorithms.ts";
import type { SearchSpec } from "../search/spec.ts";
import { note } from "./io/terminal.ts";

export function flagFor(
  name: string,
  { help: [value, meaning] = ["value", ""], initial }: Pick<Field, "help" | "initial">,
  usual = initial,
): Option {
  return new Option(`--${parameterName(name)} <${value}>`, `${meaning} (default: ${usual})`);
}

/** Adds a flag for each field of a search that one of the problem's algorithms uses, under a heading in the help. */
export function addSearchFlags(command: Command, domain: Domain): Command {
  const fields = searchFields(domain);
  const usual: FieldText = conventionsOf(domain, { algorithm: "astar" });
  const unused: string[] = SPEC_FIELDS.filter(
    (field) => !domain.algorithms.some((algorithm) => uses(algorithm, field)),
  );
  for (const [name, field] of Object.entries(fields)) {
    const byDefault = field.initial ?? (fields.rules ? "by --rules" : usual[name]);
    if (!unused.includes(name)) command.addOption(flagFor(name, field, byDefault).helpGroup("The search:"));
  }
  return command;
}

export const namesSearch = (domain: Domain, flags: FieldText): boolean =>
  Object.keys(searchFields(domain)).some((name) => flags[name] !== undefined);

/** The search that the flags name. Says which of them it has no use for. */
export function specFromFlags(domain: Domain, flags: FieldText): SearchSpec {
  const spec = specOf(domain, checkFields(searchFields(domain), flags) as unknown as SearchChoice);
  const unused = SPEC_FIELDS.filter((field) => flags[field] !== undefined && !uses(spec.algorithm, field));
  if (unused.length > 0)
    note(`${spec.algorithm} makes no use of ${unused.map((field) => `--${parameterName(field)}`).join(" or ")}.`);
  return spec;
}
