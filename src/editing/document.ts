// A document is a problem's input as text. Its first field is the text itself, the domain's details are choices that
// belong to that text, and any field that the domain does not name is a note on it.

import type { Domain } from "../scene/domain.ts";
import type { FieldText } from "../scene/field.ts";

/**
 * - `typed`: the reader changed the text by hand
 * - `loaded`: a file or a paste took its place
 * - `drawn`: they changed its picture
 * - `chosen`: they set a control
 * - `preset`: something that is not their work took its place
 * - `aside`: only a note changed, which is nothing to undo
 */
export type EditKind = "typed" | "loaded" | "drawn" | "chosen" | "preset" | "aside";

export interface Edit {
  readonly input: FieldText;
  /** Whether it is another text altogether. */
  readonly replaces: boolean;
}

/** A phone's keyboard pastes as if it were typing, and may type a word at a time. */
export const LONGEST_KEYSTROKE = 20;

export const pick = (input: FieldText, names: readonly string[]): FieldText =>
  Object.fromEntries(names.map((name) => [name, input[name]]));

export const sameInput = (a: FieldText, b: FieldText): boolean =>
  Object.keys({ ...a, ...b }).every((name) => a[name] === b[name]);

export const lengthOf = (input: FieldText): number =>
  Object.values(input).reduce((sum, text = "") => sum + text.length, 0);

/** How many characters two texts share at their starts, and then at their ends. */
export function sharedEnds(before = "", after = ""): [head: number, tail: number] {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head++;
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return [head, tail];
}

/** Typing replaces a text if it leaves less than half, as when all of it is selected and typed over. */
function isTypedOver(before = "", after = ""): boolean {
  const [head, tail] = sharedEnds(before, after);
  return head + tail < before.length / 2;
}

/** The document after a change. Notes go with any change to the text, and details go when it is replaced. */
export function applyEdit(domain: Domain, before: FieldText, kind: EditKind, change: FieldText): Edit {
  const { inputNames, details = [] } = domain;
  const [first] = inputNames;
  const rewritten = first in change && change[first] !== before[first];
  const whole = first in change && (kind === "preset" || (kind === "loaded" && Boolean(before[first])));
  const replaces = whole || (rewritten && kind === "typed" && isTypedOver(before[first], change[first]));
  const lasting = inputNames.filter((name) => !replaces || !details.includes(name));
  return { input: { ...(rewritten || replaces ? pick(before, lasting) : before), ...change }, replaces };
}

/** Keystrokes on one line of one field are one stretch for Undo. A paste or a large cut stands alone. */
export function stretchOfTyping(before: FieldText, change: FieldText): string | undefined {
  const [[name, text = ""]] = Object.entries(change);
  const [head, tail] = sharedEnds(before[name], text);
  if (Math.max(before[name]?.length ?? 0, text.length) - head - tail > LONGEST_KEYSTROKE) return undefined;
  return `${name} ${text.slice(0, text.length - tail).split("\n").length}`;
}

/**
 * A change to the text, which also drops each choice that the text speaks of anew. So a mark that is typed or moved is
 * never overruled by an older choice. `marks` finds the lines that speak of each.
 */
export function withMarksHeeded(
  before: FieldText,
  change: FieldText,
  marks: Readonly<Record<string, RegExp>>,
): FieldText {
  const [[name, text = ""]] = Object.entries(change);
  const said = (each: string, mark: RegExp): string =>
    String(each.split("\n").flatMap((line, place) => (mark.test(line) ? [place, line] : [])));
  const heeded = Object.entries(marks).filter(
    ([choice, mark]) => before[choice] && mark.test(text) && said(text, mark) !== said(before[name] ?? "", mark),
  );
  return { ...change, ...Object.fromEntries(heeded.map(([choice]) => [choice, undefined])) };
}

/** The edit that turns one instance into another. Fields that read the same are left as they were typed. */
export function editBetween<Instance>(domain: Domain<Instance>, from: Instance, to: Instance): FieldText {
  const [before, after] = [from, to].map((instance) => domain.input(domain.write(instance)));
  const differs = (name: string): boolean => before[name] !== after[name];
  const isDetail = (name: string): boolean => differs(domain.inputNames[0]) && Boolean(domain.details?.includes(name));
  return pick(
    after,
    domain.inputNames.filter((name) => differs(name) || isDetail(name)),
  );
}
