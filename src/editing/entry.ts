import type { Domain } from "../scene/domain.ts";
import type { FieldText } from "../scene/field.ts";
import type { Settings } from "../scene/scene.ts";

/**
 * - `typed`: the reader changed the text itself
 * - `loaded`: a file, or a paste too long for the field, took its place
 * - `drawn`: they changed its picture, which rewrote it
 * - `chosen`: a control rewrote it
 * - `aside`: only a note on it changed, and the search is the same
 */
export type EditKind = "typed" | "loaded" | "drawn" | "chosen" | "aside";

/** What the reader has entered. It stays as text, so that a faulty input is kept as it was typed. */
export interface Entry {
  readonly input: FieldText;
  /** The fields whose text the reader wrote, and those that their drawing wrote. No field is in both. */
  readonly own: readonly string[];
  readonly drawn: readonly string[];
  /** Their work that something else has since replaced, oldest first. */
  readonly replaced: readonly FieldText[];
  readonly settings: Settings;
  /** What was wrong with the link or file that this came from. */
  readonly faults: readonly string[];
}

const MOST_REPLACED = 20;

const pick = (input: FieldText, names: readonly string[]): FieldText =>
  Object.fromEntries(names.map((name) => [name, input[name]]));

/** Whether less than half of a text is left at the two ends of the next, as when all of it is selected and typed over. */
function isReplaced(before = "", after = ""): boolean {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head++;
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return head + tail < before.length / 2;
}

/** The input after an edit, from the opening step. Whatever the reader made and the edit overwrites is set aside. */
export function editEntry(domain: Domain, entry: Entry, kind: EditKind, change: FieldText): Entry {
  const { inputNames, details = [] } = domain;
  if (kind === "aside") return { ...entry, input: { ...entry.input, ...change } };
  const changed = inputNames.filter((name) => name in change && change[name] !== entry.input[name]);
  const written = kind === "typed" || kind === "loaded";
  // Notes were made for the old text, and must not quietly apply to the new.
  const [first] = inputNames;
  const another = written && changed.includes(first) && isReplaced(entry.input[first], change[first]);
  const lasting = inputNames.filter((name) => !another || !details.includes(name) || entry.own.includes(name));
  const input = { ...(changed.includes(first) ? pick(entry.input, lasting) : entry.input), ...change };
  const isKept = (name: string): boolean => input[name] === entry.input[name];
  const isLost = (name: string): boolean => !isKept(name) && Boolean(entry.input[name]?.trim());
  // Typing carries on from what is there, and so does drawing from a drawing.
  const loses =
    (kind !== "typed" && entry.own.some(isLost)) ||
    ((kind === "typed" ? another : kind !== "drawn") && entry.drawn.some(isLost));
  const usual = domain.input({});
  const drew = kind === "drawn" ? changed.filter((name) => input[name] !== usual[name]) : [];
  return {
    input,
    own: [...entry.own.filter(isKept), ...(written ? changed : [])],
    drawn: [...entry.drawn.filter(isKept), ...drew],
    replaced: loses ? [...entry.replaced, entry.input].slice(-MOST_REPLACED) : entry.replaced,
    settings: { ...entry.settings, step: domain.opening?.step ?? 0 },
    faults: [],
  };
}

/** Brings back the text that was last replaced. If that overwrites newer work, the newer is set aside behind the rest. */
export function bringBack(domain: Domain, entry: Entry): Entry {
  const input = entry.replaced.at(-1) ?? entry.input;
  const cleared = pick({}, Object.keys(entry.input));
  const edited = editEntry(domain, { ...entry, replaced: [] }, "loaded", { ...cleared, ...input });
  return { ...edited, replaced: [...edited.replaced, ...entry.replaced.slice(0, -1)] };
}

/** The edit that turns one instance into another. Fields that read the same are left as they were typed. */
export function editBetween<Instance>(
  domain: Domain<Instance>,
  from: Instance,
  to: Instance,
  typed: FieldText = {},
): FieldText {
  const [before, after] = [from, to].map((instance) => domain.input(domain.write(instance)));
  const differs = (name: string): boolean => before[name] !== after[name];
  // What only the old text said, such as where the start is, has to be spelt out once that text is gone.
  const isLost = (name: string): boolean => differs(domain.inputNames[0]) && !typed[name] && Boolean(after[name]);
  return pick(
    after,
    domain.inputNames.filter((name) => differs(name) || isLost(name)),
  );
}
