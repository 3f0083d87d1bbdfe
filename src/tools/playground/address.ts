import type { Entry } from "../../editing/entry.ts";
import type { Domain } from "../../scene/domain.ts";
import type { Fields, FieldText } from "../../scene/field.ts";
import { readFields } from "../../scene/field.ts";
import { LONGEST_LINK, queryFor } from "../../scene/links.ts";
import { DEFAULT_PROBLEM, PROBLEM_NAMES, type ProblemName, readProblemName } from "../../scene/problem-names.ts";
import { fromQuery, toQuery } from "../../scene/query.ts";
import { readSettings } from "../../scene/read-scene.ts";
import { keepValue, placeQuery, placeValue, setQuery } from "../../state/place.ts";
import { keepForTab, tabValue } from "../../state/tab-storage.ts";

/** What a link leaves out rides in the history, one for each problem, so that a reload keeps a list of boards. */
interface Kept extends Pick<Entry, "own" | "drawn" | "replaced"> {
  /** Null if it was too long to keep. */
  readonly input: FieldText | null;
}

/** In characters. The history is written a few times a second during play, and copies all of this each time. */
const LONGEST_KEPT = 1_000_000;
const GONE = "The text that was here was too long to keep, so it is gone. Paste or open it again.";
const PROBLEM = { problem: { label: "Problem", choices: [], read: readProblemName } };

const keptOf = (problem: ProblemName): Kept | undefined => placeValue(`entry ${problem}`) as Kept | undefined;
const typedName = (problem: ProblemName): string => `typed:1:${problem}`;
const lengthOf = (input: FieldText): number => Object.values(input).reduce((sum, text = "") => sum + text.length, 0);

export function problemInAddress(): ProblemName {
  const { problem } = fromQuery(placeQuery());
  return PROBLEM_NAMES.find((name) => name === problem) ?? DEFAULT_PROBLEM;
}

/** Turns the address to another problem, as the reader last left it. */
export function addressProblem(problem: ProblemName): void {
  keepValue(`query ${problemInAddress()}`, placeQuery());
  setQuery((placeValue(`query ${problem}`) as string | undefined) ?? toQuery({ problem }));
}

/** What was typed or drawn in this tab before a link opened the playground afresh. */
function typedEarlier({ name, inputNames }: Domain, shown: FieldText): FieldText[] {
  const earlier = tabValue<FieldText[]>(typedName(name)) ?? [];
  return earlier.filter((input) => inputNames.some((field) => input[field] !== shown[field]));
}

export function keepTyped({ name }: Domain, { input, own, drawn, replaced }: Entry): void {
  keepForTab(
    typedName(name),
    [...replaced, ...(own.length + drawn.length > 0 ? [input] : [])].filter((each) => lengthOf(each) <= LONGEST_KEPT),
  );
}

export function entryFromAddress(domain: Domain, fields: Fields): Entry {
  const given = fromQuery(placeQuery());
  const { settings, faults } = readSettings(fields, given);
  const inLink = [...readFields(PROBLEM, given).faults, ...faults].map(
    (fault) => `In the link: ${fault} The default is shown instead.`,
  );
  const [linked, usual] = [domain.input(given), domain.input({})];
  const {
    input,
    own = [],
    // A link may be their own work, so a list that it brings is not dropped unasked.
    drawn = domain.details?.filter((name) => linked[name]?.includes("\n") && linked[name] !== usual[name]) ?? [],
    replaced = typedEarlier(domain, linked),
  } = keptOf(domain.name) ?? {};
  const gone = input === null || (!input && given.tooLong !== undefined);
  return {
    input: input ?? linked,
    own,
    drawn,
    replaced,
    settings,
    faults: gone ? [...inLink, GONE] : inLink,
  };
}

/** Writes an entry to the address and the history. Part of a text would pass for all of it, so it is whole or absent. */
export function keepEntry<Instance>(
  domain: Domain<Instance>,
  { input, own, drawn, replaced, settings }: Entry,
  instance?: Instance,
): void {
  const linked = instance
    ? domain.write(instance)
    : Object.fromEntries(domain.inputNames.map((name) => [name, input[name]]));
  const whole = lengthOf(linked) <= LONGEST_LINK ? queryFor(domain, linked, settings) : null;
  const query =
    whole && whole.length <= LONGEST_LINK
      ? whole
      : queryFor(domain, { [domain.inputNames[0]]: "", tooLong: "yes" }, settings);
  let room = LONGEST_KEPT;
  function fits(each: FieldText): boolean {
    if (lengthOf(each) > room) return false;
    room -= lengthOf(each);
    return true;
  }
  const kept: Kept = {
    input: fits(input) ? input : null,
    own,
    drawn,
    replaced: replaced.toReversed().filter(fits).reverse(),
  };
  keepValue(`entry ${domain.name}`, kept);
  setQuery(query);
}
