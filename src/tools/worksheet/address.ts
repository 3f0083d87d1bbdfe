import type { FieldText } from "../../scene/field.ts";
import { LONGEST_LINK } from "../../scene/links.ts";
import { DEFAULT_PROBLEM, type ProblemName } from "../../scene/problem-names.ts";
import { fromQuery, toQuery } from "../../scene/query.ts";
import type { ProblemWorksheet } from "./problem-worksheet.ts";

export interface Request {
  readonly fields: FieldText;
  readonly page: "sheet" | "key";
}

export function readAddress({ defaults, ownNames }: ProblemWorksheet, query: string): Request {
  const given = fromQuery(query);
  const named = [...Object.keys(defaults), ...ownNames].map((name) => [name, given[name] ?? defaults[name]]);
  const own = given[ownNames[0]] === undefined ? undefined : "yes";
  return { fields: { ...Object.fromEntries(named), own }, page: given.page === "key" ? "key" : "sheet" };
}

/** Part of the lecturer's text would pass for all of it, so a link has it whole or not at all. */
export function addressOf(
  problem: ProblemName,
  { defaults, seededNames, ownNames }: ProblemWorksheet,
  { fields, page }: Request,
): { query: string; whole: boolean } {
  const settings = Object.keys(defaults).filter((name) =>
    seededNames.includes(name) ? !fields.own : name === "algorithm" || fields[name] !== defaults[name],
  );
  const queryWith = (names: readonly string[]): string =>
    toQuery({
      problem: problem === DEFAULT_PROBLEM ? undefined : problem,
      ...(fields.own && { [ownNames[0]]: "" }),
      ...Object.fromEntries(names.map((name) => [name, fields[name]])),
      page: page === "key" ? page : undefined,
    });
  const query = queryWith([...ownNames.filter((name) => fields.own && fields[name]), ...settings]);
  return query.length <= LONGEST_LINK ? { query, whole: true } : { query: queryWith(settings), whole: false };
}
