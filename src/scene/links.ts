import { siteUrl } from "../site-url.ts";
import type { Domain } from "./domain.ts";
import type { Fields, FieldText, Value } from "./field.ts";
import { settingFields } from "./fields.ts";
import { DEFAULT_PROBLEM } from "./problem-names.ts";
import { toQuery } from "./query.ts";
import { END, type Scene, type Settings } from "./scene.ts";

/** Servers commonly refuse an address of 8 kB. */
export const LONGEST_LINK = 8000;

/** The address is written at every step of a search. */
const fieldsByProblem = new Map<string, [name: string, field: Fields[string]][]>();

/** The query for some input and settings. Initial values are left out, but for the algorithm's. */
export function queryFor(domain: Domain, input: FieldText, settings: Partial<Settings>): string {
  const fields = fieldsByProblem.get(domain.name) ?? Object.entries(settingFields(domain));
  fieldsByProblem.set(domain.name, fields);
  const changed = fields.flatMap(([name, { initial }]) => {
    const value = (settings as Record<string, Value | undefined>)[name];
    if (value === undefined || (value === initial && name !== "algorithm")) return [];
    return [[name, value === END ? "end" : String(value)]];
  });
  const problem = domain.name === DEFAULT_PROBLEM ? undefined : domain.name;
  return toQuery({ problem, ...input, ...Object.fromEntries(changed) });
}

/** A scene with as few of its settings as matter. */
type Sketch<Instance> = Partial<Settings> & Pick<Scene<Instance>, "instance">;

export const sceneUrl = <Instance>(
  page: "playground" | "embed",
  domain: Domain<Instance>,
  scene: Sketch<Instance>,
): string => siteUrl(`/${page}/${queryFor(domain, domain.write(scene.instance), scene)}`);
